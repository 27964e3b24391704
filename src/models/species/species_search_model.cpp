#include "models/species/species_search_model.h"

#include "models/species/glyph.h"

namespace grownups {

SpeciesSearchModel::SpeciesSearchModel(const Document& document, QObject* parent)
    : QSortFilterProxyModel(parent), m_species(document)
{
    setSourceModel(&m_species);
    setSortRole(SortRole);
    setSortCaseSensitivity(Qt::CaseInsensitive);
    QSortFilterProxyModel::sort(SpeciesListModel::NameColumn);
    connect(&m_species, &SpeciesListModel::namesChanged, this, &SpeciesSearchModel::search);
    connect(&m_species, &SpeciesListModel::modelReset, this, &SpeciesSearchModel::search);
}

void SpeciesSearchModel::setQuery(const QString& query)
{
    if (std::exchange(m_query, query.trimmed()) != query.trimmed()) {
        search();
    }
}

void SpeciesSearchModel::sort(int column, Qt::SortOrder order)
{
    m_sortedByUser = column >= 0;
    QSortFilterProxyModel::sort(std::max(column, 0), m_sortedByUser ? order : Qt::AscendingOrder);
    invalidate();
}

NamedSpecies SpeciesSearchModel::speciesAt(const QModelIndex& index) const
{
    const SpeciesId id = m_species.speciesAt(mapToSource(index).row()).id;
    const auto match = m_matches.find(id);
    return {id, match == m_matches.end() ? std::nullopt : match->second.sex};
}

QModelIndex SpeciesSearchModel::bestMatch() const
{
    const auto best =
        std::ranges::find(m_matches, 0, [](const auto& match) { return match.second.rank; });
    return best == m_matches.end() ? QModelIndex() : indexOf(best->first);
}

bool SpeciesSearchModel::filterAcceptsRow(int row, const QModelIndex& /*parent*/) const
{
    return m_query.isEmpty() || m_matches.contains(m_species.speciesAt(row).id);
}

bool SpeciesSearchModel::lessThan(const QModelIndex& left, const QModelIndex& right) const
{
    return m_sortedByUser ? QSortFilterProxyModel::lessThan(left, right)
                          : rankOf(left.row()) < rankOf(right.row());
}

void SpeciesSearchModel::search()
{
    m_matches.clear();
    if (!m_query.isEmpty()) {
        for (const NamedSpecies& found : m_species.names().search(m_query.toStdString())) {
            m_matches.try_emplace(found.id, Match{static_cast<int>(m_matches.size()), found.sex});
        }
    }
    invalidate();
}

int SpeciesSearchModel::rankOf(int sourceRow) const
{
    const auto match = m_matches.find(m_species.speciesAt(sourceRow).id);
    return match == m_matches.end() ? sourceRow : match->second.rank;
}

} // namespace grownups
