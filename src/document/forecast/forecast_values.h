#pragma once

#include "core/forecast/chain_window.h"
#include "core/forecast/comparison.h"
#include "core/forecast/kills_to_goal.h"
#include "core/forecast/sampling.h"
#include "core/forecast/sweep.h"
#include "core/forecast/trajectory.h"
#include "document/derived.h"

namespace grownups {

class Document;

/// The monster, its victims and its target in one game, with whatever else one view asks.
template <class Detail = std::monostate>
struct ForecastRequest {
    std::shared_ptr<const GameOverview> overview;
    ForecastQuery query;
    Detail detail{};

    bool operator==(const ForecastRequest&) const = default;
};

struct SampleRequest {
    int runs = 0;
    std::uint32_t seed = 0;
    std::uint32_t experiment = 0;

    bool operator==(const SampleRequest&) const = default;
};

struct PlanInputs {
    std::shared_ptr<const Results> results;
    Scenario scenario;                                         ///< Only the parts that plans read.
    std::shared_ptr<const std::vector<ComparedPlan>> previous; ///< It only saves work.

    bool operator==(const PlanInputs& other) const
    {
        return results == other.results && scenario == other.scenario;
    }
};

struct PlanRequest {
    Plan plan;
    int heroLevel = 1;

    bool operator==(const PlanRequest&) const = default;
};

/// A forecast without the what-ifs. It holds nothing while there are none.
template <class Detail, class Output>
using Unedited = Derived<std::optional<ForecastRequest<Detail>>, std::optional<Output>>;

/// What the Forecast page, the inspector and slides derive from a document.
struct ForecastValues {
    explicit ForecastValues(Document& document);

    // These come first, so that a ghost is ready by the time that its chart is drawn.
    Unedited<std::monostate, KillsToGoal> uneditedKillsToGoal;
    Unedited<int, Trajectory> uneditedTrajectory;
    Unedited<int, OddsAfterKills> uneditedAfterKills;
    Unedited<SweepRequest, Sweep> uneditedSweep;
    Unedited<PlanRequest, PlanOutcome> uneditedPlan;

    Derived<ForecastRequest<>, KillsToGoal> killsToGoal;
    Derived<ForecastRequest<int>, Trajectory> trajectory;
    Derived<ForecastRequest<int>, OddsAfterKills> afterKills;
    Derived<ForecastRequest<SweepRequest>, Sweep> sweep;

    /// Two levels of the chain, or one if the next is the target.
    Derived<ForecastRequest<ChainRequest>, ChainWindow> chain;
    /// Always one level.
    Derived<ForecastRequest<ChainRequest>, ChainWindow> walk;
    /// It waits for `killsToGoal`, which it is shown against. When cancelled, it keeps the runs so
    /// far.
    Derived<ForecastRequest<SampleRequest>, Sample> sample;
    Derived<PlanInputs, std::vector<ComparedPlan>> plans;

    // For the figures of slides. A mean is endless if the target may be missed.
    /// With a die of twice the sides. It holds nothing where there is no such die.
    Derived<ForecastRequest<int>, std::optional<double>> meanWithDoubleDie;
    /// From the states before the selected entry of a followed pet.
    Derived<ForecastRequest<PossibleStates>, double> meanBeforeEntry;
};

} // namespace grownups
