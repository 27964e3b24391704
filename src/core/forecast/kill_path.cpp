#include "core/forecast/kill_path.h"

#include <cmath>

namespace grownups {
namespace {

/// Keeps the monster that gets furthest.
void addMiss(std::optional<KillPath::Miss>& sum, const std::optional<KillPath::Miss>& miss,
             double share)
{
    if (miss) {
        const bool isFurther = !sum || miss->last.level > sum->last.level;
        sum = {isFurther ? miss->last : sum->last, (sum ? sum->odds : 0) + share * miss->odds};
    }
}

/// Widens the range of kills. It keeps the end of the longest path, which the user is waiting for.
void addEnd(std::optional<KillPath>& sum, const KillPath& path)
{
    const Range kills =
        sum ? sum->kills.including(path.kills.min).including(path.kills.max) : path.kills;
    if (!sum || path.kills.max > sum->kills.max) {
        sum = path;
    }
    sum->kills = kills;
}

} // namespace

KillPath pathOverAll(const MonsterOdds& starts,
                     const std::function<KillPath(const Monster&)>& pathFrom)
{
    using enum KillPath::Ending;
    if (starts.size() == 1) {
        return pathFrom(starts.begin()->first);
    }
    std::optional<KillPath> arriving;
    std::optional<KillPath> dying;
    std::optional<KillPath::Miss> death;
    std::optional<KillPath::Miss> standstill;
    KillPath::Ending whyItStands = NoVictims;
    double chance = 0;
    for (const auto& [start, share] : starts) {
        const KillPath path = pathFrom(start);
        const KillPath::Miss certainMiss{path.last, 1};
        chance += share * path.chance;
        if (path.mayArrive()) {
            addEnd(arriving, path);
            addMiss(death, path.death, share);
            addMiss(standstill, path.standstill, share);
        } else if (path.dies()) {
            addEnd(dying, path);
            addMiss(death, certainMiss, share);
        } else {
            addMiss(death, path.death, share);
            addMiss(standstill, path.standstill.value_or(certainMiss), share);
            whyItStands = path.ending == Stops ? Stops : whyItStands;
        }
    }

    if (arriving) {
        return death || standstill
                   ? KillPath{Uncertain,       arriving->last,
                              arriving->kills, std::min(chance, std::nextafter(1.0, 0.0)),
                              death,           standstill}
                   : KillPath{Arrives, arriving->last, arriving->kills, 1};
    }
    if (!standstill) {
        return dying.value();
    }
    return {.ending = whyItStands,
            .last = standstill->last,
            .death = death,
            .standstill = death ? standstill : std::nullopt};
}

} // namespace grownups
