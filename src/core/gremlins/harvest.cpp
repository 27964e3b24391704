#include "core/gremlins/harvest.h"

#include "core/body/experience.h"

#include <map>

namespace grownups {

CrowdOdds crowdOddsOf(const Light& light, const Colony& colony)
{
    const GremlinSetup& setup = colony.setup();
    std::map<std::tuple<SpeciesId, int, bool>, double> known;
    CrowdOdds crowd;
    for (const std::size_t place : colony.living()) {
        const Colony::Member& gremlin = colony.tree()[place];
        const Monster& monster = gremlin.monster;
        const auto [entry, isNew] =
            known.try_emplace({monster.species, monster.hp, gremlin.blind}, 0);
        if (isNew) {
            const LightDamage damage = damageOf(light, {monster.hp, gremlin.blind},
                                                (*setup.game)[monster.species], setup.rules());
            const auto [left, odds] = hpLeftBy(damage, monster.hp).front();
            entry->second = left == 0 ? odds.toDouble() : 0;
            crowd.hurts = crowd.hurts || !damage.isNone();
        }
        crowd.meanKills += entry->second;
        crowd.oddsOfAll *= entry->second;
        if (strikesOnlyOne(light.source) && colony.population() > 1) {
            crowd.oddsOfAll = 0;
            break;
        }
    }
    return crowd;
}

Yield yieldOf(const Colony& colony)
{
    const Game& game = *colony.setup().game;
    const BodyRules& rules = game.rules.body;
    int deaths = colony.everBorn() - colony.population();
    Yield yield;
    for (const std::size_t place : colony.living()) {
        const Colony::Member& gremlin = colony.tree()[place];
        const int full = experienceFor(game[gremlin.monster.species], gremlin.monster.level, rules);
        ++deaths;
        yield.total += yield.points.emplace_back(
            gremlin.isClone ? experienceForClone(full, deaths, rules) : full);
        yield.mayDropItems += gremlin.isClone && rules.clonesDropNothing ? 0 : 1;
    }
    return yield;
}

} // namespace grownups
