#pragma once

#include "core/games/game_edits.h"
#include "core/growth/birth.h"
#include "core/growth/possible_states.h"
#include "core/species/species_ref.h"

namespace grownups {

inline constexpr Range killsRange{0, 10'000};
inline constexpr Range magicCountRange{0, 50};
inline constexpr Range victimWeightRange{0, 1000};
inline constexpr Range runsRange{0, 1'000'000};
inline constexpr std::size_t mostListedVictims = 20;
inline constexpr std::size_t mostPlanSteps = 8;
inline constexpr std::size_t mostPinnedPlans = 4;

enum class VictimSource : std::uint8_t { Level, List, Floor };
template <>
inline constexpr auto enumWords<VictimSource> =
    std::to_array<std::string_view>({"level", "list", "floor"});

struct WeightedVictim {
    Victim victim;
    int weight = 1;

    bool operator==(const WeightedVictim&) const = default;
};

/// Whom the monster kills, in events and in forecasts alike.
struct Victims {
    VictimSource source = VictimSource::Level;
    Victim one; ///< The victim when all are of one level.
    std::vector<WeightedVictim> list{{{0, {}}, 1}, {{1, {}}, 2}, {{3, {}}, 1}};
    bool petOnly = false;

    bool operator==(const Victims&) const = default;
};

enum class TargetKind : std::uint8_t { NextLevel, NextForm, Cap, Level, Form };
template <>
inline constexpr auto enumWords<TargetKind> =
    std::to_array<std::string_view>({"next-level", "next-form", "cap", "level", "form"});

/// What the user is waiting for. With no next form, or no such form in this game, it is the cap.
struct Target {
    TargetKind kind = TargetKind::NextForm;
    int level = 6;
    std::optional<SpeciesRef> form;

    bool operator==(const Target&) const = default;
};

/// A target, made definite for one monster.
struct Goal {
    int level = 0;
    std::optional<SpeciesId> form;
    bool isCap = false;

    bool isMetBy(const Monster& monster) const
    {
        return !monster.dead && monster.level >= level && (!form || monster.species == *form);
    }

    bool operator==(const Goal&) const = default;
};

/// When a step of a plan ends.
enum class Until : std::uint8_t { Count, NextForm, Cap, Level, Target };
template <>
inline constexpr auto enumWords<Until> =
    std::to_array<std::string_view>({"count", "next-form", "cap", "level", "target"});

/// Any event can be repeated a number of times. Only kills can go on to a goal.
struct StepKind {
    EventKind event = eventKind<event::Kill>;
    Until until = Until::Count;

    bool operator==(const StepKind&) const = default;
};

template <class AnEvent>
inline constexpr StepKind stepOf{eventKind<AnEvent>};

constexpr StepKind killsUntil(Until until)
{
    return {.until = until};
}

inline std::vector<StepKind> allStepKinds()
{
    std::vector<StepKind> kinds;
    for (const EventKind kind : allOf<EventKind>()) {
        for (const Until until : allOf<Until>()) {
            if (until == Until::Count || kind == eventKind<event::Kill>) {
                kinds.push_back({kind, until});
            }
        }
    }
    return kinds;
}

enum class StepVictims : std::uint8_t { Usual, Level, Depth };
template <>
inline constexpr auto enumWords<StepVictims> =
    std::to_array<std::string_view>({"usual", "level", "depth"});

struct PlanStep {
    StepKind kind = killsUntil(Until::Cap);
    int count = 1; ///< Of events, or the level to reach.
    StepVictims victims = StepVictims::Usual;
    int victimLevel = 2;
    int depth = 3;

    bool isKills() const { return kind.event == eventKind<event::Kill>; }
    bool hasCount() const { return kind.until == Until::Count || kind.until == Until::Level; }
    Range countRange() const
    {
        if (kind == killsUntil(Until::Level)) {
            return levelRange;
        }
        return isKills() ? killsRange : magicCountRange;
    }
    bool operator==(const PlanStep&) const = default;
};

using Plan = std::vector<PlanStep>;

inline bool usesTarget(const Plan& plan)
{
    return std::ranges::count(plan, killsUntil(Until::Target), &PlanStep::kind) > 0;
}

/// What a plan takes from the scenario around it.
struct PlanSurroundings {
    Victims victims;
    Birthplace place;

    bool operator==(const PlanSurroundings&) const = default;
};

/// It keeps its monster, game, edits and target as they were when it was pinned.
struct PinnedPlan {
    std::string name;
    GameId game;
    PossibleStates start;
    Plan plan;
    GameEdits edits;
    Goal target; ///< Set only if a step uses it.
    /// Without its own it follows the scenario's, so that two plans are compared on the same
    /// victims.
    std::optional<PlanSurroundings> surroundings;

    bool operator==(const PinnedPlan&) const = default;
};

struct ForecastInputs {
    Target target;
    int kills = 10;
    int runs = 0;
    Plan plan{PlanStep{}};
    std::vector<PinnedPlan> pinned;

    bool operator==(const ForecastInputs&) const = default;
};

// Where the user is looking on the Forecast page.

enum class ForecastTab : std::uint8_t { HowLong, OverTime, Chain, Plans };
template <>
inline constexpr auto enumWords<ForecastTab> =
    std::to_array<std::string_view>({"how-long", "over-time", "chain", "plans"});

enum class HowLongView : std::uint8_t { Chances, Simulation, Sweep };
template <>
inline constexpr auto enumWords<HowLongView> =
    std::to_array<std::string_view>({"chances", "simulation", "sweep"});

enum class OverTimeView : std::uint8_t { Curves, AfterKills };
template <>
inline constexpr auto enumWords<OverTimeView> =
    std::to_array<std::string_view>({"curves", "after-kills"});

enum class Tally : std::uint8_t { Exactly, AtMost, AtLeast };
template <>
inline constexpr auto enumWords<Tally> =
    std::to_array<std::string_view>({"exactly", "at-most", "at-least"});

enum class SweepInput : std::uint8_t { VictimLevel, Depth, StartingHp, BaseLevel };
template <>
inline constexpr auto enumWords<SweepInput> =
    std::to_array<std::string_view>({"victim-level", "depth", "starting-hp", "base-level"});

} // namespace grownups
