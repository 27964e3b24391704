#pragma once

#include "core/forecast/chain_window.h"

#include <QAbstractTableModel>

namespace grownups {

/// The transition matrix: the odds that one kill leads from a row's state to a column's. A last
/// column has each row's sum.
class TransitionModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Role : std::uint16_t { OddsRole = Qt::UserRole };

    using QAbstractTableModel::QAbstractTableModel;

    void setWindow(ChainWindow window);
    /// Puts question marks in the row of the monster's own state.
    void hideOwnRow(bool hidden);
    bool isHidden(int row) const { return m_hidesOwnRow && std::cmp_equal(row, m_window.current); }
    int sumColumn() const { return rowCount(); }
    const ChainWindow& window() const { return m_window; }
    /// "Level 2, 9 HP"
    QString nameOf(int state) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const ChainWindow::State& stateAt(int place) const
    {
        return m_window.states.at(static_cast<std::size_t>(place));
    }

    ChainWindow m_window;
    bool m_hidesOwnRow = false;
};

} // namespace grownups
