#pragma once

#include "core/scenario/timeline.h"

namespace grownups {

/// The form and the threshold that a monster has at one level.
struct Stair {
    SpeciesId form{};
    Sex sex = Sex::Male;
    Threshold threshold;

    int level() const { return threshold.level; }
    bool operator==(const Stair&) const = default;
};

/// A stair for each level from the lowest in the history: as it was up to `row`, as kills would
/// make it from there. A loop is followed to level 50, or a little past the monster.
std::vector<Stair> staircaseOf(const Timeline& timeline, std::size_t row, const Game& game);

/// How far the monster at `row` has come from taking its form to `goal`, from 0 to 1.
double progressOf(const Timeline& timeline, std::size_t row, const Monster& goal, const Game& game);

} // namespace grownups
