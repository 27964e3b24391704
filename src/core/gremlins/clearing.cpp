#include "core/gremlins/clearing.h"

namespace grownups {

Clearing clearingOf(const PossibleStates& pet, const Colony& colony, int heroLevel,
                    const Progress& progress)
{
    const Game& game = *colony.setup().game;
    MonsterOdds counts;
    for (const std::size_t place : colony.living()) {
        ++counts[colony.tree()[place].monster];
    }

    MonsterOdds healed;
    for (const auto& [monster, chance] : pet.odds()) {
        healed[unhurt(monster)] += chance;
    }
    const PossibleStates rested(healed);

    Clearing clearing{rested.likeliest()};
    std::optional<Matchup> weakest;
    bool attacksAny = false;
    for (std::size_t done = 0; const auto& [gremlin, count] : counts) {
        const Matchup matchup{.pet = rested,
                              .foe = gremlin.species,
                              .setup = {gremlin.level,
                                        gremlin.maxHp,
                                        gremlin.hp,
                                        {GearKind::None},
                                        true,
                                        colony.inputs().attitude == Attitude::Peaceful},
                              .place = {.heroLevel = heroLevel}};
        const MatchupOdds duel =
            oddsOf(matchup, game, {.tolerance = 1e-9, .limits = tablePrecision.limits},
                   partOf(progress, done++, counts.size()));
        clearing.bouts += count * duel.odds.meanBouts;
        clearing.kills += count * (duel.odds.of(DuelEnd::Win) + duel.odds.of(DuelEnd::Outlast));
        clearing.deathsPerDuel += count * duel.odds.of(DuelEnd::Die) / colony.population();
        clearing.isDoubtful = clearing.isDoubtful || duel.isDoubtful();
        clearing.isSampled = clearing.isSampled || duel.isSampled();
        attacksAny = attacksAny || duel.neverStarts < 1;
        if (!weakest || gremlin.level < weakest->setup.level) {
            weakest = matchup;
        }
    }
    if (!attacksAny) {
        clearing.refusal = refusalOf(*weakest, stagesOf(clearing.pet, game), game);
    }
    clearing.turns = clearing.bouts * pointsPerMove / std::max(1, game[clearing.pet.species].speed);
    return clearing;
}

std::vector<Monster> usualPets(const Game& game)
{
    std::vector<Monster> pets;
    for (const std::string_view name : startingPets) {
        if (const std::optional<SpeciesId> first = game.bestiary.named(name)) {
            for (const Monster& stage : stagesOf(typicalMonster(game[*first], game.rules), game)) {
                if (std::ranges::count(pets, stage.species, &Monster::species) == 0) {
                    pets.push_back(stage);
                }
            }
        }
    }
    return pets;
}

} // namespace grownups
