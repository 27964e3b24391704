#pragma once

#include "document/document.h"

#include <QAbstractListModel>

namespace grownups {

/// A list that adapts one part of a document's results, and follows them without a reset.
class ResultsListModel : public QAbstractListModel
{
    Q_OBJECT

public:
    explicit ResultsListModel(const Document& document, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const final;

protected:
    const Results& results() const { return *m_results; }
    /// Which of the results' items a row shows, counted in the order of the rows.
    int itemAt(const QModelIndex& index) const;

    virtual int countIn(const Results& results) const = 0;
    /// The row at which rows come or go; by default the end.
    virtual int changeAt(const Results& before, const Results& after) const;

private:
    void moveTo(const std::shared_ptr<const Results>& next);

    std::shared_ptr<const Results> m_results;
    // Items that are hidden for a moment, so that rows never change their data and their
    // number in one signal.
    int m_gapStart = 0;
    int m_gapLength = 0;
};

} // namespace grownups
