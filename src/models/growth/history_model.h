#pragma once

#include "document/document.h"
#include "models/growth/value_list_model.h"

namespace grownups {

/// The history of the monster on show, the latest event first and its start last.
class HistoryModel : public ValueListModel<Results>
{
    Q_OBJECT

public:
    enum Role : int {
        NumberRole = Qt::UserRole, ///< 0 for the start.
        ResultRole,
        DetailsRole,
        MilestoneRole, ///< It gained a level or changed form.
        LeftOutRole,   ///< It comes after a death, or cannot be.
    };

    explicit HistoryModel(const Document& document, QObject* parent = nullptr);
    QVariant data(const QModelIndex& index, int role) const override;

    std::size_t historyRowAt(const QModelIndex& index) const;
    QModelIndex indexOfHistoryRow(std::size_t historyRow) const;

protected:
    int countIn(const Results& results) const override;
    int changeAt(const Results& before, const Results& after) const override;
};

} // namespace grownups
