#include "core/growth/strategies/growth_strategy.h"
#include "core/growth/strategies/par.h"

namespace grownups {
namespace {

/// FIQHack's growth: a kill gives credits, and a level is due when HP is a step above par.
class ByCredits final : public GrowthStrategy
{
public:
    /// The level is due on reaching par and need together, which is passing one less.
    Threshold thresholdOf(const Monster& monster, const Game& game) const override
    {
        const Par par = parOf(monster, game);
        const int level = monster.level;
        const int need = level == 0 ? game.rules.growth.levelZeroNeed : par.stepAt(level);
        return {par.at(level) + need - 1, Threshold::Basis::Par, level, need, par.at(level)};
    }

    LevelLimit levelLimitOf(const Monster& monster, GainSource source,
                            const Game& game) const override
    {
        const Species& species = game[monster.species];
        return classicLimitOf(species, source, limitByBaseLevel(species, game.rules.growth),
                              game.rules.growth);
    }

    void kill(GrowthStep& step, int victimLevel) const override
    {
        const int credits = roundsPerKill(step.game.rules);
        for (int number = 1; number <= credits && !step.monster.dead; ++number) {
            const int sides = sidesOf(step.monster, victimLevel);
            const int face =
                sides == 1 ? 1 : step.dice.roll(number == 1 ? Die::Gain : Die::Bonus, sides);
            step.explain(reason::CreditRoll{credits == 1 ? 0 : number, victimLevel, sides, face});
            credit(step, face);
        }
    }

    void gainByMagic(GrowthStep& step) const override
    {
        const int gain = parOf(step.monster, step.game).stepAt(step.monster.level);
        const LevelLimit limit = levelLimitOf(step.monster, GainSource::Magic, step.game);
        if (step.monster.level >= limit.value) {
            gainAtLimit(step, gain, limit);
            return;
        }
        step.explain(reason::StepGain{step.raiseBothHp(gain)});
        levelUp(step, GainSource::Magic, limit);
    }

    /// It goes credit by credit, since a whole kill can give two levels.
    Monster stride(const Monster& monster, std::optional<int> victimLevel,
                   const Game& game) const override
    {
        TopFaces dice;
        GrowthStep step{monster, game, dice};
        const int face = sidesOf(monster, victimLevel.value_or(usualVictimLevel));
        for (int before = 0; step.monster.level == monster.level && step.monster.maxHp > before
                             && !step.monster.dead;) {
            before = step.monster.maxHp;
            credit(step, face);
        }
        return step.monster;
    }

    int roundsPerKill(const RuleSet& rules) const override
    {
        return rules.circumstances.oneCredit ? 1 : 2;
    }

    std::vector<double> oddsOfCases(const Monster& monster, int victimLevel,
                                    const RuleSet& /*rules*/) const override
    {
        return equalOdds(sidesOf(monster, victimLevel));
    }

    Monster afterCase(const Monster& monster, std::size_t place, const Game& game) const override
    {
        TopFaces dice;
        GrowthStep step{monster, game, dice};
        credit(step, static_cast<int>(place) + 1);
        return step.monster;
    }

    /// With a surplus that covers every step that is left, each credit gives a level.
    int ampleHpFor(const Monster& monster, const Game& game) const override
    {
        if (game.rules.growth.hasCeiling()) {
            return hpRange.max;
        }
        TopFaces dice;
        GrowthStep step{monster, game, dice};
        int ample = parOf(monster, game).at(monster.level);
        while (!step.monster.dead) {
            const LevelLimit limit = levelLimitOf(step.monster, GainSource::Kill, game);
            if (step.monster.level >= levelRange.clamp(limit.value)) {
                break;
            }
            const Threshold threshold = thresholdOf(step.monster, game);
            if (threshold.value >= hpRange.max / 2) {
                return hpRange.max; // The product's limit might cut the surplus.
            }
            ample += threshold.perLevel;
            step.levelUp(GainSource::Kill, limit);
        }
        return std::min(ample, hpRange.max);
    }

private:
    static Par parOf(const Monster& monster, const Game& game)
    {
        return Par::of(game[monster.species], monster.onHomePlane, game.rules.growth);
    }

    static int sidesOf(const Monster& monster, int victimLevel)
    {
        return std::max(1, victimLevel - monster.level);
    }

    /// A roll that would pass the need is cut down to it, unless it would pass twice the need.
    void credit(GrowthStep& step, int face) const
    {
        const Threshold threshold = thresholdOf(step.monster, step.game);
        const int need = threshold.perLevel;
        const int surplus = step.monster.maxHp - threshold.fixed;
        const bool isCut = surplus + face >= need && surplus + face < 2 * need;
        const int gain = isCut ? std::max(0, need - surplus) : face;
        const LevelLimit limit = levelLimitOf(step.monster, GainSource::Kill, step.game);
        if (step.monster.level >= limit.value) {
            gainAtLimit(step, gain, limit);
        } else {
            step.explain(reason::CreditGain{face, threshold, step.raiseBothHp(gain)});
            if (step.passes(threshold)) {
                levelUp(step, GainSource::Kill, limit);
            }
        }
        step.finish();
    }

    static void gainAtLimit(GrowthStep& step, int gain, const LevelLimit& limit)
    {
        const HpGrowth& growth = step.species().hpGrowth;
        const int ceiling =
            Par(growth.start, growth.ceilingRate, step.rules()).at(step.monster.level)
            * step.rules().parCeilingPercent / 100;
        step.explain(reason::GainAtLimit{
            limit, ceiling,
            step.raiseBothHp(std::max(0, std::min(gain, ceiling - step.monster.maxHp)))});
    }

    /// A new form keeps the surplus that the old one had over its par.
    static void levelUp(GrowthStep& step, GainSource source, const LevelLimit& limit)
    {
        Monster& monster = step.monster;
        const Par oldPar = parOf(monster, step.game);
        step.levelUp(source, limit);
        const int change = parOf(monster, step.game).at(monster.level) - oldPar.at(monster.level);
        if (change != 0 && !monster.dead) {
            step.explain(reason::ParChanged{step.raiseMaxHp(std::max(change, 1 - monster.maxHp))});
        }
        step.cutToCeiling();
    }
};

} // namespace

const GrowthStrategy& growthByCredits()
{
    static const ByCredits strategy;
    return strategy;
}

} // namespace grownups
