#include "views/growth/growth_page.h"

#include "document/growth/growth_values.h"
#include "document/scenario/user_actions.h"
#include "text/fill.h"
#include "text/tool_tip.h"
#include "views/charts/chart_card.h"
#include "views/growth/caps_plot.h"
#include "views/growth/graph/graph_panel.h"
#include "views/growth/threshold_plot.h"
#include "views/species/species_picker.h"
#include "views/theme/painting.h"
#include "views/widgets/follower.h"
#include "views/widgets/layouts.h"
#include "views/widgets/translation.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace grownups {

namespace {

QToolButton* makePinButton(Document& document)
{
    auto* button = new QToolButton;
    button->setObjectName("pin");
    keepTranslated(button, [=] {
        button->setText(GrowthPage::tr("Pin…"));
        button->setToolTip(GrowthPage::tr("Keep another species on this chart"));
    });
    QObject::connect(button, &QToolButton::clicked, button, [&document, button] {
        pickSpecies(document, button, {.answer = [&document](std::optional<SpeciesId> id) {
                        if (id) {
                            UserActions(document).setPinned(*id, true);
                        }
                    }});
    });
    return button;
}

QToolButton* makeUnpinButton(Document& document)
{
    auto* button = new QToolButton;
    auto* menu = new QMenu(button);
    button->setObjectName("unpin");
    keepTranslated(button, [=] { button->setText(GrowthPage::tr("Unpin")); });
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&document, menu] {
        menu->clear();
        const auto chart = document.growth().caps.current();
        for (const CapRows::Row& row : chart->rows) {
            const Species& species = document.results().game()[row.species()];
            if (row.pinned) {
                menu->addAction(
                    glyphIcon(Glyph::of(species)),
                    text::withoutMnemonics(text::toText(species.name)),
                    [&document, id = species.id] { UserActions(document).setPinned(id, false); });
            }
        }
    });
    return button;
}

} // namespace

ChartCard* makeThresholdChart(Document& document)
{
    auto* card = new ChartCard(QStringLiteral("thresholds"));
    followValue(document.growth().outlook, card, [&document, card](const GrowthOutlook& outlook) {
        card->setPlot(ThresholdPlot::of(outlook, document));
    });
    return card;
}

ChartCard* makeCapsChart(Document& document)
{
    auto* card = new ChartCard(QStringLiteral("caps"));
    followValue(document.growth().caps, card, [&document, card](const CapRows& chart) {
        card->setPlot(CapsPlot::of(chart, document));
    });
    return card;
}

GrowthPage::GrowthPage(const PageContext& context) : Page(context.document)
{
    Document& document = context.document;
    setSidePanel(context.inspector());

    auto* charts = new QWidget;
    auto* row = new QHBoxLayout(charts);
    row->setContentsMargins({});
    row->setSpacing(8);
    row->addWidget(makeThresholdChart(document), 1);
    ChartCard* caps = makeCapsChart(document);
    QToolButton* unpin = makeUnpinButton(document);
    caps->addControl(unpin);
    caps->addControl(makePinButton(document));
    followValue(document.growth().caps, caps, [unpin](const CapRows& chart) {
        unpin->setVisible(std::ranges::any_of(chart.rows, &CapRows::Row::pinned));
    });
    row->addWidget(caps, 1);

    setStage(column({{new GraphPanel(document), 3}, {charts, 2}}));
}

} // namespace grownups
