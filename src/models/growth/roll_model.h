#pragma once

#include "core/growth/outlook.h"
#include "document/document.h"
#include "models/growth/value_list_model.h"

namespace grownups {

/// The rolls that the next event can have, with what each would do and its odds.
class RollModel : public ValueListModel<NextEventPreview>
{
    Q_OBJECT

public:
    enum Role : int { ResultRole = Qt::UserRole, OddsRole, AdvancesRole };

    explicit RollModel(const Document& document, QObject* parent = nullptr);
    QVariant data(const QModelIndex& index, int role) const override;
    ChosenRoll rollAt(const QModelIndex& index) const { return optionAt(index).faces; }

protected:
    int countIn(const NextEventPreview& event) const override;

private:
    const RollOption& optionAt(const QModelIndex& index) const;
    QString preview(const RollOption& option) const;
};

} // namespace grownups
