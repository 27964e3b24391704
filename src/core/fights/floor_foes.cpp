#include "core/fights/floor_foes.h"

#include "core/forecast/victims.h"
#include "core/in_parallel.h"

namespace grownups {

FloorFoes floorFoesOf(const PossibleStates& pet, const Gear& petGear, const Birthplace& place,
                      const Game& game, const Precision& precision, const Progress& progress)
{
    const std::vector<SpeciesId> turnUp = speciesOnFloor(place, game);
    const std::vector<Monster> stages = stagesOf(pet.likeliest(), game);
    double frequencies = 0;
    for (const SpeciesId species : turnUp) {
        frequencies += game[species].frequency;
    }

    FloorFoes foes = inParallel<FloorFoe>(
        turnUp.size(), progress, [&](std::size_t index, const Progress& ofOne) {
            const SpeciesId species = turnUp[index];
            const Matchup matchup{pet, petGear, species, {}, place};
            FloorFoe foe{species, highestBirthLevel(game[species], place, game.rules),
                         game[species].frequency / frequencies,
                         oddsOf(matchup, game, precision, ofOne)};
            if (foe.duel.neverStarts == 1) {
                foe.refusal = refusalOf(matchup, stages, game);
            }
            return foe;
        });
    return inOrder(std::move(foes), FoeOrder::Danger, game);
}

FloorFoes inOrder(FloorFoes foes, FoeOrder order, const Game& game)
{
    switch (order) {
    case FoeOrder::Danger:
        // Of those that it leaves alone, the first is the one that it will take on soonest.
        std::ranges::stable_sort(foes, {}, [](const FloorFoe& foe) {
            const int until =
                foe.refusal ? foe.refusal->untilLevel.value_or(levelRange.max + 1) : 0;
            const double failures = 1 - foe.duel.odds.of(DuelEnd::Win);
            // Chances that show as none go by whether the pet wins, and then by the foe's level.
            const auto shown = [](double chance) { return chance < leastChanceShown ? 0 : chance; };
            // A foe that cannot be judged must not sink among the harmless.
            const double danger = std::max(
                foe.deathChance(), foe.duel.isDoubtful() && !foe.refusal ? dangerousChance : 0);
            return std::tuple(until, -shown(danger), -shown(failures), -foe.level);
        });
        break;
    case FoeOrder::Frequency:
        std::ranges::stable_sort(foes, std::greater(), &FloorFoe::share);
        break;
    case FoeOrder::Level: std::ranges::stable_sort(foes, std::greater(), &FloorFoe::level); break;
    case FoeOrder::Name:
        std::ranges::stable_sort(foes, {}, [&game](const FloorFoe& foe) {
            std::string name = game[foe.species].name;
            std::ranges::transform(name, name.begin(), [](unsigned char letter) {
                return static_cast<char>(std::tolower(letter));
            });
            return name;
        });
        break;
    }
    std::ranges::stable_partition(foes, [](const FloorFoe& foe) { return !foe.refusal; });
    return foes;
}

} // namespace grownups
