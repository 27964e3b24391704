#include "document/gremlins/gremlin_values.h"

#include "document/document.h"
#include "document/fights/fight_values.h"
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

GremlinValues::FarmRequest farmRequestOf(const Document& document)
{
    const Scenario& scenario = document.scenario();
    const ColonyInputs& colony = scenario.gremlins.colony;
    const ColonyInputs start{.founders = colony.founders,
                             .hp = colony.hp,
                             .maxHp = colony.maxHp,
                             .poolPercent = colony.poolPercent,
                             .extinct = colony.extinct,
                             .number = colony.number};
    return {{setupInputsOf(document), start, scenario.seed},
            scenario.gremlins.farm,
            document.place().heroLevel};
}

std::optional<FarmOutlook> farmFrom(const GremlinValues::FarmRequest& in,
                                    const GameCatalog& catalog, const Progress& progress)
{
    const FarmPlan plan{setupFrom(in.start.setup, catalog), in.start.colony, in.farm, in.heroLevel};
    const Random luck =
        luckFrom(in.start.seed, Luck::Farm).fork(static_cast<std::uint64_t>(plan.colony.number));
    return plan.setup.game->hasFights() ? std::optional(outlookOf(plan, luck, progress))
                                        : std::nullopt;
}

GremlinValues::Clearings clearingsFrom(const GremlinValues::ClearingRequest& in,
                                       const Progress& progress)
{
    const Colony& colony = in.turn->colony;
    const Game& game = *colony.setup().game;
    GremlinValues::Clearings clearings{in.turn};
    if (!game.hasFights() || colony.population() == 0 || colony.inputs().attitude == Attitude::Tame
        || in.pet.likeliest().dead) {
        return clearings;
    }
    std::vector<PossibleStates> pets{in.pet};
    std::ranges::copy(usualPets(game), std::back_inserter(pets));
    for (const PossibleStates& pet : pets) {
        clearings.byPet.push_back(clearingOf(
            pet, colony, in.heroLevel, partOf(progress, clearings.byPet.size(), pets.size())));
    }
    return clearings;
}

std::pair<std::shared_ptr<const GremlinValues::Turn>, Legion>
legionFrom(const GremlinValues::LegionRequest& in, const Progress& progress)
{
    const Colony& colony = in.turn->colony;
    const Random luck = luckFrom(in.turn->of->seed, Luck::Legion)
                            .fork(static_cast<std::uint64_t>(colony.inputs().number));
    return {in.turn, colony.setup().game->hasFights()
                         ? legionOf(colony, in.polymorph, in.kept, luck, progress)
                         : Legion()};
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
          &document),
      farm(
          MayBeSlow, [&document] { return farmRequestOf(document); },
          [&catalog = document.catalog()](const FarmRequest& in, const Progress& progress) {
              return farmFrom(in, catalog, progress);
          },
          &document),
      clearings(
          MayBeSlow,
          [this, &document] {
              return turn.isCurrent() ? std::optional(ClearingRequest{
                         turn.current(), clearingPetOf(document), document.place().heroLevel})
                                      : std::nullopt;
          },
          clearingsFrom, &document),
      legion(
          MayBeSlow,
          [this, &document] {
              const Polymorph polymorph{document.scenario().polymorph.source, document.place()};
              return turn.isCurrent() ? std::optional(
                         LegionRequest{turn.current(), polymorph, document.keptForms()})
                                      : std::nullopt;
          },
          legionFrom, &document)
{
    turn.dependOn(run);
    band.dependOn(run);
    clearings.dependOn(turn);
    legion.dependOn(turn);
    QObject::connect(&turn, &DerivedValue::changed, &turn, [this] {
        if (turn.isWatched() && turn.isCurrent()) {
            m_lastTurn = turn.current();
        }
    });
}

PossibleStates clearingPetOf(const Document& document)
{
    const GremlinInputs& inputs = document.scenario().gremlins;
    const std::optional<NamedSpecies> chosen =
        inputs.pet ? document.finder().find(*inputs.pet) : std::nullopt;
    if (!chosen) {
        return fighterIn(document.results());
    }
    const Game& game = document.results().game();
    return typicalMonster(game[chosen->id], game.rules, inputs.petLevel);
}

} // namespace grownups
