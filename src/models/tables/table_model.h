#pragma once

#include "text/tables/table.h"

#include <QAbstractTableModel>

namespace grownups {

/// Shows a report table. A new table with the same columns changes it in place.
class TableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setTable(text::Table table);
    /// Whether this table has the same cells as the one that it holds.
    bool isShowing(const text::Table& table) const;
    const text::Table& table() const { return m_table; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void take(text::Table table);
    Qt::Alignment sideOf(int column) const { return m_sides.at(static_cast<std::size_t>(column)); }

    text::Table m_table;
    std::vector<Qt::Alignment> m_sides;
};

} // namespace grownups
