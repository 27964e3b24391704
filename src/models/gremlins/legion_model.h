#pragma once

#include "core/gremlins/legion.h"

#include <QAbstractListModel>

namespace grownups {

/// What each gremlin of a colony has become.
class LegionModel final : public QAbstractListModel
{
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    void setLegion(std::vector<Legion::Recruit> recruits, std::shared_ptr<const Game> game);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::vector<Legion::Recruit> m_recruits;
    std::shared_ptr<const Game> m_game;
};

} // namespace grownups
