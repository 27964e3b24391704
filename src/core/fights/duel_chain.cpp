#include "core/fights/duel_chain.h"

#include "core/fights/blow.h"
#include "core/fights/counted_blows.h"
#include "core/fights/routine_cache.h"

#include <numeric>

namespace grownups {

namespace {

/// The states of one side that differ only in HP.
struct Block {
    Vitals at(int hp) const { return {level, hp, maxHp}; }

    int level = 0;
    int maxHp = 1;
    bool foeMustDraw = false; ///< Only the pet's blocks keep track of this.

    // NOLINTNEXTLINE(readability-implicit-bool-conversion): in the comparison that is generated
    auto operator<=>(const Block&) const = default;
};

/// Puts states into blocks. Where maximum HP can make no difference, all get the same.
class BlockSorter
{
public:
    BlockSorter(const Pairing& struck, const VitalsOdds& starts, bool courageReadsMaxHp)
        : m_keepsMaxHp(courageReadsMaxHp || struck.defender.is(Trait::Regenerates)),
          m_feedsOnHeat(feedsOnHeat(struck)),
          m_mostHp(mostHpIn(starts))
    {
        m_keepsMaxHp = m_keepsMaxHp || (m_feedsOnHeat && struck.attacker.deals(Damage::DrainLife));
    }

    Block blockOf(const Vitals& state) const
    {
        if (m_keepsMaxHp) {
            return {state.level, state.maxHp};
        }
        return {state.level, m_feedsOnHeat
                                 ? std::max(state.maxHp, mostHpBeforeDividing(state.level))
                                 : m_mostHp};
    }

private:
    bool m_keepsMaxHp;
    bool m_feedsOnHeat;
    int m_mostHp;
};

class ChainBuilder
{
public:
    ChainBuilder(const Duel& duel, const VitalsOdds& pet, const VitalsOdds& foe, double negligible,
                 Budget& budget)
        : m_duel(duel),
          m_pet(pet),
          m_foe(foe),
          m_petLevel(pet.begin()->first.level),
          m_foeLevel(foe.begin()->first.level),
          m_negligible(negligible),
          m_budget(budget),
          m_strikes(duel.petStrikes(), budget),
          m_answers(duel.foeStrikes(), budget),
          m_petSorter(duel.foeStrikes(), pet,
                      duel.foeIsPeaceful || duel.game->rules.fights.hurtPetsHoldBack),
          m_foeSorter(duel.petStrikes(), foe, false)
    {
    }

    DuelChain build()
    {
        const bool isPlain = m_strikes.shape(m_petLevel, m_foeLevel).isPlain
                             && m_answers.shape(m_foeLevel, m_petLevel).isPlain;
        m_countsHits = isPlain && countHitsOnFoe();
        m_chain.countsAnswers = isPlain && countAnswersOnPet();
        if (!m_countsHits) {
            for (const auto& [start, odds] : m_foe) {
                m_chain.foeStarts[foeAt(start)] += odds;
            }
        }
        if (!m_chain.countsAnswers) {
            for (const auto& [start, odds] : m_pet) {
                m_chain.petStarts.push_back(
                    {laneOf(start, m_duel.foeMustDraw), start.hp - 1, odds});
            }
        }
        // The middle of the foe's HP shows soonest whether all the rows can fit the budget.
        rowOf(m_foeStates.size() / 2, 0);
        // A row can lead to new lanes and new states of the foe, which then need rows of their own.
        while (m_chain.rows.size() != m_foeStates.size() * m_lanes.size()) {
            const std::size_t foes = m_foeStates.size();
            const std::size_t lanes = m_lanes.size();
            m_chain.rows.clear();
            for (std::size_t row = 0; row < foes * lanes; ++row) {
                m_chain.rows.push_back(rowOf(row / lanes, row % lanes));
            }
        }
        return std::move(m_chain);
    }

private:
    /// Makes the foe's state the number of the pet's routines that have hit it, if that tells all.
    bool countHitsOnFoe()
    {
        std::optional<std::vector<DuelChain::Routine>> routines = routinesByHitsTaken(
            m_duel, m_strikes.shape(m_petLevel, m_foeLevel).outcomes, m_foe, m_negligible);
        if (routines) {
            m_chain.routines = std::move(*routines);
            m_chain.healedFoes.resize(m_chain.routines.size());
            std::iota(m_chain.healedFoes.begin(), m_chain.healedFoes.end(), 0);
            m_chain.foeStarts[0] = 1;
            m_foeStates.assign(m_chain.routines.size(), tireless(m_foeLevel));
        }
        return routines.has_value();
    }

    /// Makes the pet's place the number of answers that it has taken, if that tells all.
    bool countAnswersOnPet()
    {
        // Only a hit is answered, so there are no more answers than hits.
        const std::optional<int> mostAnswers =
            m_countsHits ? std::optional(static_cast<int>(m_foeStates.size())) : std::nullopt;
        std::optional<CountedPet> pet =
            petByAnswersTaken(m_duel, m_answers.shape(m_foeLevel, m_petLevel).outcomes, m_pet,
                              m_foeLevel, mostAnswers, m_negligible);
        if (pet) {
            m_chain.lanes = {pet->lane, pet->lane};
            m_chain.answers = {std::move(pet->answer)};
            m_chain.petStarts = std::move(pet->starts);
            m_lanes.assign(2, {m_petLevel});
            m_petStates = pet->lane.size();
        }
        return pet.has_value();
    }

    int firstWillingPlace(const Block& pet, int foeLevel)
    {
        const auto [entry, isNew] = m_courage.try_emplace({pet, foeLevel});
        if (isNew) {
            entry->second = leastHpToFight(m_duel, pet.at(pet.maxHp), foeLevel) - 1;
        }
        return entry->second;
    }

    int laneOf(const Vitals& pet, bool foeMustDraw)
    {
        Block block = m_petSorter.blockOf(pet);
        block.foeMustDraw = foeMustDraw;
        const auto [entry, isNew] =
            m_laneNumbers.try_emplace(block, static_cast<int>(m_lanes.size()));
        if (isNew) {
            m_petStates += block.maxHp;
            m_budget.allowStates(m_petStates * std::ssize(m_foeStates));
            m_lanes.push_back(block);
            DuelChain::Lane& lane = m_chain.lanes.emplace_back();
            lane.regenerates = m_duel.pet.is(Trait::Regenerates);
            lane.hp.resize(static_cast<std::size_t>(block.maxHp));
            std::iota(lane.hp.begin(), lane.hp.end(), 1);
        }
        return entry->second;
    }

    int foeAt(const Vitals& foe)
    {
        const Block block = m_foeSorter.blockOf(foe);
        const auto [entry, isNew] =
            m_firstFoeStates.try_emplace(block, static_cast<int>(m_foeStates.size()));
        if (isNew) {
            m_budget.allowStates(std::max<std::int64_t>(1, m_petStates)
                                 * (entry->second + block.maxHp));
            for (int hp = 1; hp <= block.maxHp; ++hp) {
                const bool heals = m_duel.foe.is(Trait::Regenerates) && hp < block.maxHp;
                m_foeStates.push_back(block.at(hp));
                m_chain.healedFoes.push_back(entry->second + hp - (heals ? 0 : 1));
            }
        }
        return entry->second + foe.hp - 1;
    }

    DuelChain::Row rowOf(std::size_t foeState, std::size_t lane)
    {
        constexpr int stepsPerRow = 12;
        m_budget.spend(stepsPerRow);
        const Vitals foe = m_foeStates[foeState];
        const Block pet = m_lanes[lane];
        const int places = m_chain.lanes[lane].size();
        const int firstWilling = m_chain.countsAnswers ? static_cast<int>(lane) * places
                                                       : firstWillingPlace(pet, foe.level);
        if (firstWilling == places) {
            return {firstWilling};
        }
        return {firstWilling, m_countsHits ? foeState : routineOf(pet.level, foeState),
                m_chain.countsAnswers ? 0 : answerOf(foe, lane)};
    }

    /// Only the pet's level matters, since it loses the duel by dying, whatever else happens.
    std::size_t routineOf(int petLevel, std::size_t foeState)
    {
        const auto [entry, isNew] =
            m_routineNumbers.try_emplace({petLevel, foeState}, m_chain.routines.size());
        if (isNew) {
            const Vitals foe = m_foeStates[foeState];
            const int toCome = m_strikes.listingsAbove(petLevel, foe);
            const std::int64_t stepsBefore = m_budget.stepsLeft();
            DuelChain::Routine routine;
            m_strikes.forEachOutcome(tireless(petLevel), foe, [&](const RoutineOutcome& outcome) {
                routine.push_back(
                    {outcome.defender.hp == 0 ? DuelChain::dead : foeAt(outcome.defender),
                     endlessHp - outcome.attacker.hp, outcome.end, outcome.odds});
            });
            const std::int64_t toList = stepsBefore - m_budget.stepsLeft();
            const std::int64_t toKeep = 3 * std::ssize(routine);
            m_budget.spend(toKeep);
            // A foe with more HP lives through more of the routine, so it seldom takes fewer steps.
            // One of the listings to come may be the middle one, which is done already.
            m_budget.expect((toCome - 1) * toList + (foe.maxHp - foe.hp) * toKeep);
            m_chain.routines.push_back(std::move(routine));
        }
        return entry->second;
    }

    /// The foe's HP matters only if it is low enough for the pet's passive to cut the routine
    /// short.
    std::size_t answerOf(Vitals foe, std::size_t lane)
    {
        const bool isSafe = foe.hp > m_answers.shape(foe.level, m_lanes[lane].level).mostRecoil;
        foe = isSafe ? tireless(foe.level) : Vitals{foe.level, foe.hp, endlessHp};
        const auto [entry, isNew] =
            m_answerNumbers.try_emplace({foe, lane}, m_chain.answers.size());
        if (isNew) {
            m_chain.answers.push_back(workOutAnswer(foe, m_lanes[lane]));
        }
        return entry->second;
    }

    DuelChain::Answer workOutAnswer(const Vitals& foe, const Block pet)
    {
        const auto places = static_cast<std::size_t>(pet.maxHp);
        DuelChain::Answer answer{.deaths = std::vector<double>(places)};
        if (pet.foeMustDraw) {
            answer.wounds = {
                {.lane = laneOf(pet.at(pet.maxHp), false), .odds = std::vector<double>(places, 1)}};
            return answer;
        }
        std::map<std::tuple<int, int, int, bool>, std::vector<double>> wounds;
        // Takes an outcome from the highest of these HP. From the others the pet loses as much.
        const auto add = [&](const RoutineOutcome& outcome, Range hps) {
            const int shift = hps.max - outcome.defender.hp;
            for (int hp = hps.min; hp <= std::min(hps.max, shift); ++hp) {
                answer.deaths[static_cast<std::size_t>(hp - 1)] += outcome.odds;
            }
            if (outcome.defender.hp == 0) {
                return;
            }
            const int recoil =
                outcome.attacker.hp == 0 ? DuelChain::dead : foe.hp - outcome.attacker.hp;
            std::vector<double>& odds = wounds[{laneOf(outcome.defender, false), shift, recoil,
                                                outcome.end == RoutineEnd::KnockedAway}];
            m_budget.spend(odds.empty() ? pet.maxHp : 0);
            odds.resize(places);
            for (int hp = std::max(hps.min, shift + 1); hp <= hps.max; ++hp) {
                odds[static_cast<std::size_t>(hp - 1)] += outcome.odds;
            }
        };
        const bool isAlikeForAll =
            m_answers.shape(foe.level, pet.level).holdsFor(pet.at(pet.maxHp));
        for (int hp = isAlikeForAll ? pet.maxHp : 1; hp <= pet.maxHp; ++hp) {
            m_answers.forEachOutcome(foe, pet.at(hp), [&](const RoutineOutcome& outcome) {
                add(outcome, {isAlikeForAll ? 1 : hp, hp});
            });
        }
        for (auto& [kind, odds] : wounds) {
            const auto [lane, shift, recoil, knocksAway] = kind;
            answer.wounds.push_back({lane, shift, recoil, knocksAway, std::move(odds)});
        }
        return answer;
    }

    const Duel& m_duel;
    const VitalsOdds& m_pet;
    const VitalsOdds& m_foe;
    int m_petLevel; ///< At the start.
    int m_foeLevel;
    double m_negligible;
    Budget& m_budget;
    RoutineCache m_strikes;
    RoutineCache m_answers;
    BlockSorter m_petSorter;
    BlockSorter m_foeSorter;
    bool m_countsHits = false;

    DuelChain m_chain;
    std::vector<Block> m_lanes;
    std::vector<Vitals> m_foeStates;
    std::int64_t m_petStates = 0;
    std::map<Block, int> m_laneNumbers;
    std::map<Block, int> m_firstFoeStates;
    std::map<std::pair<Block, int>, int> m_courage;
    std::map<std::pair<int, std::size_t>, std::size_t> m_routineNumbers;
    std::map<std::pair<Vitals, std::size_t>, std::size_t> m_answerNumbers;
};

} // namespace

int mostHpIn(const VitalsOdds& starts)
{
    return std::ranges::max_element(starts, {}, [](const auto& start) { return start.first.hp; })
        ->first.hp;
}

std::int64_t DuelChain::states() const
{
    std::int64_t places = 0;
    for (const Lane& lane : lanes) {
        places += lane.size();
    }
    return places * std::ssize(healedFoes);
}

DuelChain chainOf(const Duel& duel, const VitalsOdds& pet, const VitalsOdds& foe, double negligible,
                  Budget& budget)
{
    return ChainBuilder(duel, pet, foe, negligible, budget).build();
}

} // namespace grownups
