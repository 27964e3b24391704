#pragma once

#include "core/gremlins/inputs.h"
#include "core/odds/fraction.h"
#include "core/odds/random.h"

namespace grownups {

inline constexpr int glowSides = 5;
inline constexpr int flashSides = 4;
inline constexpr int sunswordSides = 8;
inline constexpr Range cameraReach{6, 13};

struct Light {
    LightSource source = LightSource::Zap;
    int charges = 1;
    bool withGlow = true; ///< A broken wand lights the room too, after its flash.
    int distance = 1;     ///< From a camera; 1 is adjacent.
};

struct LightTarget {
    int hp = 1;
    bool asleepOrBlind = false;
    bool isHero = false;
};

/// The damage that a light does: dice d sides + offset, and then a glow's d5.
struct LightDamage {
    int dice = 0;
    int sides = 1;
    int offset = 0;
    bool glow = false;
    int most = hpRange.max;
    bool dust = false; ///< It is destroyed, whatever its HP.
    bool blinds = false;
    /// Set for a camera whose reach is rolled. Its one die then depends on the reach that is left.
    std::optional<int> distance;

    bool isNone() const { return dice == 0 && !glow && !dust; }
};

enum class Cry : std::uint8_t { None, Pain, Agony };

struct LightOutcome {
    int hp = 0; ///< 0 is dead.
    Cry cry = Cry::None;
    Fraction odds;
};

/// A sword reaches one gremlin, and any other light all of them.
constexpr bool strikesOnlyOne(LightSource source)
{
    return source == LightSource::Sunsword;
}

LightDamage damageOf(const Light& light, const LightTarget& target, const Species& species,
                     const GremlinRules& rules);
/// The least HP left first. Outcomes that differ only in their cry are kept apart.
std::vector<LightOutcome> outcomesOf(const LightDamage& damage, int hp);
/// The odds of each number of HP left.
std::vector<std::pair<int, Fraction>> hpLeftBy(const LightDamage& damage, int hp);

/// The outcome that a piece of luck falls on.
template <class Outcome>
std::size_t pick(const std::vector<Outcome>& outcomes, Random luck)
{
    double left = luck.uniform();
    std::size_t index = 0;
    while (index + 1 < outcomes.size() && (left -= outcomes[index].odds.toDouble()) > 0) {
        ++index;
    }
    return index;
}

} // namespace grownups
