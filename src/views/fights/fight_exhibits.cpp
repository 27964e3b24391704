#include "views/fights/fight_exhibits.h"

#include "document/fights/fight_values.h"
#include "document/growth/growth_values.h"
#include "text/fights/fight_tables.h"
#include "text/fill.h"
#include "text/forecast/forecast_text.h"
#include "views/charts/chart_card.h"
#include "views/fights/boldness_plot.h"
#include "views/fights/duel_card.h"
#include "views/fights/duel_replay.h"
#include "views/fights/fight_answers.h"
#include "views/fights/fights_gate.h"
#include "views/fights/foe_list.h"
#include "views/fights/outcome_bar.h"
#include "views/fights/stages_plot.h"
#include "views/polymorph/forms_table.h"
#include "views/polymorph/keepers_plot.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/table_view.h"
#include "views/widgets/view_controls.h"
#include "views/widgets/widget_painting.h"

#include <QBoxLayout>
#include <QLabel>

using namespace Qt::StringLiterals;

namespace grownups {

namespace {

template <auto make>
ExhibitView gatedExhibit(Document& document, Venue venue)
{
    return FightsGate::around(make(document, venue), document, FightsGate::Subject::Monster, venue);
}

ExhibitView makeStages(Document& document, Venue /*venue*/)
{
    return ExhibitView::ofChart(StagesPlot::chart(document));
}

ExhibitView makeReplay(Document& document, Venue /*venue*/)
{
    auto* replay = new DuelReplay(document);
    return {replay, [replay] { return replay->table(); }};
}

ExhibitView makeBoldness(Document& document, Venue /*venue*/)
{
    auto* card = new ChartCard(u"fightsChart"_s);
    card->showValue(document.fights().peacefulTargets,
                    [&document](const std::vector<PeacefulTarget>& targets) {
                        return BoldnessPlot::of(targets, document.results(),
                                                *document.growth().outlook.current());
                    });
    return ExhibitView::ofChart(card);
}

} // namespace

Exhibits FightExhibits::all()
{
    using Content = Exhibit::Content;
    constexpr Exhibit::Topic topic = Exhibit::Topic::Monster;
    const EnumSet<Control> place{Control::Depth, Control::HeroLevel};
    const EnumSet<Control> pet{Control::Level, Control::MaxHp};
    return {
        {ExhibitId::Foes, [] { return tr("Who turns up here"); }, topic, place, gatedExhibit<foes>,
         Content::Table},
        {ExhibitId::Duel, [] { return tr("One duel"); }, topic, pet, gatedExhibit<duel>},
        {ExhibitId::DuelByLevel, [] { return tr("One duel, as the pet grows"); }, topic, pet,
         gatedExhibit<makeStages>},
        {ExhibitId::WatchedDuel, [] { return tr("One duel, blow by blow"); }, topic, pet,
         gatedExhibit<makeReplay>, Content::Table},
        {ExhibitId::Boldness,
         [] { return tr("The highest level that a pet attacks"); },
         topic,
         {Control::VictimLevel},
         makeBoldness},
        {ExhibitId::PeacefulPeople,
         [] { return tr("When a pet attacks peaceful people"); },
         topic,
         {Control::VictimLevel},
         peacefulPeople,
         Content::Table},
        {ExhibitId::Polymorph, [] { return tr("The forms of a polymorph"); }, topic, place,
         gatedExhibit<FormsTable::make>, Content::Table},
        {ExhibitId::Keepers, [] { return tr("The chance of a form to keep"); }, topic, place,
         gatedExhibit<KeepersPlot::make>},
    };
}

ExhibitView FightExhibits::foes(Document& document, Venue venue)
{
    auto* list = new FoeList(document);
    auto* legend = new Legend;
    QWidget* header =
        venue == Venue::Slide
            ? FightAnswers::floor(document)
            : row({{makeLabel(LabelStyle::Title, [] { return tr("Who turns up here"); }), 1}});
    if (venue == Venue::Page) {
        header->layout()->addWidget(leaveOutOfPictures(viewChoice(
            document, &ViewState::foeOrder, u"foeOrder"_s, [] { return tr("Order of the foes"); },
            [] {
                return QStringList{tr("Most dangerous first"), tr("Commonest first"),
                                   tr("Highest level first"), tr("By name")};
            })));
    }
    QWidget* card = onCard(column({header, {list, 1}, legend}, 4));
    card->setFocusProxy(list);
    coverWhileOutdated(document.fights().floor, list);
    followValue(document.fights().floor, card, [legend](const FightValues::Floor& floor) {
        EnumSet<DuelEnd> seen{DuelEnd::Win, DuelEnd::Die};
        bool isAnySampled = false;
        for (const FloorFoe& foe : floor.foes) {
            isAnySampled = isAnySampled || (foe.duel.isSampled() && !foe.duel.isDoubtful());
            for (const DuelEnd end : allOf<DuelEnd>()) {
                seen.set(end, seen.has(end) || (!foe.refusal && foe.duel.odds.of(end) >= 0.005));
            }
        }
        std::vector<LegendEntry> entries = legendOfEnds(seen);
        if (isAnySampled) {
            entries.push_back({tr("≈ sampled"), {}, LegendEntry::Mark::None});
        }
        legend->setEntries(std::move(entries));
    });
    return {card, [&document, list] {
                return text::FightTables::floor(list->foes(), document.results().game());
            }};
}

ExhibitView FightExhibits::duel(Document& document, Venue venue)
{
    auto* card = new DuelCard(document, venue == Venue::Page
                                            && document.view().fightsTab == FightsTab::Floor);
    return {.widget = card,
            .table =
                [&document] {
                    const auto solved = document.fights().duel.current();
                    return solved && solved->matchup
                               ? text::FightTables::ends(solved->odds, solved->game())
                               : text::Table();
                },
            .wholeSize = [card] { return card->wholeSize(); }};
}

ExhibitView FightExhibits::peacefulPeople(Document& document, Venue /*venue*/)
{
    const Phrase title = [] { return tr("When a pet attacks peaceful people"); };
    auto* table = new TableView(u"fights"_s, title, 2);
    QLabel* note = makeLabel(LabelStyle::Note);
    QWidget* card = onCard(column({makeLabel(LabelStyle::Title, title), {table, 1}, note}, 4));
    coverWhileOutdated(document.fights().peacefulTargets, table);
    followValue(document.fights().peacefulTargets, card,
                [&document, table](const std::vector<PeacefulTarget>& targets) {
                    table->setTable(
                        text::FightTables::peacefulPeople(targets, document.results().game()));
                });
    follow(document, Change::Scenario | Change::Results, card, [&document, note] {
        const Birthplace place = document.place();
        note->setText(text::fill(tr("They have these levels at depth %1, for a hero of level %2. "
                                    "Only the pet's level is counted here."),
                                 place.depth, place.heroLevel)
                      + u' '
                      + text::ForecastText::victims(document.scenario().victims, place,
                                                    document.forecastQuery().prey,
                                                    document.results().game()));
    });
    return {card, [table] { return table->table(); }};
}

} // namespace grownups
