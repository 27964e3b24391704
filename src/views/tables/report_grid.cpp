#include "views/tables/report_grid.h"

#include "views/species/species_delegate.h"
#include "views/tables/frozen_column.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"
#include "views/widgets/table_header.h"
#include "views/widgets/table_view.h"

#include <QScopedValueRollback>
#include <QScrollBar>

namespace grownups {

namespace {

/// Keeps a glyph at its usual size in a row that has grown.
class OneLineDelegate final : public SpeciesDelegate
{
public:
    using SpeciesDelegate::SpeciesDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, Theme::current().accentSoft);
        }
        QStyleOptionViewItem line = option;
        const int spare = std::max(0, option.rect.height() - sizeHint(option, index).height());
        line.rect.adjust(0, spare / 2, 0, spare / 2 - spare);
        SpeciesDelegate::paint(painter, line, index);
    }
};

} // namespace

ReportGrid::ReportGrid(ReportModel& model, QWidget* parent)
    : QTableView(parent), m_model(model), m_header(new TableHeader(this))
{
    setHorizontalHeader(m_header);
    m_header->setSectionsClickable(true);
    setModel(&model);
    styleTable(*this);
    setItemDelegateForColumn(0, new OneLineDelegate(this));
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    freezeFirstColumn(*this);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &ReportGrid::fitRows);
    connect(m_header, &QHeaderView::sectionResized, this, [this] {
        if (!m_fitting && m_header->underMouse()) {
            m_header->fitHeight();
            fitRows();
        }
    });
}

void ReportGrid::forgetWidths()
{
    m_needs.clear();
    m_shownColumns.clear();
}

void ReportGrid::fit()
{
    fitColumns();
    fitRows();
}

void ReportGrid::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fit();
}

void ReportGrid::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (m_model.rowCount() == 0 && !m_model.table().rows.empty()) {
        QPainter painter(viewport());
        paintText(painter, viewport()->rect(), tr("Nothing matches."), font(),
                  Theme::current().muted, Qt::AlignHCenter);
    }
}

const ColumnNeed& ReportGrid::needOf(int column)
{
    const auto [entry, isNew] = m_needs.try_emplace(column);
    ColumnNeed& need = entry->second;
    if (isNew) {
        const text::Table& table = m_model.table();
        need = ColumnNeed::of(table, static_cast<std::size_t>(column), fontMetrics(), *m_header);
        // The first column never wraps, and has room for a glyph and the mark of an edit.
        if (column == 0) {
            const int line = fontMetrics().height();
            const int width =
                std::min(need.heading + (table.subjects.empty() ? 0 : 2 * line), 22 * line);
            need = {width, width, width};
        }
    }
    return need;
}

void ReportGrid::fitColumns()
{
    std::vector<int> shown;
    for (int column = 0; column < m_model.columnCount(); ++column) {
        if (!isColumnHidden(column)) {
            shown.push_back(column);
        }
    }
    // A scroll bar's room is always kept, or its coming and going would rewrap the rows for ever.
    const int room = width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    if (m_fitting || (shown == m_shownColumns && room == m_room)) {
        return;
    }
    const QScopedValueRollback fitting(m_fitting, true);
    m_shownColumns = shown;
    m_room = room;
    std::vector<ColumnNeed> needs;
    std::ranges::transform(shown, std::back_inserter(needs),
                           [this](int column) { return needOf(column); });
    for (std::size_t place = 0; const int width : widthsFor(needs, room)) {
        setColumnWidth(shown[place++], width);
    }
    m_header->fitHeight();
}

/// Only the rows in sight are measured, and the last ones, or a jump to the end would fall short.
void ReportGrid::fitRows()
{
    if (!m_fitting) {
        const QScopedValueRollback fitting(m_fitting, true);
        fitRowsFrom(std::max(0, rowAt(0)), 1);
        fitRowsFrom(m_model.rowCount() - 1, -1);
    }
}

void ReportGrid::fitRowsFrom(int first, int step)
{
    std::vector<int> wrapping;
    std::ranges::copy_if(m_shownColumns, std::back_inserter(wrapping), [this](int column) {
        return column > 0 && column < m_model.columnCount()
               && columnWidth(column) < needOf(column).cells;
    });
    const int usual = verticalHeader()->defaultSectionSize();
    const QFontMetrics metrics = fontMetrics();
    for (int row = first, filled = -4 * usual;
         row >= 0 && row < m_model.rowCount() && filled < height(); row += step) {
        int tallest = usual;
        for (const int column : wrapping) {
            const QString words = m_model.index(row, column).data().toString();
            const QRect cell(0, 0, columnWidth(column) - 2 * TableHeader::padding, 0);
            if (metrics.horizontalAdvance(words) > cell.width()) {
                tallest =
                    std::max(tallest, metrics.boundingRect(cell, Qt::TextWordWrap, words).height()
                                          + usual - metrics.height());
            }
        }
        setRowHeight(row, tallest);
        filled += tallest;
    }
}

} // namespace grownups
