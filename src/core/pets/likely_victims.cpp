#include "core/pets/likely_victims.h"

namespace grownups {

std::vector<SpeciesId> likelyVictimsOf(const Results& results, std::size_t count)
{
    const Game& game = results.game();
    const Birthplace& place = results.pet()->place;
    std::vector<SpeciesId> onFloor = speciesOnFloor(place, game);
    const int highest = highestAttacked(results.monster(), game);
    std::erase_if(onFloor, [&](SpeciesId id) {
        // A pet seldom touches those that only strike back, such as a floating eye.
        const bool isPassive = std::ranges::all_of(game[id].attacks, [](const Attack& attack) {
            return attack.kind == AttackKind::Passive;
        });
        return isPassive || VictimMix::ofSpecies(game[id], place, game).upTo(highest).isEmpty();
    });
    std::ranges::stable_sort(onFloor, std::greater(),
                             [&](SpeciesId id) { return game[id].frequency; });

    std::set<SpeciesId> victims;
    for (std::size_t row = results.row; row > 0 && victims.size() < count - count / 3; --row) {
        const HistoryRow& historyRow = results.timeline[row];
        if (std::holds_alternative<seen::Events>(*historyRow.observation())
            && historyRow.pet->named) {
            victims.insert(*historyRow.pet->named);
        }
    }
    for (const SpeciesId id : onFloor) {
        if (victims.size() < count) {
            victims.insert(id);
        }
    }
    return {victims.begin(), victims.end()};
}

} // namespace grownups
