#include "views/pages/page.h"

#include <QBoxLayout>
#include <QTabBar>

namespace grownups {

Page::Page(Document& document) : m_document(document) {}

QWidget* Page::place(ExhibitId id)
{
    m_placed.push_back({id, exhibitOf(id).make(m_document, Venue::Page)});
    return m_placed.back().view.widget;
}

std::vector<Page::Placed> Page::shownExhibits() const
{
    std::vector<Placed> shown;
    std::ranges::copy_if(m_placed, std::back_inserter(shown), [this](const Placed& placed) {
        return placed.view.widget->isVisibleTo(window());
    });
    // The stage's come first, and then the side panel's.
    std::ranges::stable_partition(
        shown, [this](const Placed& placed) { return isAncestorOf(placed.view.widget); });
    return shown;
}

std::vector<ExhibitId> Page::pictures() const
{
    std::vector<ExhibitId> ids;
    std::ranges::transform(shownExhibits(), std::back_inserter(ids), &Placed::id);
    return ids;
}

std::vector<ExhibitId> Page::numberedCharts() const
{
    std::vector<ExhibitId> charts;
    for (const Placed& placed : shownExhibits()) {
        if (placed.view.isChart) {
            charts.push_back(placed.id);
        }
    }
    return charts;
}

std::optional<Page::Placed> Page::mainExhibit() const
{
    const std::vector<Placed> shown = shownExhibits();
    for (const ExhibitId id : pictures()) {
        if (const auto placed = std::ranges::find(shown, id, &Placed::id); placed != shown.end()) {
            return *placed;
        }
    }
    return std::nullopt;
}

Slide Page::asSlide() const
{
    const std::optional<Placed> main = mainExhibit();
    return exhibitOf(main ? main->id : ExhibitId::NumberLine)
        .slideOf(m_document.scenario(), m_document.view());
}

void Page::setStage(QWidget* stage, QTabBar* tabs)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    m_tabs = tabs;
    if (tabs != nullptr) {
        layout->addWidget(tabs);
    }
    layout->addWidget(stage, 1);
}

void Page::setSidePanel(QWidget* panel)
{
    if (std::exchange(m_sidePanel, panel) != panel) {
        Q_EMIT sidePanelChanged();
    }
}

} // namespace grownups
