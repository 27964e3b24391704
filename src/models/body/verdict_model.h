#pragma once

#include "core/body/verdicts.h"
#include "document/document.h"

#include <QAbstractTableModel>

namespace grownups {

/// The questions of size and shape, with a column for each form of the monster's chain.
class VerdictModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Role : int {
        AnswerRole = Qt::UserRole + 100,
        ReasonRole,
        ChangedRole, ///< The form before it has another answer.
    };

    using QAbstractTableModel::QAbstractTableModel;

    void show(const Document& document);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Verdict verdictAt(int row, int column) const;

    std::vector<Species> m_forms;
    BodyRules m_rules;
    BodySetting m_setting;
};

} // namespace grownups
