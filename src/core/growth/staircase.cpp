#include "core/growth/staircase.h"

namespace grownups {
namespace {

int topLevelOf(const Monster& monster, const World& world)
{
    constexpr int loopLookAhead = 5;
    const Limit cap = limitOf(monster, Route::Kills, world);
    if (cap.ending != Limit::Ending::Loops) {
        return cap.last.level;
    }
    return levelRange.clamp(std::max(highestOrdinaryLevel + 1, monster.level + loopLookAhead));
}

} // namespace

std::vector<Stair> staircaseOf(const Timeline& timeline, std::size_t row, const World& world)
{
    while (row > 0 && timeline[row].monster.dead) {
        --row;
    }

    // Later rows are drawn first, so that the past, and then the outlook, take their levels over.
    std::map<int, Monster> byLevel;
    const auto add = [&](const Moment& moment) {
        if (!moment.monster.dead) {
            byLevel[moment.monster.level] = moment.monster;
        }
    };
    const auto split = timeline.begin() + static_cast<std::ptrdiff_t>(row) + 1;
    std::for_each(split, timeline.end(), add);
    std::for_each(timeline.begin(), split, add);

    Monster ahead = timeline[row].monster;
    for (const int top = topLevelOf(ahead, world); ahead.level < top;) {
        ahead = strideByKills(ahead, world);
        byLevel[ahead.level] = ahead;
    }

    std::vector<Stair> stairs;
    Monster monster = byLevel.begin()->second;
    for (int level = monster.level; level <= byLevel.rbegin()->first; ++level) {
        // An edit or royal jelly can skip levels; they belong to the form before the jump.
        if (const auto known = byLevel.find(level); known != byLevel.end()) {
            monster = known->second;
        }
        monster.level = level;
        stairs.push_back({monster.species, monster.sex, thresholdOf(monster, world)});
    }
    return stairs;
}

double progressOf(const Timeline& timeline, std::size_t row, const Monster& goal,
                  const World& world)
{
    // Both count, since a monster with HP to spare gains levels alone.
    const auto distance = [](const Monster& monster) { return monster.maxHp + monster.level; };
    const Monster& now = timeline[row].monster;
    while (row > 0 && timeline[row - 1].monster.species == now.species) {
        --row;
    }

    int origin = distance(timeline[row].monster);
    if (row == 0) {
        origin = std::min(origin, distance(typicalMonster(world[now.species], world.rules())));
    }
    if (distance(goal) <= origin) {
        return 1;
    }
    return std::clamp(static_cast<double>(distance(now) - origin) / (distance(goal) - origin), 0.0,
                      1.0);
}

} // namespace grownups
