#include "document/forecast/forecast_values.h"
#include "document/lessons/slide_figures.h"

namespace grownups {

namespace {

Distribution hpOf(const PossibleStates& states)
{
    return states.oddsOf(&Monster::maxHp);
}

int topHpIn(const Results& results)
{
    return hpOf(results.states()).range().max;
}

text::FigureValue killsSeenIn(const Document& now)
{
    return figure::number(now.results().killsSeen());
}

text::FigureValue meanKillsBeforeIn(const Document& now)
{
    const auto mean = now.forecasts().meanBeforeEntry.current();
    return mean ? figure::mean(*mean) : figure::pending();
}

} // namespace

FigureList SlideFigures::ofPet()
{
    using Now = const Document&;
    return {
        {u"start_hp", tr("Its HP at the start"),
         [](Now now) { return figure::number(now.results().timeline.front().monster.maxHp); }},
        {u"kills_seen", tr("How many kills were seen"), killsSeenIn},
        {u"same_form_chance", tr("The chance that it still has its first form"),
         [](Now now) {
             const Results& results = now.results();
             return figure::percent(
                 results.states().chanceOfForm(results.timeline.front().monster.species));
         }},
        {u"evidence_chance", tr("The chance that the last entry had beforehand"),
         [](Now now) {
             const PetState* pet = now.results().pet();
             return pet != nullptr ? figure::percent(pet->chanceBeforehand) : figure::unknown();
         }},
        {u"top_hp", tr("The most HP that it may have"),
         [](Now now) { return figure::number(topHpIn(now.results())); }},
        {u"top_hp_chance", tr("The chance of those HP"),
         [](Now now) {
             return figure::percent(hpOf(now.results().states()).oddsOf(topHpIn(now.results())));
         }},
        {u"top_hp_chance_before", tr("The same before the last entry"),
         [](Now now) {
             return figure::percent(
                 hpOf(now.results().statesBeforeEntry()).oddsOf(topHpIn(now.results())));
         }},
        {u"mean_hp", tr("Its average HP"),
         [](Now now) { return figure::mean(hpOf(now.results().states()).mean()); }},
        {u"mean_hp_before", tr("Its average HP before the last entry"),
         [](Now now) { return figure::mean(hpOf(now.results().statesBeforeEntry()).mean()); }},
        {u"mean_before", tr("Average kills to the target before the last entry"),
         meanKillsBeforeIn},
    };
}

} // namespace grownups
