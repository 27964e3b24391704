#include "core/growth/strategies/growth_strategy.h"

namespace grownups {
namespace {

/// NetHack's growth: a kill rolls a die with one side more than the victim's level.
class ByRolls final : public GrowthStrategy
{
public:
    Threshold thresholdOf(const Monster& monster, const Game& game) const override
    {
        using enum Threshold::Basis;
        const GrowthRules& rules = game.rules.growth;
        const Species& species = game[monster.species];
        const int level = monster.level;
        if (level == 0) {
            return {rules.levelZeroThreshold, LevelZero, 0};
        }
        if (species.is(Trait::Golem)) {
            return {monster.maxHp / 10 * 10 + 9, Golem, level};
        }
        if (isOnHomePlane(monster, species)) {
            return {rules.hpPerLevelOnHomePlane * level, HomePlane, level,
                    rules.hpPerLevelOnHomePlane};
        }
        return {rules.hpPerLevel * level, Ordinary, level, rules.hpPerLevel};
    }

    LevelLimit levelLimitOf(const Monster& monster, GainSource source,
                            const Game& game) const override
    {
        const Species& species = game[monster.species];
        const GrowthRules& rules = game.rules.growth;
        return classicLimitOf(species, source,
                              upToNextForm(limitByBaseLevel(species, rules), monster, game), rules);
    }

    void kill(GrowthStep& step, int victimLevel) const override
    {
        Monster& monster = step.monster;
        const Threshold threshold = thresholdOf(monster, step.game);
        const int face = step.dice.roll(Die::Gain, victimLevel + 1);
        const int gain = std::max(0, std::min(face, threshold.value + 1 - monster.maxHp));
        step.explain(reason::KillRoll{victimLevel, face});
        step.explain(reason::Gain{face, threshold, step.raiseMaxHp(gain)});
        if (gain > 0) {
            const int healingFace = step.dice.roll(Die::Healing, gain);
            const int before = std::exchange(monster.hp, monster.hp + healingFace - 1);
            step.explain(reason::Healing{gain, healingFace, {before, monster.hp}});
        }
        if (growsOnEveryKill(monster, step.rules())) {
            step.explain(reason::UntamedAlwaysRises{});
        } else if (!step.passes(threshold)) {
            return;
        }
        levelUp(step, GainSource::Kill, threshold.value);
    }

    void gainByMagic(GrowthStep& step) const override
    {
        const int sides = step.rules().magicDieSides;
        const int bonusSides = step.rules().magicBonusSides;
        const int face = step.dice.roll(Die::Gain, sides);
        const int bonus = bonusSides > 0 ? step.dice.roll(Die::Bonus, bonusSides) : 0;
        step.explain(
            reason::MagicRoll{face, sides, bonus, bonusSides, step.raiseBothHp(face + bonus)});
        levelUp(step, GainSource::Magic, 0);
    }

    /// It stops at the threshold before it passes it, since that can be the most HP it ever holds.
    Monster stride(const Monster& monster, std::optional<int> victimLevel,
                   const Game& game) const override
    {
        const int room = thresholdOf(monster, game).value - monster.maxHp;
        const int face = growsOnEveryKill(monster, game.rules.growth)
                             ? victimLevel.value_or(usualVictimLevel) + 1
                             : room;
        return afterCase(monster, static_cast<std::size_t>(std::max(face, 1) - 1), game);
    }

    std::vector<double> oddsOfCases(const Monster& /*monster*/, int victimLevel,
                                    const RuleSet& /*rules*/) const override
    {
        return equalOdds(victimLevel + 1);
    }

    Monster afterCase(const Monster& monster, std::size_t place, const Game& game) const override
    {
        TopFaces dice;
        GrowthStep step{monster, game, dice};
        kill(step, static_cast<int>(place));
        return step.finish();
    }

private:
    void levelUp(GrowthStep& step, GainSource source, int threshold) const
    {
        Monster& monster = step.monster;
        if (!step.levelUp(source, levelLimitOf(monster, source, step.game))
            && monster.maxHp == threshold + 1) {
            step.explain(reason::HpTakenBack{--monster.maxHp});
        }
        step.cutToCeiling();
    }
};

} // namespace

const GrowthStrategy& growthByRolls()
{
    static const ByRolls strategy;
    return strategy;
}

} // namespace grownups
