#include "models/tables/table_model.h"

#include "models/species/glyph.h"
#include "text/tool_tip.h"

#include <QGuiApplication>
#include <QPalette>

namespace grownups {

void TableModel::setTable(text::Table table)
{
    if (table.columns != m_table.columns || table.rows.size() != m_table.rows.size()) {
        beginResetModel();
        take(std::move(table));
        endResetModel();
    } else if (isShowing(table)) {
        // Its caption and its note can still differ.
        m_table = std::move(table);
    } else {
        take(std::move(table));
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

bool TableModel::isShowing(const text::Table& table) const
{
    return table.columns == m_table.columns && table.rows == m_table.rows
           && table.subjects == m_table.subjects && table.edited == m_table.edited;
}

int TableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_table.rows.size());
}

int TableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_table.columns.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const QJsonValue& cell =
        m_table
            .rows[static_cast<std::size_t>(index.row())][static_cast<std::size_t>(index.column())];
    const text::Table::Column& column = m_table.columns[static_cast<std::size_t>(index.column())];
    switch (role) {
    case Qt::DisplayRole: return text::cellText(column, cell);
    case Qt::ToolTipRole:
        return cell.isString() || cell.isArray() ? text::toolTip(text::cellText(column, cell))
                                                 : QString();
    // A no is fainter than a yes, so that a column of them can be scanned.
    case Qt::ForegroundRole:
        return cell == false && !data(index, EditedRole).toBool()
                   ? QVariant(QGuiApplication::palette().placeholderText())
                   : QVariant();
    case EditedRole:
        return !m_table.edited.empty() && m_table.edited[static_cast<std::size_t>(index.row())];
    case Qt::TextAlignmentRole: return (Qt::AlignVCenter | sideOf(index.column())).toInt();
    default: return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole: return m_table.columns[static_cast<std::size_t>(section)].title;
    case Qt::TextAlignmentRole:
        return static_cast<int>((Qt::AlignBottom | sideOf(section)).toInt()) | Qt::TextWordWrap;
    default: return {};
    }
}

void TableModel::take(text::Table table)
{
    m_table = std::move(table);
    m_sides.clear();
    for (std::size_t column = 0; column < m_table.columns.size(); ++column) {
        const auto isYesOrNo = [column](const text::Table::Row& row) {
            return row[column].isBool();
        };
        if (!m_table.rows.empty() && std::ranges::all_of(m_table.rows, isYesOrNo)) {
            m_sides.emplace_back(Qt::AlignHCenter);
        } else {
            m_sides.emplace_back(m_table.isNumeric(column) ? Qt::AlignRight : Qt::AlignLeft);
        }
    }
}

} // namespace grownups
