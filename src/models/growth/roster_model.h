#pragma once

#include "document/document.h"
#include "models/growth/value_list_model.h"

namespace grownups {

/// The user's monsters, after the example that is on show while none of them is.
class RosterModel : public ValueListModel<Results>
{
    Q_OBJECT

public:
    explicit RosterModel(const Document& document, QObject* parent = nullptr);

    QVariant data(const QModelIndex& index, int role) const override;
    /// Nothing for the example.
    std::optional<MonsterId> monsterAt(int row) const;
    int selectedRow() const;

protected:
    int countIn(const Results& results) const override;

private:
    /// Null for the example.
    const RosterLine* lineAt(int item) const;
};

} // namespace grownups
