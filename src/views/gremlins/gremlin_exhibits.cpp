#include "views/gremlins/gremlin_exhibits.h"

#include "document/gremlins/gremlin_values.h"
#include "text/gremlins/encounter_text.h"
#include "views/charts/chart_card.h"
#include "views/gremlins/colony_view.h"
#include "views/gremlins/gremlins_page.h"
#include "views/gremlins/theft_view.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/table_view.h"

#include <QBoxLayout>
#include <QLabel>

using namespace Qt::StringLiterals;

namespace grownups {

namespace {

/// The tree, a tab of the colony's, or both.
QWidget* makeColony(Document& document, std::optional<ColonyTab> tab)
{
    QWidget* view = row({});
    auto* layout = qobject_cast<QBoxLayout*>(view->layout());

    if (!tab || tab == ColonyTab::Light) {
        layout->addWidget(onCard(new ColonyStage(document)), 3);
    }
    if (tab) {
        layout->addWidget(ColonyView::makeTab(*tab, document), 2);
    }
    return view;
}

QWidget* makeEncounter(Document& document)
{
    QLabel* rule = makeLabel(LabelStyle::Plain);
    auto* outcomes = new TableView(
        u"outcomes"_s, [] { return QCoreApplication::translate("Exhibits", "Possible outcomes"); },
        1);
    QWidget* view = onCard(column({rule, {outcomes, 1}}));
    follow(document, Change::Scenario | Change::Results, view, [&document, rule, outcomes] {
        const GremlinInputs& inputs = document.scenario().gremlins;
        const GremlinSetup setup = *document.gremlins().setup.current();
        rule->setText(text::EncounterText::rule(inputs.one, inputs.charges, setup));
        outcomes->setTable(text::EncounterText::table(outcomesOf(inputs.one, inputs.charges, setup),
                                                      inputs.one, setup));
    });
    return view;
}

} // namespace

Exhibits GremlinExhibits::all()
{
    return {
        {ExhibitId::Tree,
         [] { return tr("Family tree"); },
         Exhibit::Topic::Colony,
         {Control::GremlinHp, Control::Pool},
         [](Document& document, Venue) { return ExhibitView{makeColony(document, {})}; }},
        {ExhibitId::Population,
         [] { return tr("Population against turns"); },
         Exhibit::Topic::Colony,
         {Control::GremlinHp, Control::Pool},
         [](Document& document, Venue) {
             return ExhibitView{makeColony(document, ColonyTab::Population)};
         }},
        {ExhibitId::ColonyHp,
         [] { return tr("HP of the colony"); },
         Exhibit::Topic::Colony,
         {Control::GremlinHp, Control::Pool, Control::Turn},
         [](Document& document, Venue) {
             return ExhibitView{makeColony(document, ColonyTab::Hp)};
         }},
        {ExhibitId::Light,
         [] { return tr("Light on the colony"); },
         Exhibit::Topic::Colony,
         {Control::GremlinHp, Control::Pool},
         [](Document& document, Venue) {
             return ExhibitView{makeColony(document, ColonyTab::Light)};
         }},
        {ExhibitId::Yield,
         [] { return tr("Yield of the colony"); },
         Exhibit::Topic::Colony,
         {Control::GremlinHp, Control::Pool, Control::Turn},
         [](Document& document, Venue) {
             return ExhibitView{makeColony(document, ColonyTab::Yield)};
         }},
        {ExhibitId::Encounter,
         [] { return tr("One gremlin"); },
         Exhibit::Topic::OneGremlin,
         {Control::Encounter},
         [](Document& document, Venue) { return ExhibitView{makeEncounter(document)}; }},
        {ExhibitId::Theft,
         [] { return tr("Theft"); },
         Exhibit::Topic::Theft,
         {Control::Hour, Control::Hits},
         [](Document& document, Venue) {
             return ExhibitView::ofChart(TheftView::chart(document));
         }},
        {ExhibitId::Variants,
         [] { return tr("Gremlins in each game"); },
         Exhibit::Topic::Game,
         {},
         [](Document& document, Venue) {
             return ExhibitView{GremlinsPage::makeTab(GremlinsTab::Variants, document)};
         }},
    };
}

} // namespace grownups
