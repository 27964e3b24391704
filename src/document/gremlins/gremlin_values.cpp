#include "document/gremlins/gremlin_values.h"

#include "document/document.h"
#include "text/gremlins/gremlin_facts.h"

namespace grownups {

namespace {

GremlinValues::SetupInputs setupInputsOf(const Document& document)
{
    const Scenario& scenario = document.scenario();
    return {document.results().overview, scenario.edits, scenario.gremlins.ownGame,
            scenario.gremlins.species};
}

GremlinSetup setupFrom(const GremlinValues::SetupInputs& in, const GameCatalog& catalog)
{
    const Scenario scenario{.game = in.overview->game.id,
                            .edits = in.edits,
                            .gremlins = {.ownGame = in.ownGame, .species = in.species}};
    return GremlinSetup::of(catalog, scenario, in.overview);
}

GremlinValues::Run runFrom(const GremlinValues::RunInputs& in, const GameCatalog& catalog,
                           const Progress& progress)
{
    const Colony start(setupFrom(in.setup, catalog), in.colony,
                       luckOfColony(in.seed, in.colony.number));
    return {ColonyRun(start, progress),
            hasExactMean(start) ? meanPopulation(start) : std::vector<double>(), in.seed};
}

} // namespace

using enum DerivedValue::Cost;

GremlinValues::GremlinValues(Document& document)
    : setup(
        WithinAFrame, [&document] { return setupInputsOf(document); },
        [&catalog = document.catalog()](const SetupInputs& in, const Progress&) {
            return setupFrom(in, catalog);
        },
        &document),
      run(
          MayBeSlow,
          [&document] {
              return RunInputs{setupInputsOf(document), document.scenario().gremlins.colony,
                               document.scenario().seed};
          },
          [&catalog = document.catalog()](const RunInputs& in, const Progress& progress) {
              return runFrom(in, catalog, progress);
          },
          &document),
      turn(
          MayBeSlow,
          [this, &document] {
              const std::shared_ptr<const Run> whole = run.current();
              return whole
                         ? std::optional(TurnInputs{whole, document.view().colonyTurn, m_lastTurn})
                         : std::nullopt;
          },
          [](const TurnInputs& in, const Progress& progress) {
              const Colony* near = in.last && in.last->of == in.run ? &in.last->colony : nullptr;
              return Turn{in.run, in.run->run.at(in.turn, near, progress)};
          },
          &document),
      band(
          MayBeSlow,
          [this] { return run.isCurrent() ? std::optional(run.current()) : std::nullopt; },
          [](const std::shared_ptr<const Run>& in, const Progress& progress) {
              return in->exactMean.empty() ? sampleBand(
                         in->run.start(), luckFrom(in->seed, Luck::OtherColonies), progress)
                                           : PopulationBand();
          },
          &document),
      theft(
          MayBeSlow,
          [this, &document] {
              return std::pair(setup.current(), document.scenario().gremlins.theft);
          },
          [](const auto& in, const Progress&) {
              return theftOddsOf(in.second, in.first->species(), in.first->rules());
          },
          &document),
      games(
          MayBeSlow, text::currentLanguage,
          [&catalog = document.catalog()](Language, const Progress& progress) {
              return text::GremlinFacts::inEachGame(catalog, progress);
          },
          &document)
{
    turn.dependOn(run);
    band.dependOn(run);
    QObject::connect(&turn, &DerivedValue::changed, &turn, [this] {
        if (turn.isWatched() && turn.isCurrent()) {
            m_lastTurn = turn.current();
        }
    });
}

} // namespace grownups
