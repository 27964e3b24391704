#pragma once

#include "core/growth/trail.h"

namespace grownups {

/// The monster on its maximum HP, with the rolls that brought it there and those that may follow.
struct NumberLine {
    /// The rolls that all have one result.
    struct Hop {
        Range faces;
        Monster result;
        Fraction odds;
        bool gainsLevel = false;

        bool operator==(const Hop&) const = default;
    };

    Monster now;
    std::vector<PastRoll> trail;
    std::vector<Hop> hops;        ///< The lowest roll first. Empty if there is nobody to kill.
    std::optional<int> threshold; ///< Only kills have one.
    std::optional<int> sides;     ///< Only where one die decides.
    bool addsTheRoll = false;     ///< The HP rise by the roll itself, unless it is cut off.
    bool isAtCap = false;

    Fraction oddsOfLevel() const;
    /// How many sides of its one die bring a level.
    int sidesThatGainLevel() const;
    bool operator==(const NumberLine&) const = default;
};

/// `event` is the next one, with its victim's level in this game.
NumberLine numberLineOf(const Results& results, const std::optional<Event>& event);

} // namespace grownups
