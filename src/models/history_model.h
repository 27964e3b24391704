#pragma once

#include "document/document.h"

#include <QAbstractListModel>

namespace grownups {

/// The history of the monster on show, the latest event first and its start last.
class HistoryModel : public QAbstractListModel
{
    Q_OBJECT

public:
    enum Role : int {
        NumberRole = Qt::UserRole, ///< 0 for the start.
        ResultRole,
        DetailsRole,
        MilestoneRole, ///< It changed form.
        AfterDeathRole,
    };

    explicit HistoryModel(const Document& document, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

    std::size_t momentAt(const QModelIndex& index) const;
    QModelIndex indexOfMoment(std::size_t moment) const;

private:
    void refresh();

    const Document& m_document;
    std::shared_ptr<const Results> m_results;
};

} // namespace grownups
