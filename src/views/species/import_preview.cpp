#include "views/species/import_preview.h"

#include "io/limits.h"
#include "text/fill.h"
#include "text/tool_tip.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/table_view.h"

#include <QBoxLayout>
#include <QPushButton>

namespace grownups {

using namespace Qt::StringLiterals;
using namespace text;

namespace {

constexpr std::size_t mostPreviewRows = 300;
constexpr int messageColumn = 3;

} // namespace

Table ImportPreview::shortened(Table table)
{
    if (table.rows.size() > mostPreviewRows) {
        Table::Row more(table.columns.size());
        more.back() =
            fill(tr("and %1 more"), static_cast<int>(table.rows.size() - mostPreviewRows));
        table.rows.resize(mostPreviewRows);
        table.rows.push_back(more);
    }
    return table;
}

ImportPreview::ImportPreview(Spellings spellings)
    : m_spellings(spellings),
      m_changesTitle(makeLabel(LabelStyle::Title)),
      m_changes(new TableView(
          u"importChanges"_s, [] { return tr("Changes"); }, 1)),
      m_findingsTitle(makeLabel(LabelStyle::Title)),
      m_findings(new TableView(
          u"importFindings"_s, [] { return tr("Findings"); }, messageColumn))
{
    m_changesTitle->setObjectName("changesTitle");
    m_findingsTitle->setObjectName("findingsTitle");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_changesTitle);
    layout->addWidget(m_changes, 1);
    layout->addWidget(m_findingsTitle);
    layout->addWidget(m_findings, 1);
}

void ImportPreview::display(const SpeciesChanges& changes, std::vector<Finding> findings)
{
    m_changesTitle->setText(changes.summary());
    m_changes->setTable(shortened(changes.table));
    m_findingsTitle->setText(Findings::summary(findings));
    std::ranges::stable_sort(findings, std::greater(), [](const Finding& finding) {
        return std::pair(finding.isError, finding.suggestion.has_value());
    });
    Table table{.columns = {{u"severity"_s, tr("Kind")},
                            {u"place"_s, tr("Place")},
                            {u"species"_s, tr("Species")},
                            {u"message"_s, tr("Finding")}}};
    for (const Finding& finding : findings) {
        table.rows.push_back({Findings::severity(finding), Findings::place(finding.place),
                              finding.species.left(io::longestWord), finding.message});
    }
    table = shortened(std::move(table));
    const bool offersSpellings = m_spellings == Spellings::CanBeAccepted
                                 && std::ranges::any_of(findings, [](const Finding& each) {
                                        return each.suggestion.has_value();
                                    });
    if (offersSpellings) {
        table.columns.push_back({u"suggestion"_s, tr("Suggested spelling")});
        // The word under each button makes the column wide enough for it.
        for (std::size_t place = 0; Table::Row & row : table.rows) {
            row.emplace_back(findings[place++]
                                 .suggestion.value_or(Finding::Suggestion())
                                 .meant.left(io::longestWord));
        }
    }
    // The buttons of the last table go with its rows.
    m_findings->setTable({});
    m_findings->setTable(std::move(table));
    m_findings->setVisible(!findings.empty());
    if (offersSpellings) {
        offerSpellings(std::span(findings).first(std::min(findings.size(), mostPreviewRows)));
    }
}

void ImportPreview::offerSpellings(std::span<const Finding> findings)
{
    for (int row = 0; const Finding& finding : findings) {
        const QModelIndex cell = m_findings->model()->index(row++, messageColumn + 1);
        if (!finding.suggestion) {
            continue;
        }
        const Finding::Suggestion suggestion = *finding.suggestion;
        auto* button = new QPushButton(withoutMnemonics(suggestion.meant));
        button->setObjectName("acceptSpelling");
        button->setAccessibleName(
            fill(tr("Read “%1” as “%2”"), suggestion.typed, suggestion.meant));
        button->setToolTip(text::toolTip(button->accessibleName()));
        // Later, since the new findings take this button away.
        connect(
            button, &QPushButton::clicked, this,
            [this, suggestion] {
                m_findings->setFocus();
                Q_EMIT accepted(suggestion);
            },
            Qt::QueuedConnection);
        button->setMaximumHeight(button->sizeHint().height());
        m_findings->setIndexWidget(cell, button);
    }
}

void ImportPreview::displayFailure(const QString& message)
{
    display({}, {});
    m_changesTitle->setText(message);
    m_findingsTitle->clear();
}

} // namespace grownups
