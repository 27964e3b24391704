#pragma once

#include "views/tables/report_view.h"

namespace grownups {

/// The tables with a row for each species, family or growth pair, under the search and the filter.
class SpeciesTables : public ReportView
{
    Q_OBJECT

public:
    SpeciesTables(Document& document, Venue venue);

private:
    static QString titleOf(TableKind kind);
    QWidget* makeFilterButton();
    void refresh();
    void showSpecies(const std::set<SpeciesId>& matches);
    void showFamilies(const std::set<SpeciesId>& matches);

    std::shared_ptr<const text::Table> m_shown;
};

} // namespace grownups
