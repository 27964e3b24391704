#pragma once

#include "core/forecast/chain_window.h"
#include "core/forecast/comparison.h"
#include "core/forecast/peaceful_targets.h"
#include "core/forecast/sampling.h"
#include "core/forecast/sweep.h"
#include "core/forecast/trajectory.h"
#include "document/derived.h"

namespace grownups {

class Document;

/// What the Forecast page, the inspector and slides derive from a document.
struct ForecastValues {
    explicit ForecastValues(Document& document);

    /// The monster, its victims and its target in one game, with whatever else one view asks.
    template <class Detail = std::monostate>
    struct Inputs {
        std::shared_ptr<const GameOverview> overview;
        ForecastQuery query;
        Detail detail{};

        bool operator==(const Inputs&) const = default;
    };

    struct SampleRequest {
        int runs = 0;
        std::uint32_t seed = 0;

        bool operator==(const SampleRequest&) const = default;
    };

    struct PlanInputs {
        std::shared_ptr<const Results> results;
        Scenario scenario; ///< Only the parts that plans read.

        bool operator==(const PlanInputs&) const = default;
    };

    Derived<Inputs<>, KillsToGoal> killsToGoal;
    Derived<Inputs<int>, Trajectory> trajectory;
    Derived<Inputs<int>, OddsAfterKills> afterKills;
    Derived<Inputs<SweepRequest>, Sweep> sweep;
    Derived<Inputs<Birthplace>, std::vector<PeacefulTarget>> peacefulTargets;
    Derived<Inputs<>, ChainWindow> chain;
    /// It waits for `killsToGoal`, which it is shown against. When cancelled, it keeps the runs so
    /// far.
    Derived<Inputs<SampleRequest>, Sample> sample;
    Derived<PlanInputs, std::vector<ComparedPlan>> plans;
};

} // namespace grownups
