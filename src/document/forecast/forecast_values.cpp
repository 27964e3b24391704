#include "document/forecast/forecast_values.h"

#include "document/document.h"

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
    return {document.view().sweepInput, scenario.victims.source, scenario.place,
            document.results().inspected};
}

PlanInputs planInputsOf(const Document& document)
{
    const Scenario& all = document.scenario();
    return {document.sharedResults(),
            {.game = all.game,
             .edits = all.edits,
             .victims = all.victims,
             .wraithPetLimit = all.wraithPetLimit,
             .place = all.place,
             .forecast = all.forecast}};
}

} // namespace

using enum DerivedValue::Cost;

ForecastValues::ForecastValues(Document& document)
    : killsToGoal(
        MayBeSlow, [&document] { return requestOf(document); },
        [](const ForecastRequest<>& in, const Progress& progress) {
            const Game& game = in.overview->game;
            return killsTo(in.query.goalIn(game), in.query.start, in.query.prey, game, progress);
        },
        &document),
      trajectory(
          MayBeSlow,
          [&document] { return requestOf(document, document.scenario().forecast.kills); },
          [](const ForecastRequest<int>& in, const Progress& progress) {
              return trajectoryOf(in.query.start, in.detail, in.query.prey, in.overview->game,
                                  progress);
          },
          &document),
      afterKills(
          MayBeSlow,
          [&document] { return requestOf(document, document.scenario().forecast.kills); },
          [](const ForecastRequest<int>& in, const Progress& progress) {
              return oddsAfterKills(in.detail, in.query.start, in.query.prey, in.overview->game,
                                    progress);
          },
          &document),
      sweep(
          MayBeSlow, [&document] { return requestOf(document, sweepRequestOf(document)); },
          [](const ForecastRequest<SweepRequest>& in, const Progress& progress) {
              return sweepOf(in.detail, in.query, in.overview->game, progress);
          },
          &document),
      peacefulTargets(
          MayBeSlow, [&document] { return requestOf(document, document.scenario().place); },
          [&catalog = document.catalog()](const ForecastRequest<Birthplace>& in,
                                          const Progress& progress) {
              return peacefulTargetsOf(catalog, in.detail, in.query, in.overview->game, progress);
          },
          &document),
      chain(
          MayBeSlow, [&document] { return requestOf(document); },
          [](const ForecastRequest<>& in, const Progress&) {
              return chainWindowOf(in.query, in.overview->game);
          },
          &document),
      sample(
          MayBeSlow,
          [this, &document] {
              const SampleRequest request{document.scenario().forecast.runs,
                                          document.scenario().seed};
              return killsToGoal.isCurrent() ? std::optional(requestOf(document, request))
                                             : std::nullopt;
          },
          [](const ForecastRequest<SampleRequest>& in, const Progress& progress) {
              return sampleOf(in.detail.runs, luckFrom(in.detail.seed, Luck::Samples), in.query,
                              in.overview->game, progress);
          },
          &document),
      plans(
          MayBeSlow, [&document] { return planInputsOf(document); },
          [&catalog = document.catalog()](const PlanInputs& in, const Progress& progress) {
              return comparePlans(catalog, in.scenario, *in.results, progress);
          },
          &document)
{
    sample.dependOn(killsToGoal);
}

} // namespace grownups
