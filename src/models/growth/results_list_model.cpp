#include "models/growth/results_list_model.h"

namespace grownups {

ResultsListModel::ResultsListModel(const Document& document, QObject* parent)
    : QAbstractListModel(parent), m_results(document.sharedResults())
{
    connect(&document, &Document::changed, this,
            [this, &document] { moveTo(document.sharedResults()); });
}

int ResultsListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : countIn(*m_results) - m_gapLength;
}

int ResultsListModel::itemAt(const QModelIndex& index) const
{
    return index.row() + (index.row() >= m_gapStart ? m_gapLength : 0);
}

int ResultsListModel::changeAt(const Results& before, const Results& after) const
{
    return std::min(countIn(before), countIn(after));
}

void ResultsListModel::moveTo(const std::shared_ptr<const Results>& next)
{
    const int growth = countIn(*next) - countIn(*m_results);
    m_gapStart = changeAt(*m_results, *next);
    if (growth < 0) {
        beginRemoveRows({}, m_gapStart, m_gapStart - growth - 1);
        m_gapLength = -growth;
        endRemoveRows();
    }
    m_results = next;
    m_gapLength = std::max(0, growth);
    if (growth > 0) {
        beginInsertRows({}, m_gapStart, m_gapStart + growth - 1);
        m_gapLength = 0;
        endInsertRows();
    }
    if (rowCount() > 0) {
        Q_EMIT dataChanged(index(0), index(rowCount() - 1));
    }
}

} // namespace grownups
