#pragma once

#include "core/scenario/view_state.h"

namespace grownups {

// clang-format off
/// Names an exhibit: a picture that pages, slides and export can all show.
enum class ExhibitId : std::uint8_t {
    Family, Thresholds, Caps, KillsToGoal, HpOverTime, LevelsAfter, Sweep, Sampled, RunningMean,
    Chain, Sizes, Verdicts, Tree, Population, ColonyHp, Light, Yield, Encounter, Theft, Plans,
    Boldness, PlanTable, PeacefulPeople, Map, Cards, LevelOverTime, FormsAfter, Experience,
    Variants, Table, BaseAndCap, Comparison, Check, Wiki, GremlinFacts, TheftOdds,
    NumberLine, Faces, Walk, Loads, PetOdds,
    Foes, Duel, DuelByLevel, WatchedDuel, Polymorph, Keepers, Farm, FarmCorpses, FarmExperience,
    Clearing, Legion,
};
template <>
inline constexpr auto enumWords<ExhibitId> = std::to_array<std::string_view>({
    "family", "thresholds", "caps", "wait", "over-time", "after", "sweep", "sampled",
    "running-mean", "chain", "sizes", "verdicts", "tree", "population", "colony-hp", "light",
    "yield", "encounter", "theft", "plans", "fights",
    "plan-table", "fights-table",
    "map", "graph", "level-over-time", "forms-after", "experience", "variants", "table",
    "base-and-cap", "comparison", "check", "wiki", "gremlin-facts", "theft-odds",
    "number-line", "faces", "walk", "loads", "pet-odds",
    "foes", "duel", "duel-by-level", "watched-duel", "polymorph", "keepers", "farm", "farm-corpses",
    "farm-experience", "clearing", "legion",
});
static_assert(endsAt(ExhibitId::Legion));

/// What the teacher can work on a slide.
enum class Control : std::uint8_t {
    Dice, Runs, VictimLevel, Level, MaxHp, BaseLevel, Size, Weight, Load, Kills, GremlinHp, Pool,
    Healing, Prey, Turn, Encounter, Hour, Hits, Tries, Sides, Depth, HeroLevel, KillsSeen,
    StartHp, Conflict, Harvest,
};
template <>
inline constexpr auto enumWords<Control> = std::to_array<std::string_view>({
    "dice", "runs", "victim-level", "level", "max-hp", "base-level", "size", "weight", "load",
    "kills", "gremlin-hp", "pool", "healing", "prey", "turn", "encounter", "hour", "hits",
    "tries", "sides", "depth", "hero-level", "kills-seen", "start-hp", "conflict", "harvest",
});
static_assert(endsAt(Control::Harvest));
// clang-format on

enum class SlideKind : std::uint8_t { Picture, Text, Title };
template <>
inline constexpr auto enumWords<SlideKind> =
    std::to_array<std::string_view>({"picture", "text", "title"});

/// What of its picture a question keeps back until the answer is revealed.
enum class Hidden : std::uint8_t { Picture, AnswersPart, Nothing };
template <>
inline constexpr auto enumWords<Hidden> =
    std::to_array<std::string_view>({"picture", "answers-part", "nothing"});

inline constexpr std::size_t mostSlides = 200;
inline constexpr int longestSlideText = 2000;
inline constexpr int longestLessonTitle = 200;
inline constexpr std::size_t mostPresses = 20;
inline constexpr Range pressSizeRange{1, 10'000};
inline constexpr Range limitRange{0, 100'000};
inline constexpr Range ageRange{0, 99};
inline constexpr Range minutesRange{0, 600};

/// In its texts, braces hold figures and conditions, which text/lessons/live_words.h fills in.
struct Slide {
    Scenario scenario;
    ViewState view;
    ExhibitId exhibit = ExhibitId::Family;
    EnumSet<Control> controls;
    std::string title;
    std::string caption;
    std::string question;
    std::string answer;
    std::string notes;
    SlideKind kind = SlideKind::Picture;
    Hidden hidden = Hidden::Picture;
    /// How far a control may be moved, on the slide and from one worksheet to the next.
    std::map<Control, Range> limits;
    /// How many rolls, runs or turns each press of a clicker makes, before it goes on.
    std::vector<int> presses;

    bool asks() const { return !question.empty(); }
    bool operator==(const Slide&) const = default;
};

inline constexpr std::array slideTexts{&Slide::title, &Slide::caption, &Slide::question,
                                       &Slide::answer, &Slide::notes};

using Slides = SharedList<Slide, 1>;

struct Lesson {
    Slides slides;
    std::string title;
    std::string summary;
    int fromAge = 0; ///< 0 if it does not say.
    int minutes = 0; ///< 0 if it does not say.

    bool operator==(const Lesson&) const = default;
};

} // namespace grownups
