#pragma once

#include "models/growth/results_list_model.h"

namespace grownups {

/// The rolls that the next event can have, with what each would do and its odds.
class RollModel : public ResultsListModel
{
    Q_OBJECT

public:
    enum Role : int { FacesRole = Qt::UserRole, ResultRole, OddsRole, AdvancesRole };

    using ResultsListModel::ResultsListModel;
    QVariant data(const QModelIndex& index, int role) const override;
    ChosenRoll rollAt(const QModelIndex& index) const { return optionAt(index).faces; }

protected:
    int countIn(const Results& results) const override;

private:
    const RollOption& optionAt(const QModelIndex& index) const;
    QString preview(const RollOption& option) const;
};

} // namespace grownups
