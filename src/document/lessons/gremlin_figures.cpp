#include "document/gremlins/gremlin_values.h"
#include "document/lessons/slide_figures.h"
#include "text/gremlins/encounter_text.h"
#include "text/gremlins/theft_text.h"

namespace grownups {

namespace {

const ColonyInputs& colonyInputsIn(const Document& now)
{
    return now.scenario().gremlins.colony;
}

double oddsOfDivisionIn(const Document& now)
{
    return oddsInWater.toDouble() * colonyInputsIn(now).poolPercent / percentRange.max;
}

template <class Read>
text::FigureValue fromColony(const Document& now, Read read)
{
    const auto turn = now.gremlins().turn.current();
    return turn ? read(*turn) : figure::pending();
}

text::FigureValue meanGremlinsAt(const GremlinValues::Turn& turn)
{
    const std::vector<double>& means = turn.of->exactMean;
    return means.empty() ? figure::unknown()
                         : figure::mean(means.at(static_cast<std::size_t>(turn.colony.turn())));
}

text::FigureValue allHpAt(const GremlinValues::Turn& turn)
{
    int hp = 0;
    for (const std::size_t place : turn.colony.living()) {
        hp += turn.colony.tree()[place].monster.hp;
    }
    return figure::number(hp);
}

} // namespace

FigureList SlideFigures::ofColony()
{
    using Now = const Document&;
    return {
        {u"gremlin_hp", tr("The first gremlin's HP"),
         [](Now now) { return figure::number(colonyInputsIn(now).hp); }},
        {u"turn", tr("The colony's turn"),
         [](Now now) {
             return figure::number(std::min(now.view().colonyTurn, colonyInputsIn(now).turns));
         }},
        {u"gremlins", tr("The gremlins alive at that turn"),
         [](Now now) {
             return fromColony(now, [](const GremlinValues::Turn& turn) {
                 return figure::number(turn.colony.population());
             });
         }},
        {u"colony_hp", tr("All their HP together"),
         [](Now now) { return fromColony(now, allHpAt); }},
        {u"mean_gremlins", tr("The average number at that turn"),
         [](Now now) { return fromColony(now, meanGremlinsAt); }},
        {u"pool_percent", tr("The share of turns in water"),
         [](Now now) { return figure::number(colonyInputsIn(now).poolPercent); }},
        {u"division_chance", tr("The chance of dividing in a turn"),
         [](Now now) { return figure::odds(oddsOfDivisionIn(now)); }},
        {u"growth_factor", tr("One more than that chance"),
         [](Now now) { return figure::odds(1 + oddsOfDivisionIn(now)); }},
        {u"prey_percent", tr("The chance of a kill in a turn, in percent"),
         [](Now now) { return figure::number(colonyInputsIn(now).preyPercent); }},
        {u"floor_capacity", tr("The most that a floor holds"),
         [](Now) { return figure::number(floorCapacity); }},
    };
}

FigureList SlideFigures::ofOneGremlin()
{
    using Now = const Document&;
    return {
        {u"one_gremlin_hp", tr("Its HP"),
         [](Now now) {
             const EncounterInputs& one = now.scenario().gremlins.one;
             return figure::number(std::min(one.hp, one.maxHp));
         }},
        {u"event_rule", tr("The rule of its event"),
         [](Now now) {
             const GremlinInputs& inputs = now.scenario().gremlins;
             return figure::words(text::EncounterText::rule(inputs.one, inputs.charges,
                                                            *now.gremlins().setup.current())
                                      .join(u' '));
         }},
        {u"event_rolls", tr("How often its event was rolled"),
         [](Now now) { return figure::number(now.scenario().gremlins.one.tries); }},
    };
}

FigureList SlideFigures::ofTheft()
{
    using Now = const Document&;
    return {
        {u"theft", tr("The odds of a theft, as a sentence"),
         [](Now now) {
             return figure::words(text::TheftText::answer(now.scenario().gremlins.theft,
                                                          *now.gremlins().setup.current()));
         }},
        {u"hour", tr("The hour"),
         [](Now now) { return figure::number(now.scenario().gremlins.theft.hour); }},
        {u"hits", tr("The number of hits"),
         [](Now now) { return figure::number(now.scenario().gremlins.theft.hits); }},
    };
}

} // namespace grownups
