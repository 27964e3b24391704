#include "core/gremlins/farm.h"

#include "core/body/experience.h"
#include "core/fights/conflict.h"
#include "core/fights/duel.h"
#include "core/gremlins/colony.h"
#include "core/gremlins/division.h"
#include "core/growth/birth.h"
#include "core/growth/growth.h"

namespace grownups {

namespace {

class Farm
{
public:
    Farm(const FarmPlan& plan, Random luck)
        : m_plan(plan),
          m_game(*plan.setup.game),
          m_luck(luck.fork(0)),
          m_dice(luck.fork(1)),
          m_growthDice(luck.fork(2))
    {
        Monster founder = typicalMonster(plan.setup.species(), m_game.rules);
        founder.maxHp = plan.colony.maxHp;
        founder.hp = std::min(plan.colony.hp, plan.colony.maxHp);
        m_herd.assign(static_cast<std::size_t>(plan.colony.founders), {founder});
        m_count.population = plan.colony.founders;
    }

    const FarmCount& count() const { return m_count; }

    void playTurn(int turn)
    {
        m_turn = turn;
        const FarmInputs& farm = m_plan.farm;
        const int turnsLeftInRound = farm.roundTurns - 1 - (turn - 1) % farm.roundTurns;
        const bool isConflict = turnsLeftInRound < farm.conflictTurns;
        // Most turns pass with nothing for a gremlin of 1 HP to do.
        for (Gremlin& gremlin : m_herd) {
            if (isConflict || gremlin.monster.maxHp > 1) {
                heal(gremlin.monster, turn, farm.healing, m_game);
                gremlin.moves = isConflict || gremlin.monster.hp > 1 ? movesOf(gremlin) : 0;
            }
        }
        // A clone is added behind these, and first moves in the next turn.
        for (std::size_t place = 0, movers = m_herd.size(); place < movers; ++place) {
            while (m_herd[place].moves > 0) {
                --m_herd[place].moves;
                if (!(isConflict && fights(place))) {
                    bathe(place);
                }
            }
        }
        if (isConflict) {
            buryTheDead();
        }
        if (turnsLeftInRound == 0) {
            harvest();
        }
    }

    /// Whether a gremlin can still be born: one has HP to divide, or can win some in conflict.
    bool canBreed() const
    {
        const FarmInputs& farm = m_plan.farm;
        const bool canFight = m_herd.size() > 1 && farm.conflictTurns > 0 && farm.crowdPercent > 0;
        return m_plan.colony.poolPercent > 0
               && std::ranges::any_of(m_herd, [&](const Gremlin& gremlin) {
                      const Monster& monster = gremlin.monster;
                      const bool heals = !healingOf(monster, farm.healing, m_game).isZero();
                      const int ownHp = heals ? monster.maxHp : monster.hp;
                      const int mostHp =
                          canFight && !oddsOfFighting(monster).isZero() ? hpRange.max : ownHp;
                      return !obstacleToDivision(m_game[monster.species], {mostHp, mostHp},
                                                 m_plan.colony.extinct);
                  });
    }

private:
    struct Gremlin {
        Monster monster;
        bool isClone = false;
        int moves = 0; ///< Left in this turn.
    };

    int movesOf(const Gremlin& gremlin)
    {
        const MovesInTurn due =
            movesInTurn(m_game[gremlin.monster.species].speed, m_turn, m_game.rules.fights);
        return due.roll(m_dice);
    }

    Fraction oddsOfFighting(const Monster& monster) const
    {
        return oddsOfGivingIn(m_game[monster.species], monster.level, m_plan.heroLevel,
                              m_plan.farm.charisma, m_game.rules.fights);
    }

    /// Models `fightm`, and returns whether it took the move. There is no map, so the neighbour is
    /// any other gremlin.
    bool fights(std::size_t place)
    {
        Gremlin& attacker = m_herd[place];
        if (m_count.population < 2 || !m_dice.happens(m_plan.farm.crowdPercent, percentRange.max)
            || !m_dice.happensWith(oddsOfFighting(attacker.monster))) {
            return false;
        }
        Gremlin* neighbour = &attacker;
        while (neighbour == &attacker || neighbour->monster.dead) {
            neighbour =
                &m_herd[static_cast<std::size_t>(m_luck.roll(static_cast<int>(m_herd.size())) - 1)];
        }
        const Exchange exchange = strike(attacker, *neighbour);
        if (exchange.anyHit && !exchange.isOver() && neighbour->moves > 0
            && m_dice.happensWith(oddsOfAnswering)) {
            --neighbour->moves;
            strike(*neighbour, attacker);
        }
        return exchange.anyHit || attacker.monster.dead;
    }

    Exchange strike(Gremlin& attacker, Gremlin& defender)
    {
        const Exchange exchange =
            makeRoutine({fighterOf(attacker), fighterOf(defender), m_game, m_plan.heroLevel},
                        {Vitals::of(attacker.monster), Vitals::of(defender.monster)}, m_dice);
        leaveWith(attacker, exchange.attacker);
        leaveWith(defender, exchange.defender);
        if (defender.monster.dead && !attacker.monster.dead) {
            attacker.monster =
                play(attacker.monster, event::Kill{defender.monster.level}, m_game, m_growthDice);
            if (attacker.monster.dead) {
                remove(attacker);
            }
        }
        return exchange;
    }

    void leaveWith(Gremlin& gremlin, const Vitals& vitals)
    {
        if (vitals.hp == 0) {
            ++m_count.killedInConflict;
            kill(gremlin);
        } else {
            gremlin.monster.level = vitals.level;
            gremlin.monster.hp = vitals.hp;
            gremlin.monster.maxHp = vitals.maxHp;
        }
    }

    const Fighter& fighterOf(const Gremlin& gremlin)
    {
        const SpeciesId species = gremlin.monster.species;
        return m_fighters.try_emplace(species, m_game[species], nullptr, m_game.rules.fights)
            .first->second;
    }

    void bathe(std::size_t place)
    {
        Monster& parent = m_herd[place].monster;
        const Health health{parent.hp, parent.maxHp};
        if (m_count.population >= floorCapacity
            || obstacleToDivision(m_game[parent.species], health, m_plan.colony.extinct)
            || !m_dice.happens(m_plan.colony.poolPercent, percentRange.max)
            || !m_dice.happensWith(oddsInWater)) {
            return;
        }
        const Division division = halve(health);
        Monster clone = parent;
        parent.hp = division.parent.hp;
        parent.maxHp = division.parent.maxHp;
        clone.hp = division.clone.hp;
        clone.maxHp = division.clone.maxHp;
        m_herd.push_back({clone, true});
        ++m_count.population;
    }

    /// The hero kills the frailest, and then offers every corpse that is still fresh.
    void harvest()
    {
        const int kills =
            std::clamp(m_count.population - m_plan.farm.stock, 0, m_plan.farm.harvest);
        if (kills > 0) {
            std::ranges::stable_sort(m_herd, std::greater(),
                                     [](const Gremlin& gremlin) { return gremlin.monster.maxHp; });
        }
        for (Gremlin& gremlin : std::span(m_herd).last(static_cast<std::size_t>(kills))) {
            kill(gremlin);
            ++m_count.harvested;
            const BodyRules& rules = m_game.rules.body;
            const int points =
                experienceFor(m_game[gremlin.monster.species], gremlin.monster.level, rules);
            const int gained = gremlin.isClone ? experienceForClone(
                                   points, m_count.harvested + m_count.killedInConflict, rules)
                                               : points;
            m_count.experience +=
                std::min(gained, std::numeric_limits<int>::max() - m_count.experience);
        }
        buryTheDead();
        m_count.sacrifices += static_cast<int>(std::ranges::count_if(
            m_corpses, [this](int since) { return m_turn - since <= oldestSacrifice; }));
        m_corpses.clear();
    }

    void kill(Gremlin& gremlin)
    {
        remove(gremlin);
        if (m_dice.happensWith(oddsOfCorpse(m_game[gremlin.monster.species], gremlin.isClone,
                                            m_game.rules.fights))) {
            ++m_count.corpses;
            m_corpses.push_back(m_turn);
        }
    }

    void remove(Gremlin& gremlin)
    {
        gremlin.monster.dead = true;
        gremlin.moves = 0;
        --m_count.population;
    }

    void buryTheDead()
    {
        std::erase_if(m_herd, [](const Gremlin& gremlin) { return gremlin.monster.dead; });
    }

    const FarmPlan& m_plan;
    const Game& m_game;
    Random m_luck;
    RolledChances m_dice;
    RandomDice m_growthDice;
    std::map<SpeciesId, Fighter> m_fighters;
    std::vector<Gremlin> m_herd;
    std::vector<int> m_corpses; ///< The turn of each that has not been offered.
    FarmCount m_count;
    int m_turn = 0;
};

Bands bandsAt(const std::vector<FarmRun>& runs, int turn, int FarmCount::*figure)
{
    std::vector<int> values;
    values.reserve(runs.size());
    for (const FarmRun& run : runs) {
        values.push_back(run.counts[static_cast<std::size_t>(turn)].*figure);
    }
    std::ranges::sort(values);
    const auto at = [&values](std::size_t percent) {
        return values[(values.size() * percent - 1) / 100];
    };
    return {at(5), at(25), at(50), at(75), at(95)};
}

} // namespace

FarmRun runFarm(const FarmPlan& plan, Random luck, const Progress& progress)
{
    Farm farm(plan, luck);
    FarmRun run;
    for (int turn = 0; turn <= farmTurns; ++turn) {
        checkIn(progress, static_cast<double>(turn) / farmTurns);
        if (turn > 0) {
            farm.playTurn(turn);
        }
        run.counts.push_back(farm.count());
        if (!run.spentAt && !farm.canBreed()) {
            run.spentAt = turn;
        }
    }
    return run;
}

FarmOutlook outlookOf(const FarmPlan& plan, Random luck, const Progress& progress)
{
    constexpr int turnsBetweenPoints = 5;
    FarmOutlook outlook{runFarm(plan, luck.fork(0), partOf(progress, 0, farmsSampled + 1))};
    std::vector<FarmRun> runs;
    for (std::size_t run = 1; run <= farmsSampled; ++run) {
        runs.push_back(runFarm(plan, luck.fork(run), partOf(progress, run, farmsSampled + 1)));
        if (runs.back().spentAt) {
            outlook.spentAt.add(*runs.back().spentAt, 1);
        }
    }
    for (int turn = 0; turn <= farmTurns; turn += turnsBetweenPoints) {
        outlook.others.push_back({turn, bandsAt(runs, turn, &FarmCount::population),
                                  bandsAt(runs, turn, &FarmCount::corpses),
                                  bandsAt(runs, turn, &FarmCount::sacrifices),
                                  bandsAt(runs, turn, &FarmCount::experience)});
    }
    return outlook;
}

} // namespace grownups
