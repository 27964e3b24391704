#pragma once

#include "views/pages/page.h"

namespace grownups {

/// The map or the cards, over the number line and the charts of thresholds and caps.
class GrowthPage : public Page
{
    Q_OBJECT

public:
    explicit GrowthPage(const PageContext& context);

    std::vector<ExhibitId> pictures() const override;
    std::vector<ExhibitId> numberedCharts() const override;
    bool showsSearchResults() const override;

private:
    QWidget* makeDiceOrOdds();
    QWidget* makeToolBar(QTabBar* views);
};

} // namespace grownups
