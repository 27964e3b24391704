#include "document/fights/fight_values.h"

#include "document/document.h"

namespace grownups {

namespace {

bool canFight(const PossibleStates& pet, const Game& game)
{
    return game.hasFights() && !pet.likeliest().dead;
}

FightValues::Floor floorFor(const FightValues::FloorInputs& in, const Progress& progress)
{
    const Game& game = in.overview->game;
    return {in.overview, canFight(in.pet, game) ? floorFoesOf(in.pet, in.petGear, in.place, game,
                                                              tablePrecision, progress)
                                                : FloorFoes()};
}

FightValues::SolvedDuel duelFor(const FightValues::DuelInputs& in, const Progress& progress)
{
    FightValues::SolvedDuel solved{in};
    if (in.matchup) {
        solved.odds = oddsOf(*in.matchup, in.game(), {}, progress);
        if (solved.odds.neverStarts == 1) {
            solved.refusal =
                refusalOf(*in.matchup, stagesOf(in.matchup->pet.likeliest(), in.game()), in.game());
        }
    }
    return solved;
}

std::vector<StageOdds> stagesFor(const FightValues::DuelInputs& in, const Progress& progress)
{
    return in.matchup ? oddsByStage(*in.matchup, in.game(), progress) : std::vector<StageOdds>();
}

FightValues::Watched watchedFor(const FightValues::WatchInputs& in, const Progress& /*progress*/)
{
    FightValues::Watched watched{in.duel.overview};
    if (in.duel.matchup && in.number > 0) {
        watched.duel =
            watchDuel(*in.duel.matchup, in.duel.game(),
                      luckFrom(in.seed, Luck::Duel).fork(static_cast<std::uint64_t>(in.number)));
    }
    return watched;
}

} // namespace

using enum DerivedValue::Cost;

FightValues::FightValues(Document& document)
    : floor(
        MayBeSlow,
        [&document] {
            return FloorInputs{document.results().overview, fighterIn(document.results()),
                               document.scenario().fights.petGear, document.place()};
        },
        floorFor, &document),
      duel(
          MayBeSlow, [this] { return duelInputs(); }, duelFor, &document),
      stages(
          MayBeSlow, [this] { return duelInputs(); }, stagesFor, &document),
      watched(
          MayBeSlow,
          [this, &document] {
              const std::optional<DuelInputs> inputs = duelInputs();
              return inputs ? std::optional(WatchInputs{*inputs, document.scenario().seed,
                                                        document.scenario().fights.watched})
                            : std::nullopt;
          },
          watchedFor, &document),
      peacefulTargets(
          MayBeSlow,
          [&document] {
              return ForecastRequest<Birthplace>{document.results().overview,
                                                 document.forecastQuery(), document.place()};
          },
          [&catalog = document.catalog()](const ForecastRequest<Birthplace>& in,
                                          const Progress& progress) {
              return peacefulTargetsOf(catalog, in.detail, in.query, in.overview->game, progress);
          },
          &document),
      m_document(document)
{
    for (DerivedValue* value : std::initializer_list<DerivedValue*>{&duel, &stages, &watched}) {
        value->dependOn(floor, [this] { return !chosenFoe(); });
    }
}

std::optional<Matchup> FightValues::matchup() const
{
    const PossibleStates pet = fighterIn(m_document.results());
    const FightInputs& inputs = m_document.scenario().fights;
    const std::optional<SpeciesId> chosen = chosenFoe();
    const bool hasStandIn = m_mostDangerous && m_mostDangerous->game == m_document.scenario().game
                            && m_document.results().game().bestiary.contains(m_mostDangerous->id);
    if (!canFight(pet, m_document.results().game()) || (!chosen && !hasStandIn)) {
        return std::nullopt;
    }
    return Matchup{pet, inputs.petGear, chosen ? *chosen : m_mostDangerous->id,
                   chosen ? inputs.foeSetup : FoeSetup(), m_document.place()};
}

std::optional<SpeciesId> FightValues::chosenFoe() const
{
    const std::optional<SpeciesRef>& chosen = m_document.scenario().fights.foe;
    const std::optional<NamedSpecies> found =
        chosen ? m_document.finder().find(*chosen) : std::nullopt;
    return found ? std::optional(found->id) : std::nullopt;
}

std::optional<FightValues::DuelInputs> FightValues::duelInputs()
{
    if (!chosenFoe()) {
        const std::shared_ptr<const Floor> here = floor.current();
        if (!here) {
            return std::nullopt;
        }
        m_mostDangerous =
            here->foes.empty()
                ? std::nullopt
                : std::optional(SpeciesRef{m_document.scenario().game, here->foes.front().species});
    }
    return DuelInputs{m_document.results().overview, matchup()};
}

PossibleStates fighterIn(const Results& results)
{
    const PossibleStates states = results.states();
    return states.isCertain() ? results.monster() : states;
}

} // namespace grownups
