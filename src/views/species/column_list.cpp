#include "views/species/column_list.h"

#include "text/fill.h"
#include "text/species/species_text.h"
#include "text/tool_tip.h"
#include "views/widgets/label_styles.h"

#include <QComboBox>
#include <QGridLayout>

namespace grownups {

namespace {

/// In lines of text.
constexpr int headingWidth = 8;

void showElided(QLabel* label, const QString& words)
{
    label->setText(label->fontMetrics().elidedText(words, Qt::ElideRight, label->maximumWidth()));
    label->setToolTip(label->text() == words ? QString() : text::toolTip(words));
}

} // namespace

ColumnList::ColumnList(const RuleSet& rules) : m_fields(speciesFieldsOf(rules))
{
    setObjectName("importColumns");
    setAccessibleName(tr("Columns"));
    setFocusPolicy(Qt::NoFocus);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidgetResizable(true);
    setFixedWidth(fontMetrics().height() * (headingWidth + 12));
    auto* content = new QWidget;
    fillLikeCard(content);
    auto* grid = new QGridLayout(content);
    grid->setAlignment(Qt::AlignTop);
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(1, 1);
    setWidget(content);
}

ColumnList::Row ColumnList::makeRow(std::size_t column)
{
    const Row row{makeLabel(LabelStyle::Plain), makeLabel(LabelStyle::Note), new QComboBox};
    for (QLabel* label : {row.heading, row.example}) {
        label->setWordWrap(false);
        label->setFixedWidth(fontMetrics().height() * headingWidth);
    }
    row.example->setContentsMargins(0, 0, 0, fontMetrics().height() / 3);
    row.field->setObjectName(QStringLiteral("column%1").arg(column + 1));
    row.field->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    row.field->setMaxVisibleItems(static_cast<int>(m_fields.size()) + 1);
    row.field->addItem(tr("Left out"));
    for (const SpeciesField field : m_fields) {
        row.field->addItem(text::SpeciesText::label(field));
    }
    connect(row.field, &QComboBox::activated, this, [this, column](int choice) {
        Q_EMIT assigned(
            column, choice == 0 ? std::nullopt
                                : std::optional(m_fields.at(static_cast<std::size_t>(choice) - 1)));
    });
    auto* grid = qobject_cast<QGridLayout*>(widget()->layout());
    const int top = 2 * static_cast<int>(column);
    grid->addWidget(row.heading, top, 0);
    grid->addWidget(row.example, top + 1, 0);
    grid->addWidget(row.field, top, 1, 2, 1);
    return row;
}

void ColumnList::display(const io::SpeciesSheet& sheet)
{
    // The findings name any further column that is left out.
    constexpr std::size_t mostShown = 200;
    const std::size_t count = std::min(sheet.columns().size(), mostShown);
    while (m_rows.size() < count) {
        m_rows.push_back(makeRow(m_rows.size()));
    }
    for (std::size_t place = 0; place < m_rows.size(); ++place) {
        const io::SpeciesSheet::Column column =
            place < count ? sheet.columns()[place] : io::SpeciesSheet::Column();
        const auto [heading, example, field] = m_rows[place];
        const bool isEmpty = column.heading.isEmpty() && column.example.isEmpty();
        for (QWidget* part : std::array<QWidget*, 3>{heading, example, field}) {
            part->setHidden(isEmpty);
        }
        if (!isEmpty) {
            showElided(heading, sheet.nameOf(place));
            showElided(example, column.example);
            field->setAccessibleName(text::fill(tr("What “%1” is read as"), sheet.nameOf(place)));
            field->setCurrentIndex(column.field
                                       ? static_cast<int>(std::ranges::find(m_fields, *column.field)
                                                          - m_fields.begin())
                                             + 1
                                       : 0);
        }
    }
}

} // namespace grownups
