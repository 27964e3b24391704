#include "models/table_model.h"

#include "text/tool_tip.h"

namespace grownups {

void TableModel::setTable(text::Table table)
{
    if (table.columns != m_table.columns || table.rows.size() != m_table.rows.size()) {
        beginResetModel();
        m_table = std::move(table);
        endResetModel();
    } else if (table.rows != m_table.rows) {
        m_table = std::move(table);
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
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
    switch (role) {
    case Qt::DisplayRole: return text::cellText(cell);
    case Qt::ToolTipRole: return cell.isDouble() ? QString() : text::toolTip(text::cellText(cell));
    case Qt::TextAlignmentRole: return headerData(index.column(), Qt::Horizontal, role);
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
        return (Qt::AlignVCenter | (isNumeric(section) ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    default: return {};
    }
}

bool TableModel::isNumeric(int column) const
{
    for (const text::Table::Row& row : m_table.rows) {
        if (const QJsonValue& cell = row[static_cast<std::size_t>(column)]; !cell.isNull()) {
            return cell.isDouble();
        }
    }
    return false;
}

} // namespace grownups
