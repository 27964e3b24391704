#pragma once

#include "core/scenario/view_state.h"

namespace grownups {

// clang-format off
/// Names an exhibit: a picture that pages, slides and export can all show.
enum class ExhibitId : std::uint8_t {
    Family, Thresholds, Caps, KillsToGoal, HpOverTime, LevelsAfter, Sweep, Sampled, RunningMean,
    Chain, Sizes, Verdicts, Tree, Population, ColonyHp, Light, Yield, Encounter, Theft, Plans,
    Fights, PlanTable, FightsTable, Map, Cards, LevelOverTime, FormsAfter, Experience, Variants,
    Table, BaseAndCap, Comparison, Check, Wiki, GremlinFacts, TheftOdds,
};
template <>
inline constexpr auto enumWords<ExhibitId> = std::to_array<std::string_view>({
    "family", "thresholds", "caps", "wait", "over-time", "after", "sweep", "sampled",
    "running-mean", "chain", "sizes", "verdicts", "tree", "population", "colony-hp", "light",
    "yield", "encounter", "theft", "plans", "fights",
    "plan-table", "fights-table",
    "map", "graph", "level-over-time", "forms-after", "experience", "variants", "table",
    "base-and-cap", "comparison", "check", "wiki", "gremlin-facts", "theft-odds",
});
static_assert(endsAt(ExhibitId::TheftOdds));

/// What the teacher can work on a slide.
enum class Control : std::uint8_t {
    Dice, Runs, VictimLevel, Level, MaxHp, BaseLevel, Size, Weight, Load, Kills, GremlinHp, Pool,
    Healing, Prey, Turn, Encounter, Hour, Hits,
};
template <>
inline constexpr auto enumWords<Control> = std::to_array<std::string_view>({
    "dice", "runs", "victim-level", "level", "max-hp", "base-level", "size", "weight", "load",
    "kills", "gremlin-hp", "pool", "healing", "prey", "turn", "encounter", "hour", "hits",
});
static_assert(endsAt(Control::Hits));
// clang-format on

inline constexpr std::size_t mostSlides = 200;
inline constexpr int longestSlideText = 2000;

/// In its texts, a word in braces such as {mean} stands for a figure of the moment.
struct Slide {
    Scenario scenario;
    ViewState view;
    ExhibitId exhibit = ExhibitId::Family;
    EnumSet<Control> controls;
    std::string title;
    std::string caption;
    std::string question; ///< If set, the view and the answer are hidden until they are revealed.
    std::string answer;
    std::string notes;

    bool operator==(const Slide&) const = default;
};

using Slides = SharedList<Slide, 1>;

} // namespace grownups
