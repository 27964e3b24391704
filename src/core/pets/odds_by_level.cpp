#include "core/pets/odds_by_level.h"

namespace grownups {

std::vector<LevelOdds> oddsByLevel(const PossibleStates& states)
{
    std::map<std::pair<int, SpeciesId>, Distribution> groups;
    for (const auto& [monster, chance] : states.odds()) {
        if (!monster.dead) {
            groups[{monster.level, monster.species}].add(monster.maxHp, chance);
        }
    }
    std::vector<LevelOdds> levels;
    levels.reserve(groups.size());
    for (auto& [key, maxHp] : groups) {
        levels.push_back({key.first, key.second, std::move(maxHp)});
    }
    return levels;
}

} // namespace grownups
