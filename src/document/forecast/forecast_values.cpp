#include "document/forecast/forecast_values.h"

#include "document/document.h"

#include <cmath>

namespace grownups {

namespace {

template <class Detail = std::monostate>
ForecastRequest<Detail> requestOf(const Document& document, Detail detail = {})
{
    return {document.results().overview, document.forecastQuery(), detail};
}

SweepRequest sweepRequestOf(const Document& document)
{
    const Scenario& scenario = document.scenario();
    return {document.view().sweepInput, scenario.victims.source, document.place(),
            document.results().inspected};
}

PlanInputs planInputsOf(const Document& document)
{
    const Scenario& all = document.scenario();
    return {document.sharedResults(),
            {.game = all.game,
             .edits = all.edits,
             .victims = all.victims,
             .place = document.place(),
             .forecast = all.forecast},
            document.forecasts().plans.latest()};
}

PlanRequest planRequestOf(const Document& document)
{
    const Scenario& scenario = document.scenario();
    return {scenario.forecast.plan, document.place().heroLevel};
}

std::monostate noDetailOf(const Document& /*document*/)
{
    return {};
}

int killCountOf(const Document& document)
{
    return document.scenario().forecast.kills;
}

ChainRequest walkRequestOf(const Document& document)
{
    constexpr std::size_t longestWalk = 30;
    return {ChainSpan::OneLevel, trailOf(document.results(), longestWalk)};
}

ChainRequest chainRequestOf(const Document& document)
{
    ChainRequest request = walkRequestOf(document);
    if (document.scenario().forecast.target.kind != TargetKind::NextLevel) {
        request.span = ChainSpan::TwoLevels;
    }
    return request;
}

ChainWindow chainFor(const ForecastRequest<ChainRequest>& in, const Progress& /*progress*/)
{
    return chainWindowOf(in.query, in.overview->game, in.detail);
}

KillsToGoal killsFor(const ForecastRequest<>& in, const Progress& progress)
{
    const Game& game = in.overview->game;
    return killsTo(in.query.goalIn(game), in.query.start, in.query.prey, game, progress);
}

Trajectory trajectoryFor(const ForecastRequest<int>& in, const Progress& progress)
{
    return trajectoryOf(in.query.start, in.detail, in.query.prey, in.overview->game, progress);
}

OddsAfterKills oddsAfterFor(const ForecastRequest<int>& in, const Progress& progress)
{
    return oddsAfterKills(in.detail, in.query.start, in.query.prey, in.overview->game, progress);
}

Sweep sweepFor(const ForecastRequest<SweepRequest>& in, const Progress& progress)
{
    return sweepOf(in.detail, in.query, in.overview->game, progress);
}

PlanOutcome outcomeFor(const ForecastRequest<PlanRequest>& in, const Progress& progress)
{
    const Game& game = in.overview->game;
    const PlanSetting setting{in.query.prey, in.detail.heroLevel, in.query.goalIn(game)};
    return outcomeOf(in.detail.plan, in.query.start, setting, game, progress);
}

double meanOrEndless(const ForecastQuery& query, const PossibleStates& start, const Prey& prey,
                     const Game& game, const Progress& progress)
{
    const KillsToGoal forecast =
        killsTo(query.goalIn(game), start, prey, game, progress, Tails::Likely);
    return forecast.path.arrives() ? forecast.meanKills : HUGE_VAL;
}

/// The level of a victim whose die has twice the sides.
int doubleDieLevelOf(const Document& document)
{
    return 2 * levelOf(document.scenario().victims.one, document.finder()) + 1;
}

std::optional<double> doubleDieMeanFor(const ForecastRequest<int>& in, const Progress& progress)
{
    const Game& game = in.overview->game;
    if (game.rules.growth.kind != GrowthKind::Rolls || !levelRange.contains(in.detail)) {
        return std::nullopt;
    }
    return meanOrEndless(in.query, in.query.start, {VictimMix::ofLevel(in.detail)}, game, progress);
}

PossibleStates earlierStatesOf(const Document& document)
{
    return document.results().statesBeforeEntry();
}

double earlierMeanFor(const ForecastRequest<PossibleStates>& in, const Progress& progress)
{
    return meanOrEndless(in.query, in.detail, in.query.prey, in.overview->game, progress);
}

template <class Detail, class Output>
Derived<ForecastRequest<Detail>, Output>
editedValue(Document& document, Detail (*detailOf)(const Document&),
            Output (*compute)(const ForecastRequest<Detail>&, const Progress&))
{
    return {DerivedValue::Cost::MayBeSlow,
            [&document, detailOf] { return requestOf(document, detailOf(document)); }, compute,
            &document};
}

template <class Detail, class Output>
Unedited<Detail, Output> uneditedValue(Document& document, Detail (*detailOf)(const Document&),
                                       Output (*compute)(const ForecastRequest<Detail>&,
                                                         const Progress&))
{
    using Request = std::optional<ForecastRequest<Detail>>;
    const auto select = [&document, detailOf] {
        Request request;
        if (const std::optional<ForecastQuery> query = document.uneditedForecastQuery()) {
            request = {document.uneditedResults()->overview, *query, detailOf(document)};
        }
        return std::optional<Request>(std::in_place, std::move(request));
    };
    return {DerivedValue::Cost::MayBeSlow, select,
            [compute](const Request& request, const Progress& progress) {
                return request ? std::optional(compute(*request, progress)) : std::nullopt;
            },
            &document};
}

} // namespace

using enum DerivedValue::Cost;

ForecastValues::ForecastValues(Document& document)
    : uneditedKillsToGoal(uneditedValue(document, noDetailOf, killsFor)),
      uneditedTrajectory(uneditedValue(document, killCountOf, trajectoryFor)),
      uneditedAfterKills(uneditedValue(document, killCountOf, oddsAfterFor)),
      uneditedSweep(uneditedValue(document, sweepRequestOf, sweepFor)),
      uneditedPlan(uneditedValue(document, planRequestOf, outcomeFor)),
      killsToGoal(editedValue(document, noDetailOf, killsFor)),
      trajectory(editedValue(document, killCountOf, trajectoryFor)),
      afterKills(editedValue(document, killCountOf, oddsAfterFor)),
      sweep(editedValue(document, sweepRequestOf, sweepFor)),
      chain(editedValue(document, chainRequestOf, chainFor)),
      walk(editedValue(document, walkRequestOf, chainFor)),
      sample(
          MayBeSlow,
          [this, &document] {
              const SampleRequest request{document.scenario().forecast.runs,
                                          document.scenario().seed, document.scenario().experiment};
              return killsToGoal.isCurrent() ? std::optional(requestOf(document, request))
                                             : std::nullopt;
          },
          [](const ForecastRequest<SampleRequest>& in, const Progress& progress) {
              return sampleOf(in.detail.runs,
                              luckOfExperiment(in.detail.seed, Luck::Samples, in.detail.experiment),
                              in.query, in.overview->game, progress);
          },
          &document),
      plans(
          MayBeSlow, [&document] { return planInputsOf(document); },
          [&catalog = document.catalog()](const PlanInputs& in, const Progress& progress) {
              return comparePlans(catalog, in.scenario, *in.results,
                                  in.previous ? std::span(*in.previous)
                                              : std::span<const ComparedPlan>(),
                                  progress);
          },
          &document),
      meanWithDoubleDie(editedValue(document, doubleDieLevelOf, doubleDieMeanFor)),
      meanBeforeEntry(editedValue(document, earlierStatesOf, earlierMeanFor))
{
    sample.dependOn(killsToGoal);
}

} // namespace grownups
