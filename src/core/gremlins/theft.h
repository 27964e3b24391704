#pragma once

#include "core/gremlins/inputs.h"
#include "core/odds/fraction.h"

namespace grownups {

/// Why a hit never takes effect.
enum class TheftObstacle : std::uint8_t { NoSuchAttack, Cancelled, Daytime, Night };

/// What a hit that takes effect does.
enum class TheftEffect : std::uint8_t { Steals, Cancels, Destroys, RevertsHero, KillsHero };

struct TheftOutcome {
    std::optional<Intrinsic> lost;
    double probability = 0;
    std::optional<Fraction> odds; ///< None where 64 bits cannot hold them.
};

inline constexpr Fraction oddsOfTheft{1, 10};
inline constexpr int firstHourOfNight = 22;
inline constexpr int lastHourOfNight = 5;

std::optional<TheftObstacle> obstacleToTheft(const TheftInputs& inputs, const Species& thief,
                                             const GremlinRules& rules);
TheftEffect effectOn(TheftTarget target, const GremlinRules& rules);
/// Whether a hit can take an intrinsic.
bool canSteal(const TheftInputs& inputs, const Species& thief, const GremlinRules& rules);

/// What each face of the die takes.
std::vector<std::optional<Intrinsic>> lossByFace(EnumSet<Intrinsic> has, const GremlinRules& rules);
/// What a theft that takes effect is taking, in the list's order and with nothing last.
std::vector<TheftOutcome> theftOutcomes(EnumSet<Intrinsic> has, const GremlinRules& rules);
/// The chance of being robbed of an intrinsic, or of part of it, within some hits that can take
/// effect.
double oddsOfLosing(Intrinsic intrinsic, int hits, EnumSet<Intrinsic> has,
                    const GremlinRules& rules);
/// One outcome of a theft, with its chance over several hits.
struct TheftOdds {
    TheftOutcome outcome;
    double inOneHit = 0;
    double inAllHits = 0;
};

std::vector<TheftOdds> theftOddsOf(const TheftInputs& inputs, const Species& thief,
                                   const GremlinRules& rules);

bool thiefGains(Intrinsic intrinsic, const GremlinRules& rules);

} // namespace grownups
