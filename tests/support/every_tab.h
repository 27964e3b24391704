#pragma once

#include "document/document.h"

namespace grownups::test {

/// Turns to each tab of each page in turn, and ends on the first page.
inline void forEveryTab(Document& document, const std::function<void()>& visit)
{
    const auto visitTabs = [&]<class Tab>(Page page, Tab ViewState::*field) {
        for (const Tab tab : allOf<Tab>()) {
            document.updateView([&](ViewState& view) {
                view.page = page;
                view.*field = tab;
            });
            visit();
        }
    };
    visitTabs(Page::Forecast, &ViewState::forecastTab);
    document.updateView([](ViewState& view) { view.gremlinsTab = GremlinsTab::Colony; });
    visitTabs(Page::Gremlins, &ViewState::colonyTab);
    visitTabs(Page::Gremlins, &ViewState::gremlinsTab);
    visitTabs(Page::Tables, &ViewState::tablesTab);
    for (const Page page : {Page::Body, Page::Growth}) {
        document.updateView([page](ViewState& view) { view.page = page; });
        visit();
    }
}

} // namespace grownups::test
