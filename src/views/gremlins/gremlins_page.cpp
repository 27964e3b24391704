#include "views/gremlins/gremlins_page.h"

#include "document/gremlins/gremlin_values.h"
#include "text/fill.h"
#include "text/gremlins/gremlin_text.h"
#include "views/fights/fights_gate.h"
#include "views/gremlins/farm_plots.h"
#include "views/gremlins/gremlin_panel.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/lazy_stack.h"
#include "views/widgets/view_controls.h"
#include "views/widgets/widget_painting.h"

#include <QSplitter>

using namespace Qt::StringLiterals;

namespace grownups {

GremlinsPage::GremlinsPage(const PageContext& context) : Page(context.document)
{
    Document& document = context.document;
    QTabBar* tabs = viewTabs(
        document, &ViewState::gremlinsTab, u"gremlinsTabs"_s,
        [] { return tr("Views of gremlins"); },
        [] {
            return QStringList{tr("Colony"), tr("Farm"), tr("One gremlin"), tr("Theft"),
                               tr("In each game")};
        });
    QLabel* caveat = makeLabel(LabelStyle::Warning);
    caveat->setObjectName("variantCaveat");
    QWidget* stack = lazyStack(
        document, [&document] { return static_cast<int>(document.view().gremlinsTab); },
        [this](int tab) { return makeTab(static_cast<GremlinsTab>(tab)); });
    setStage(column({{stack, 1}, caveat}, 3), tabs);

    QWidget* panel = GremlinPanel::make(document);
    panel->setParent(this);
    panel->hide();
    const auto refresh = [this, &document, caveat, panel] {
        const bool isOfOneGame = document.view().gremlinsTab != GremlinsTab::Variants;
        setSidePanel(isOfOneGame ? panel : nullptr);
        const GremlinSetup setup = *document.gremlins().setup.current();
        QString words = text::GremlinText::caveat(setup);
        if (setup.game->id != document.scenario().game) {
            words.prepend(
                text::fill(tr("These are the gremlins of %1, as this scenario was saved."),
                           setup.game->title)
                + u' ');
        }
        setOptionalText(caveat, isOfOneGame ? words : QString());
    };
    follow(document, Change::View, this, refresh);
    follow(document.gremlins().setup, this, refresh);
}

QWidget* GremlinsPage::makeTab(GremlinsTab tab)
{
    switch (tab) {
    case GremlinsTab::Farm:
        return FightsGate::around(column({FarmPlots::makeAnswer(document()),
                                          {place(ExhibitId::Farm), 1},
                                          {row({{place(ExhibitId::FarmCorpses), 1},
                                                {place(ExhibitId::FarmExperience), 1}}),
                                           1}}),
                                  document(), FightsGate::Subject::Gremlins);
    case GremlinsTab::One:
        return row({{place(ExhibitId::Encounter), 1}, {place(ExhibitId::GremlinFacts), 1}});
    case GremlinsTab::Theft: {
        // The chart is placed first, since a new slide takes the page's first exhibit.
        QWidget* chart = place(ExhibitId::Theft);
        return column({{place(ExhibitId::TheftOdds), 1}, {chart, 1}});
    }
    case GremlinsTab::Variants: return place(ExhibitId::Variants);
    case GremlinsTab::Colony: break;
    }
    return makeColony();
}

QWidget* GremlinsPage::makeColony()
{
    auto* view = new QSplitter(Qt::Vertical);
    view->addWidget(place(ExhibitId::Tree));

    QTabBar* choice = asSwitch(viewTabs(
        document(), &ViewState::colonyTab, u"colonyTabs"_s,
        [] { return tr("Views of the colony"); },
        [] {
            return QStringList{tr("Population"),       tr("HP"),       tr("Light"), tr("Reward"),
                               tr("Clear with a pet"), tr("Polymorph")};
        }));
    QWidget* charts = lazyStack(
        document(), [this] { return static_cast<int>(document().view().colonyTab); },
        [this](int tab) {
            constexpr std::array exhibits{ExhibitId::Population, ExhibitId::ColonyHp,
                                          ExhibitId::Light,      ExhibitId::Yield,
                                          ExhibitId::Clearing,   ExhibitId::Legion};
            return place(exhibits.at(static_cast<std::size_t>(tab)));
        });
    charts->setMinimumHeight(fontMetrics().height() * 11);
    view->addWidget(column({row({leaveOutOfPictures(choice), nullptr}), {charts, 1}}, 4));
    view->setHandleWidth(cardGap);
    view->setCollapsible(0, false);
    view->setStretchFactor(0, 3);
    view->setStretchFactor(1, 2);
    view->setSizes({5900, 4100});
    return view;
}

} // namespace grownups
