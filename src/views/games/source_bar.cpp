#include "views/games/source_bar.h"

#include "document/games/source_watch.h"
#include "text/fill.h"
#include "views/games/source_actions.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/table_view.h"
#include "views/widgets/tool_button.h"

#include <QAccessible>
#include <QHeaderView>
#include <QPainter>

namespace grownups {

using namespace Qt::StringLiterals;
using text::fill;

SourceBar::SourceBar(Document& document)
    : m_document(document),
      m_headline(makeLabel(LabelStyle::Title)),
      m_reload(makeButton(u"reloadSource"_s, [] { return tr("Reload"); })),
      m_changes(new TableView(
          u"sourceChanges"_s, [] { return tr("Before and after"); }, 1))
{
    m_headline->setObjectName("sourceNews");
    m_changes->horizontalHeader()->hide();
    QToolButton* close =
        makeIconButton(u"closeSourceBar"_s, u"close"_s, [] { return tr("Close the message"); });
    close->setAutoRaise(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 6, 6, 6);
    layout->setSpacing(2);
    layout->addWidget(row({{m_headline, 1}, m_reload, close}));
    layout->addWidget(m_changes);

    connect(m_reload, &QPushButton::clicked, this,
            [this] { SourceActions(m_document, window()).reload(); });
    connect(close, &QToolButton::clicked, &document.source(), &SourceWatch::dismiss);
    const auto showSpecies = [this](const QModelIndex& index) {
        const std::string name = index.siblingAtColumn(0).data().toString().toStdString();
        if (const auto species = m_document.results().game().bestiary.named(name)) {
            m_document.preview(*species);
        }
    };
    connect(m_changes, &QTableView::clicked, this, showSpecies);
    connect(m_changes, &QTableView::activated, this, showSpecies);
    connect(&document.source(), &SourceWatch::changed, this, &SourceBar::refresh);
    keepTranslated(this, [this] { refresh(); });
}

QString SourceBar::headline() const
{
    const SourceWatch& watch = m_document.source();
    if (watch.state() == SourceWatch::State::Unreadable) {
        return fill(tr("The source cannot be read. %1"), watch.failure());
    }
    const auto& [reading, changes, lostWhatIfs] = watch.update();
    QStringList parts{watch.state() == SourceWatch::State::Reloaded
                          ? tr("Reloaded.")
                          : tr("The source has changed.")};
    if (watch.state() != SourceWatch::State::NewErrors) {
        parts << changes.summary();
    }
    if (!lostWhatIfs.isEmpty()) {
        parts << fill(tr("Your what-ifs went with these species, and Undo brings them back: %1."),
                      lostWhatIfs.mid(0, 5).join(u", "));
    }
    if (std::ranges::any_of(reading.findings, &text::Finding::isError)) {
        parts << text::Findings::summary(reading.findings);
    }
    return parts.join(u' ');
}

void SourceBar::refresh()
{
    constexpr int mostRowsInView = 3;
    const SourceWatch& watch = m_document.source();
    if (watch.state() == SourceWatch::State::Quiet) {
        m_headline->clear();
        hide();
        return;
    }
    text::Table table;
    if (watch.state() != SourceWatch::State::Unreadable) {
        // An error comes first, since it may be why a species is gone.
        table.columns = watch.update().changes.table.columns;
        for (const text::Finding& finding : watch.update().reading.findings) {
            if (finding.isError) {
                table.rows.push_back({finding.species, text::Findings::place(finding.place)
                                                           + u": "_s + finding.message});
            }
        }
        std::ranges::copy(watch.update().changes.table.rows, std::back_inserter(table.rows));
    }
    const auto rows = static_cast<int>(table.rows.size());
    m_changes->setVisible(rows > 0);
    show();
    // The heights of the rows depend on the width that the bar is given.
    finishLayouts();
    m_changes->setTable(std::move(table));
    int height = 0;
    for (int row = 0; row < std::min(rows, mostRowsInView); ++row) {
        height += m_changes->rowHeight(row);
    }
    m_changes->setFixedHeight(std::min(height, 2 * mostRowsInView * fontMetrics().height()));
    m_reload->setVisible(watch.state() == SourceWatch::State::Changed);
    if (const QString words = headline(); words != m_headline->text()) {
        m_headline->setText(words);
        QAccessibleEvent alert(m_headline, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

void SourceBar::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme = Theme::current();
    QPainter painter(this);
    paintBox(painter, rect(), 8, theme.card, theme.accent, 1.5);
}

} // namespace grownups
