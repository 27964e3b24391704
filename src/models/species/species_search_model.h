#pragma once

#include "models/species/species_list_model.h"

#include <QSortFilterProxyModel>

#include <map>

namespace grownups {

/// The species that match a search, best first unless the user has sorted by a column.
class SpeciesSearchModel : public QSortFilterProxyModel
{
    Q_OBJECT

public:
    explicit SpeciesSearchModel(const Document& document, QObject* parent = nullptr);

    void setQuery(const QString& query);
    /// Column -1 is the best match first, or with no search the game's order.
    void sort(int column, Qt::SortOrder order = Qt::AscendingOrder) override;

    QModelIndex indexOf(SpeciesId id) const { return mapFromSource(m_species.indexOf(id)); }
    /// With the sex that the search implied, as "gnome lady" does.
    NamedSpecies speciesAt(const QModelIndex& index) const;
    /// Invalid if nothing matches.
    QModelIndex bestMatch() const;
    int speciesCount() const { return m_species.rowCount(); }

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override;

private:
    struct Match {
        int rank = 0;
        std::optional<Sex> sex;
    };

    void search();
    int rankOf(int sourceRow) const;

    SpeciesListModel m_species;
    QString m_query;
    std::map<SpeciesId, Match> m_matches;
    bool m_sortedByUser = false;
};

} // namespace grownups
