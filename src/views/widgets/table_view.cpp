#include "views/widgets/table_view.h"

#include "views/theme/theme.h"

#include <QHeaderView>

namespace grownups {

void styleTable(QTableView& table)
{
    table.setFrameShape(QFrame::NoFrame);
    table.setShowGrid(false);
    table.setAlternatingRowColors(true);
    table.setTabKeyNavigation(false);
    table.setSelectionBehavior(QTableView::SelectRows);
    table.setSelectionMode(QTableView::SingleSelection);
    table.setHorizontalScrollMode(QTableView::ScrollPerPixel);
    table.setVerticalScrollMode(QTableView::ScrollPerPixel);
    table.verticalHeader()->hide();
    table.verticalHeader()->setMinimumSectionSize(table.fontMetrics().height() * 8 / 5);
    table.verticalHeader()->setDefaultSectionSize(table.verticalHeader()->minimumSectionSize());
    table.horizontalHeader()->setHighlightSections(false);
    table.horizontalHeader()->setFont(smaller(table.font()));
}

TableView::TableView(const QString& key, const QString& name, int wideColumn, QWidget* parent)
    : QTableView(parent), m_model(new TableModel(this)), m_wideColumn(wideColumn)
{
    setObjectName(key);
    setAccessibleName(name);
    setModel(m_model);
    styleTable(*this);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
}

void TableView::setTable(text::Table table)
{
    if (table.columns != m_model->table().columns || table.rows != m_model->table().rows) {
        m_model->setTable(std::move(table));
        fit();
    }
}

void TableView::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fit();
}

void TableView::fit()
{
    const int gap = fontMetrics().height() / 2;
    // A scroll bar's room is always kept, or its coming and going would rewrap the rows for ever.
    int rest = width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    for (int column = 0; column < m_model->columnCount(); ++column) {
        if (column == m_wideColumn) {
            continue;
        }
        setColumnWidth(column, std::numeric_limits<short>::max());
        setColumnWidth(
            column,
            std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column)) + gap);
        rest -= columnWidth(column);
    }
    setColumnWidth(m_wideColumn, std::max(rest, 14 * gap));
    resizeRowsToContents();
}

} // namespace grownups
