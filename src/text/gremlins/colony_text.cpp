#include "text/gremlins/colony_text.h"

#include "text/figures.h"
#include "text/fill.h"
#include "text/gremlins/gremlin_text.h"
#include "text/species/species_text.h"

namespace grownups::text {

QString ColonyText::whyStopped(const Colony& colony)
{
    const ColonyInputs& inputs = colony.inputs();
    if (colony.population() == 0) {
        return tr("None is left.");
    }
    if (colony.population() >= floorCapacity) {
        return fill(
            tr("The floor is full: its 79 × 21 squares hold %1 monsters, so division stops."),
            Figures::count(floorCapacity));
    }
    if (colony.everBorn() >= Colony::mostEverBorn) {
        return fill(tr("Grownups follows at most %1 gremlins, so division stops."),
                    Figures::count(Colony::mostEverBorn));
    }
    if (const auto obstacle =
            grownups::obstacleToDivision(colony.setup().species(), {2, 2}, inputs.extinct)) {
        return GremlinText::obstacleToDivision(*obstacle);
    }
    if (inputs.poolPercent == 0 && colony.fountains() == 0) {
        return tr("There is no water.");
    }
    const bool spent = std::ranges::all_of(
        colony.living(), [&](std::size_t place) { return colony.tree()[place].monster.hp == 1; });
    return spent ? tr("All are down to 1 HP, and cannot divide.") : QString();
}

QString ColonyText::news(const Colony& colony)
{
    const Colony::News& news = colony.news();
    QStringList events;
    const auto add = [&](int count, const QString& words) {
        if (count > 0) {
            events << words;
        }
    };
    add(news.divisions, tr("%Ln divided", nullptr, news.divisions));
    add(news.kills, tr("%Ln killed prey", nullptr, news.kills));
    add(news.levels, tr("%Ln gained a level", nullptr, news.levels));
    for (const CrowdLight& light : colony.inputs().lights) {
        add(light.turn == colony.turn() ? 1 : 0, light.strikesEach
                                                     ? tr("a blow with Sunsword for each")
                                                     : GremlinText::label(light.source).toLower());
    }
    add(news.hurtByLight, tr("%Ln hurt by the light", nullptr, news.hurtByLight));
    add(news.deaths, tr("%Ln died", nullptr, news.deaths));
    add(news.dried, tr("%Ln fountains dried up", nullptr, news.dried));
    QStringList parts;
    if (!events.isEmpty()) {
        parts << fill(tr("This turn: %1."), events.join(SpeciesText::tr(", ")));
    }
    if (const QString stopped = whyStopped(colony); !stopped.isEmpty()) {
        parts << stopped;
    }
    if (parts.isEmpty()) {
        return colony.turn() == 0 ? fill(
                   tr("In water, each divides with chance %1 a turn, and its HP is shared out."),
                   oddsInWater)
                                  : tr("Nothing happened this turn.");
    }
    return parts.join(u' ');
}

QString ColonyText::effect(const Light& light, const Colony& colony)
{
    const CrowdOdds crowd = crowdOddsOf(light, colony);
    if (!crowd.hurts) {
        return tr("It would do nothing.");
    }
    if (strikesOnlyOne(light.source)) {
        return fill(tr("Strikes only the oldest. Chance that its light kills: %1."),
                    Figures::percent(crowd.meanKills));
    }
    if (crowd.oddsOfAll == 1) {
        return tr("Kills them all.");
    }
    return fill(tr("Kills %1 of %2 on average. Chance to kill all: %3."),
                Figures::decimal(crowd.meanKills), Figures::count(colony.population()),
                Figures::percent(crowd.oddsOfAll));
}

QString ColonyText::yield(const Yield& yield, const Colony& colony)
{
    const int corpses = colony.setup().species().is(Trait::NoCorpse) ? 0 : colony.population();
    return fill(
               tr("Killing them all gives %1 experience, and up to %Ln corpses.", nullptr, corpses),
               Figures::count(yield.total))
           + u' '
           + (colony.setup().game->rules.body.clonesDropNothing
                  ? fill(tr("Only %1 of them can drop items, since clones drop none."),
                         yield.mayDropItems)
                  : tr("Here clones give full points, and can drop items."));
}

} // namespace grownups::text
