#include "views/tables/tables_page.h"

#include "views/tables/filter_panel.h"
#include "views/widgets/layouts.h"
#include "views/widgets/lazy_stack.h"
#include "views/widgets/view_controls.h"

#include <QSplitter>

using namespace Qt::StringLiterals;

namespace grownups {

TablesPage::TablesPage(const PageContext& context) : Page(context.document)
{
    Document& document = context.document;
    QTabBar* tabs = viewTabs(
        document, &ViewState::tablesTab, u"tablesTabs"_s, [] { return tr("Tables"); },
        [] {
            return QStringList{tr("Caps"),         tr("Families"),
                               tr("Growth pairs"), tr("Body"),
                               tr("Species"),      tr("Compare games"),
                               tr("Check"),        tr("Differs from the wiki")};
        });
    // The tables of species share one view.
    const auto current = [&document] {
        const TablesTab tab = document.view().tablesTab;
        return static_cast<int>(tableKindOf(tab) ? TablesTab::Species : tab);
    };
    setStage(lazyStack(document, current,
                       [this](int tab) { return makeTab(static_cast<TablesTab>(tab)); }),
             tabs);
    follow(document, Change::View, this, [this, inspector = context.inspector] {
        const ViewState& view = this->document().view();
        setSidePanel(view.tablesTab == TablesTab::Check && view.mendsSpecies ? inspector()
                                                                             : filtersIfAsked());
    });
}

bool TablesPage::showsSearchResults() const
{
    const TablesTab tab = document().view().tablesTab;
    return tableKindOf(tab) || tab == TablesTab::Games;
}

std::vector<ExhibitId> TablesPage::numberedCharts() const
{
    return tableKindOf(document().view().tablesTab) ? std::vector{ExhibitId::BaseAndCap}
                                                    : std::vector<ExhibitId>();
}

QWidget* TablesPage::makeTab(TablesTab tab)
{
    switch (tab) {
    case TablesTab::Games: return place(ExhibitId::Comparison);
    case TablesTab::Check: return place(ExhibitId::Check);
    case TablesTab::Wiki: return place(ExhibitId::Wiki);
    default: return makeSpeciesTables();
    }
}

QWidget* TablesPage::makeSpeciesTables()
{
    auto* view = new QSplitter(Qt::Vertical);
    view->addWidget(place(ExhibitId::Table));
    QWidget* plot = place(ExhibitId::BaseAndCap);
    view->addWidget(plot);
    view->setHandleWidth(cardGap);
    view->setCollapsible(0, false);
    view->setStretchFactor(0, 2);
    view->setStretchFactor(1, 1);
    view->setSizes({6500, 3500});
    follow(document(), Change::View, view,
           [this, plot] { plot->setVisible(document().view().tablesTab == TablesTab::Caps); });
    return view;
}

QWidget* TablesPage::filtersIfAsked()
{
    const bool asked = document().view().showsFilters && tableKindOf(document().view().tablesTab);
    if (asked && m_filters == nullptr) {
        m_filters = FilterPanel::make(document());
        m_filters->setParent(this);
    }
    return asked ? m_filters : nullptr;
}

} // namespace grownups
