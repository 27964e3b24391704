#include "core/growth/number_line.h"

#include "core/growth/caps.h"
#include "core/growth/outcomes.h"
#include "core/growth/tries.h"

namespace grownups {

Fraction NumberLine::oddsOfLevel() const
{
    Fraction odds;
    for (const Hop& hop : hops) {
        if (hop.gainsLevel) {
            odds += hop.odds;
        }
    }
    return odds;
}

int NumberLine::sidesThatGainLevel() const
{
    return (oddsOfLevel() * Fraction(sides.value_or(0), 1)).numerator();
}

NumberLine numberLineOf(const Results& results, const std::optional<Event>& event)
{
    constexpr std::size_t longestTrail = 16;
    const Game& game = results.game();
    const Monster& now = results.monster();
    NumberLine line{.now = now, .trail = trailOf(results, longestTrail)};
    if (!event || now.dead) {
        return line;
    }
    line.sides = sidesOfOnlyDie(now, *event, game);
    if (std::holds_alternative<event::Kill>(*event)) {
        line.threshold = thresholdOf(now, game).value;
        line.addsTheRoll = game.rules.growth.kind == GrowthKind::Rolls && line.sides;
        line.isAtCap = !killsGiveALevel(now, game);
    }
    const auto placeOf = [](const Monster& monster) {
        return std::tuple(monster.dead, monster.level, monster.maxHp);
    };
    for (const RollOption& option : rollOptionsOf(now, *event, game)) {
        if (line.hops.empty() || placeOf(line.hops.back().result) != placeOf(option.result)) {
            line.hops.push_back({option.total, option.result, {}, gainsLevel(now, option.result)});
        }
        NumberLine::Hop& hop = line.hops.back();
        hop.faces = hop.faces.including(option.total.min).including(option.total.max);
        hop.odds += option.odds;
    }
    return line;
}

} // namespace grownups
