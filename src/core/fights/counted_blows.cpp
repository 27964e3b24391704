#include "core/fights/counted_blows.h"

#include "core/fights/blow_count.h"

namespace grownups {

namespace {

/// A side that may take more blows than this is followed by its HP.
constexpr int mostCountedBlows = 300;

/// The damage of those outcomes that `counts` picks, as if no others could happen.
template <class Counts>
Distribution damageIn(const RoutineOdds& outcomes, int most, Counts counts)
{
    Distribution picked;
    for (const RoutineOutcome& outcome : outcomes) {
        picked.add(std::min(most, endlessHp - outcome.defender.hp),
                   counts(outcome) ? outcome.odds : 0);
    }
    return picked;
}

bool canKnockAway(const RoutineOdds& outcomes)
{
    return std::ranges::count(outcomes, RoutineEnd::KnockedAway, &RoutineOutcome::end) > 0;
}

CountedPet petWith(const std::vector<BlowCount::Stage>& stages)
{
    const std::vector<double> zeros(stages.size());
    DuelChain::Lane lane{zeros};
    DuelChain::Answer answer{
        {{.lane = 0, .shift = -1, .odds = zeros}, {.lane = 1, .shift = -1, .odds = zeros}}, zeros};
    for (std::size_t taken = 0; taken < stages.size() && stages[taken].fights > 0; ++taken) {
        const double fights = stages[taken].fights;
        lane.hp[taken] = stages[taken].hpSum / fights;
        if (taken + 1 < stages.size()) {
            const BlowCount::Stage& next = stages[taken + 1];
            const double dies = 1 - (next.fights + next.givesUp) / fights;
            constexpr double roundingError = 1e-14;
            answer.wounds[0].odds[taken] = next.fights / fights;
            answer.wounds[1].odds[taken] = next.givesUp / fights;
            answer.deaths[taken] = dies < roundingError ? 0 : dies;
        }
    }
    if (std::ranges::max(answer.wounds[1].odds) == 0) {
        answer.wounds.pop_back();
    }
    return {std::move(lane), std::move(answer)};
}

} // namespace

std::optional<std::vector<DuelChain::Routine>> routinesByHitsTaken(const Duel& duel,
                                                                   const RoutineOdds& outcomes,
                                                                   const VitalsOdds& foe,
                                                                   double negligible)
{
    const auto isMiss = [](const RoutineOutcome& outcome) {
        return outcome.end == RoutineEnd::Miss;
    };
    const Distribution ofMisses = damageIn(outcomes, 1, isMiss);
    if (duel.foe.is(Trait::Regenerates) || canKnockAway(outcomes) || ofMisses.oddsOf(1) > 0) {
        return std::nullopt;
    }
    const Distribution ofHits = damageIn(outcomes, mostHpIn(foe), std::not_fn(isMiss));
    const double hits = ofHits.total();
    Distribution damage;
    damage.add(ofHits, hits > 0 ? 1 / hits : 0);
    Distribution hp;
    for (const auto& [start, odds] : foe) {
        hp.add(start.hp, odds);
    }
    BlowCount count(damage, mostCountedBlows, negligible);
    count.add(hp, 1);
    if (!count.isComplete()) {
        return std::nullopt;
    }

    const std::vector<BlowCount::Stage>& stages = count.stages();
    std::vector<DuelChain::Routine> routines;
    for (std::size_t taken = 0; taken + 1 < stages.size(); ++taken) {
        const int state = static_cast<int>(taken);
        const double lives =
            taken + 2 == stages.size() ? 0 : stages[taken + 1].fights / stages[taken].fights;
        routines.push_back({{state, 0, RoutineEnd::Miss, ofMisses.total()},
                            {state + 1, 0, RoutineEnd::Hit, hits * lives},
                            {DuelChain::dead, 0, RoutineEnd::Hit, hits * (1 - lives)}});
        std::erase_if(routines.back(),
                      [](const DuelChain::Strike& strike) { return strike.odds <= 0; });
    }
    return routines;
}

std::optional<CountedPet> petByAnswersTaken(const Duel& duel, const RoutineOdds& outcomes,
                                            const VitalsOdds& pet, int foeLevel,
                                            std::optional<int> mostAnswers, double negligible)
{
    const bool canLoseMoves = canKnockAway(outcomes) && duel.pet.species->speed > pointsPerMove;
    if (duel.pet.is(Trait::Regenerates) || canLoseMoves) {
        return std::nullopt;
    }
    std::map<int, Distribution> hpByCourage;
    for (const auto& [start, odds] : pet) {
        hpByCourage[leastHpToFight(duel, start, foeLevel)].add(start.hp, odds);
    }
    BlowCount count(damageIn(outcomes, mostHpIn(pet), [](const RoutineOutcome&) { return true; }),
                    mostAnswers.value_or(mostCountedBlows), negligible);
    for (const auto& [least, hp] : hpByCourage) {
        count.add(hp, least);
    }
    if (!mostAnswers && !count.isComplete()) {
        return std::nullopt;
    }

    std::vector<BlowCount::Stage> stages = count.stages();
    const BlowCount::Stage start = stages.front();
    if (duel.foeMustDraw) {
        stages.front().givesUp = 0;
        stages.insert(stages.begin(), BlowCount::Stage(stages.front()));
    }
    CountedPet counted = petWith(stages);
    counted.starts = {{0, 0, start.fights}, {1, 0, start.givesUp}};
    return counted;
}

} // namespace grownups
