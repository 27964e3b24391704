#pragma once

#include "views/pages/page.h"

namespace grownups {

/// Tables of every species, of the differences between games, and of those from the wiki.
class TablesPage : public Page
{
    Q_OBJECT

public:
    explicit TablesPage(const PageContext& context);

    bool showsSearchResults() const override;
    /// The scatter plot, for every table of species, though only Caps shows it.
    std::vector<ExhibitId> numberedCharts() const override;

private:
    QWidget* makeTab(TablesTab tab);
    QWidget* makeSpeciesTables();
    QWidget* filtersIfAsked();

    QWidget* m_filters = nullptr;
};

} // namespace grownups
