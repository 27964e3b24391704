#include "core/growth/staircase.h"

namespace grownups {
namespace {

int topLevelOf(const Monster& monster, const Game& game)
{
    constexpr int loopLookAhead = 5;
    const Cap cap = capBy(monster, Route::Kills, game);
    if (cap.ending != Cap::Ending::Loops) {
        return cap.last.level;
    }
    return levelRange.clamp(std::max(highestOrdinaryLevel + 1, monster.level + loopLookAhead));
}

} // namespace

std::vector<Stair> staircaseOf(const Timeline& timeline, std::size_t row, const Game& game)
{
    while (row > 0 && timeline[row].monster.dead) {
        --row;
    }

    // Later rows are drawn first, so that the past, and then the outlook, take their levels over.
    std::map<int, Monster> byLevel;
    const auto add = [&](const HistoryRow& historyRow) {
        if (!historyRow.monster.dead) {
            byLevel[historyRow.monster.level] = historyRow.monster;
        }
    };
    const auto at = [&timeline](std::size_t place) {
        return timeline.begin() + static_cast<std::ptrdiff_t>(place);
    };
    std::for_each(at(row + 1), at(lastRowInFamily(timeline, row) + 1), add);
    std::for_each(at(timeline[row].rebornAt), at(row + 1), add);

    Monster ahead = timeline[row].monster;
    for (const int top = topLevelOf(ahead, game); ahead.level < top;) {
        ahead = strideByKills(ahead, game);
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
        stairs.push_back({monster.species, monster.sex, thresholdOf(monster, game)});
    }
    return stairs;
}

double progressOf(const Timeline& timeline, std::size_t row, const Monster& goal, const Game& game)
{
    // Both count, since a monster with HP to spare gains levels alone.
    const auto distance = [](const Monster& monster) { return monster.maxHp + monster.level; };
    const Monster& now = timeline[row].monster;
    while (row > 0 && timeline[row - 1].monster.species == now.species) {
        --row;
    }

    int origin = distance(timeline[row].monster);
    if (row == 0) {
        origin = std::min(origin, distance(typicalMonster(game[now.species], game.rules)));
    }
    if (distance(goal) <= origin) {
        return 1;
    }
    return std::clamp(static_cast<double>(distance(now) - origin) / (distance(goal) - origin), 0.0,
                      1.0);
}

} // namespace grownups
