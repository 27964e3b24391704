#include "views/widgets/table_view.h"

#include "models/species/glyph.h"
#include "views/theme/theme.h"
#include "views/widgets/column_widths.h"
#include "views/widgets/table_header.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace grownups {

namespace {

constexpr int rowsAtOnce = 100;

class PaddedDelegate final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        QStyleOptionViewItem shown = inset(option);
        if (index.data(EditedRole).toBool()) {
            // The style would give selected text its own colour. The view has painted the band.
            shown.state.setFlag(QStyle::State_Selected, false);
            shown.palette.setColor(QPalette::Text, Theme::current().whatIf);
        }
        QStyledItemDelegate::paint(painter, shown, index);
    }
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return QStyledItemDelegate::sizeHint(inset(option), index)
               + QSize(2 * padding, 2 * padding);
    }

private:
    static constexpr int padding = 3;

    static QStyleOptionViewItem inset(QStyleOptionViewItem option)
    {
        option.rect.adjust(padding, 0, -padding, 0);
        return option;
    }
};

void shareWidth(QTableView& view, const text::Table& table, int room)
{
    auto& header = dynamic_cast<TableHeader&>(*view.horizontalHeader());
    std::vector<ColumnNeed> needs(table.columns.size());
    for (std::size_t column = 0; column < needs.size(); ++column) {
        needs[column] = ColumnNeed::of(table, column, view.fontMetrics(), header);
    }
    for (int column = 0; const int width : widthsFor(needs, room)) {
        view.setColumnWidth(column++, width);
    }
    header.fitHeight();
}

} // namespace

void styleTable(QTableView& table)
{
    table.setItemDelegate(new PaddedDelegate(&table));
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

TableView::TableView(const QString& key, const Phrase& name, int wideColumn, QWidget* parent)
    : QTableView(parent), m_model(new TableModel(this)), m_wideColumn(wideColumn)
{
    setObjectName(key);
    giveName(this, name);
    if (wideColumn == allColumnsWrap) {
        setHorizontalHeader(new TableHeader(this));
    }
    setModel(m_model);
    styleTable(*this);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this,
            [this] { fitRowsFrom(rowAt(0)); });
}

void TableView::setTable(text::Table table)
{
    const bool looksAlike = m_model->isShowing(table);
    m_model->setTable(std::move(table));
    if (!looksAlike) {
        fit();
    }
}

/// Each line of a cell stays whole. The view's own hint would wrap them to the width that they
/// have.
int TableView::sizeHintForColumn(int column) const
{
    QStyleOptionViewItem option;
    initViewItemOption(&option);
    option.features.setFlag(QStyleOptionViewItem::WrapText, false);
    int widest = 0;
    for (int row = 0; row < std::min(rowsAtOnce, m_model->rowCount()); ++row) {
        widest =
            std::max(widest, itemDelegate()->sizeHint(option, m_model->index(row, column)).width());
    }
    return widest;
}

void TableView::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fit();
}

/// Measuring thousands of rows would take long, so they are measured as they come near. The last
/// ones are measured too, or a jump to the end would fall short of it.
void TableView::fitRows()
{
    fitRowsFrom(rowAt(0));
    if (m_model->rowCount() > rowsAtOnce || rowAt(0) > 0) {
        fitRowsFrom(m_model->rowCount() - rowsAtOnce);
    }
}

void TableView::fitRowsFrom(int first)
{
    const int start = std::max(0, first);
    for (int row = start; row < std::min(start + rowsAtOnce, m_model->rowCount()); ++row) {
        resizeRowToContents(row);
    }
}

void TableView::fit()
{
    const int gap = fontMetrics().height() / 2;
    // A scroll bar's room is always kept, or its coming and going would rewrap the rows for ever.
    int rest = width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    if (m_wideColumn == allColumnsWrap) {
        shareWidth(*this, table(), rest);
        fitRows();
        return;
    }
    for (int column = 0; column < m_model->columnCount(); ++column) {
        if (column == m_wideColumn) {
            continue;
        }
        setColumnWidth(
            column,
            std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column)) + gap);
        rest -= columnWidth(column);
    }
    setColumnWidth(m_wideColumn,
                   std::max({rest, 14 * gap, horizontalHeader()->sectionSizeHint(m_wideColumn)}));
    fitRows();
}

} // namespace grownups
