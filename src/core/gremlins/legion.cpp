#include "core/gremlins/legion.h"

#include <cmath>

namespace grownups {

Legion legionOf(const Colony& colony, const Polymorph& polymorph, const std::set<SpeciesId>& kept,
                Random luck, const Progress& progress)
{
    const Game& game = *colony.setup().game;
    Legion legion;
    MonsterOdds counts;
    for (const std::size_t place : colony.living()) {
        checkIn(progress, static_cast<double>(legion.rolled.size()) / colony.population());
        const Colony::Member& gremlin = colony.tree()[place];
        const Monster after = playPolymorph(gremlin.monster, polymorph, game,
                                            luck.fork(static_cast<std::uint64_t>(gremlin.number)));
        const bool isChanged = after.species != gremlin.monster.species;
        legion.rolled.push_back({after, isChanged, isChanged && kept.contains(after.species)});
        ++counts[{.species = gremlin.monster.species, .level = gremlin.monster.level}];
    }
    std::ranges::stable_sort(legion.rolled, std::greater(), [](const Legion::Recruit& recruit) {
        return std::tuple(recruit.isKept, recruit.isChanged, !recruit.monster.dead,
                          recruit.monster.level, recruit.monster.maxHp);
    });

    double oddsOfNone = 1;
    for (const auto& [gremlin, count] : counts) {
        const PolymorphProspects prospects =
            prospectsOf(gremlin, polymorph.source, polymorph.place, game);
        double oddsOfKept = 0;
        for (const PolymorphProspects::Form& form : prospects.forms) {
            oddsOfKept += kept.contains(form.species) ? form.chance : 0;
        }
        legion.unchanged += count * prospects.unchanged;
        legion.dead += count * prospects.dies;
        legion.kept += count * oddsOfKept;
        legion.isShapeshifter = legion.isShapeshifter || prospects.isShapeshifter;
        oddsOfNone *= std::pow(1 - oddsOfKept, count);
    }
    legion.oddsOfAnyKept = 1 - oddsOfNone;
    return legion;
}

} // namespace grownups
