#pragma once

#include "document/document.h"

namespace grownups::test {

/// Turns to each tab of each page in turn, and ends on the first page.
inline void forEveryTab(Document& document, const std::function<void()>& visit)
{
    const auto visitTabs = [&]<class Tab>(PageId page, Tab ViewState::*field) {
        for (const Tab tab : allOf<Tab>()) {
            document.updateView([&](ViewState& view) {
                view.page = page;
                view.*field = tab;
            });
            visit();
        }
    };
    document.updateView([](ViewState& view) { view.forecastTab = ForecastTab::HowLong; });
    visitTabs(PageId::Forecast, &ViewState::howLongView);
    document.updateView([](ViewState& view) { view.forecastTab = ForecastTab::OverTime; });
    visitTabs(PageId::Forecast, &ViewState::overTimeView);
    visitTabs(PageId::Forecast, &ViewState::forecastTab);
    visitTabs(PageId::Fights, &ViewState::fightsTab);
    document.updateView([](ViewState& view) { view.gremlinsTab = GremlinsTab::Colony; });
    visitTabs(PageId::Gremlins, &ViewState::colonyTab);
    visitTabs(PageId::Gremlins, &ViewState::gremlinsTab);
    visitTabs(PageId::Tables, &ViewState::tablesTab);
    visitTabs(PageId::Lessons, &ViewState::lessonsTab);
    visitTabs(PageId::Growth, &ViewState::inspectorTab);
    document.updateView([](ViewState& view) { view.inspectorTab = InspectorTab::Monster; });
    for (const PageId page : {PageId::Body, PageId::Growth}) {
        document.updateView([page](ViewState& view) { view.page = page; });
        visit();
    }
}

} // namespace grownups::test
