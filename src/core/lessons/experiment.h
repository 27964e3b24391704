#pragma once

#include "core/lessons/lesson.h"

namespace grownups {

/// What a slide does with chance, when its button or a clicker is pressed.
enum class Experiment : std::uint8_t {
    Events,   ///< The monster's next event is played.
    Tries,    ///< It is tried, and the monster stays as it is.
    Runs,     ///< Whole runs to the target are simulated.
    Turns,    ///< The colony goes on.
    Encounter ///< One gremlin's event is rolled again.
};

/// It follows from the slide's controls.
std::optional<Experiment> experimentOf(const Slide& slide);

/// Nothing if the slide sets none.
std::optional<Range> limitsOf(Control control, const Slide& slide);

/// Whether the slide begins with something already rolled, which its words may speak of.
bool beginsWithLuck(const Slide& slide);

/// Gives whatever is rolled from now on other luck, by a number that the caller has drawn. A
/// history keeps its own.
void changeLuck(Scenario& scenario, std::uint32_t drawn);

} // namespace grownups
