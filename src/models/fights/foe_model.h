#pragma once

#include "core/fights/floor_foes.h"
#include "core/growth/game_overview.h"

#include <QAbstractTableModel>

namespace grownups {

/// Who turns up on a floor: those that the pet attacks, then a heading, then those that it leaves
/// alone.
class FoeModel final : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column : int { NameColumn, LevelColumn, OddsColumn, DeathColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setFoes(FloorFoes foes, std::shared_ptr<const GameOverview> overview);
    const FloorFoes& foes() const { return m_foes; }
    /// Null for the heading.
    const FloorFoe* foeAt(int row) const;
    std::optional<int> rowOf(SpeciesId species) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString wordsFor(const FloorFoe& foe, Column column) const;
    QString toolTipFor(const FloorFoe& foe) const;

    FloorFoes m_foes;
    std::shared_ptr<const GameOverview> m_overview;
    int m_attacked = 0;
};

} // namespace grownups
