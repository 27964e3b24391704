#pragma once

#include "document/document.h"

#include <QAbstractListModel>

namespace grownups {

/// The rolls that the next event can have, with what each would do and its odds.
class RollModel : public QAbstractListModel
{
    Q_OBJECT

public:
    enum Role : int { FacesRole = Qt::UserRole, ResultRole, OddsRole, AdvancesRole };

    explicit RollModel(const Document& document, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    ChosenRoll rollAt(const QModelIndex& index) const { return optionAt(index).faces; }

private:
    const RollOption& optionAt(const QModelIndex& index) const;
    QString preview(const RollOption& option) const;
    void refresh();

    const Document& m_document;
    std::shared_ptr<const Results> m_results;
};

} // namespace grownups
