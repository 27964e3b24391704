#include "core/growth/strategies/growth_strategy.h"
#include "core/growth/strategies/hit_dice.h"

namespace grownups {
namespace {

/// What one kill is worth to a monster at one level.
struct Appetite {
    Threshold threshold;
    int hitDie = 0;
    bool gainsMore = false; ///< Its die is large, in a game that makes up for that.
    std::optional<int> masteryFactor;

    /// With more than one die's worth of HP to go, any kill counts.
    bool isBehind(int maxHp) const { return maxHp < threshold.value - hitDie; }

    /// A large die's gain is spread in eighths, so that a level takes about as many kills as ever.
    int gainAt(int maxHp) const
    {
        int gain = 1;
        if (gainsMore) {
            const int eighths = (hitDie - 2) % 8;
            gain += (hitDie - 2) / 8 + (maxHp + 1) * eighths / 8 - maxHp * eighths / 8;
        }
        return masteryFactor && isBehind(maxHp)
                   ? std::min(gain * *masteryFactor, threshold.value - hitDie - maxHp)
                   : gain;
    }
};

/// The dNetHacks' growth: a kill gives a small fixed gain, and only if the victim is strong enough.
class ByWorthyVictims final : public GrowthStrategy
{
public:
    Threshold thresholdOf(const Monster& monster, const Game& game) const override
    {
        using enum Threshold::Basis;
        const Species& species = game[monster.species];
        const int die = hitDieOf(species, game.rules);
        const int level = monster.level;
        const int fixed = species.fixedHp;
        if (species.is(Trait::Golem) && species.is(Trait::FixedPlusDice)) {
            return {fixed + die * level, FixedPlusDice, level, die, fixed};
        }
        if (species.is(Trait::Golem)) {
            const int perLevel = fixed / std::max(1, species.baseLevel) + 1;
            return {perLevel * level, GolemByBase, level, perLevel, fixed};
        }
        if (level == 0) {
            return {game.rules.growth.levelZeroThreshold, LevelZero, 0};
        }
        if (isOnHomePlane(monster, species)) {
            const int perLevel = game.rules.birth.homePlaneFactor * die;
            return {perLevel * level, HomePlane, level, perLevel};
        }
        if (species.is(Trait::FixedThreshold)) {
            return {11 * fixed / 10, Fixed, level, 0, fixed};
        }
        if (species.is(Trait::ScaledThreshold)) {
            return {scaledHp(die * level, species.hpScale), Scaled, level, die};
        }
        return {die * level, Ordinary, level, die};
    }

    LevelLimit levelLimitOf(const Monster& monster, GainSource source,
                            const Game& game) const override
    {
        const Species& species = game[monster.species];
        const GrowthRules& rules = game.rules.growth;
        if (source == GainSource::Magic) {
            return {rules.magicLevelLimit, LevelLimit::Basis::Magic, species.baseLevel};
        }
        LevelLimit limit = speciesLimitOf(species, game.rules);
        limit.healerBonus = std::max(
            0, std::min(healerBonusOf(monster, game.rules), rules.highestLevelLimit - limit.value));
        limit.value += limit.healerBonus;
        return upToNextForm(limit, monster, game);
    }

    void kill(GrowthStep& step, int victimLevel) const override
    {
        if (!canGrow(step)) {
            return;
        }
        const Appetite appetite = appetiteOf(step.monster, step.game);
        const bool isBehind = appetite.isBehind(step.monster.maxHp);
        if (isBehind) {
            step.explain(
                reason::Behind{step.monster.maxHp, appetite.threshold.value, appetite.hitDie});
        }
        gain(step, appetite, isBehind || rollWorth(step, victimLevel));
    }

    void gainByMagic(GrowthStep& step) const override
    {
        if (canGrow(step)) {
            const int sides = hitDieOf(step.species(), step.game.rules);
            const int face = step.dice.roll(Die::Gain, sides);
            step.explain(reason::MagicRoll{face, sides, 0, 0, step.raiseBothHp(face)});
            levelUp(step, GainSource::Magic);
        }
    }

    /// The cap is for victims that always count.
    Monster stride(const Monster& monster, std::optional<int> victimLevel,
                   const Game& game) const override
    {
        TopFaces dice;
        GrowthStep step{monster, game, dice};
        if (!canGrow(step)) {
            return monster;
        }
        const Appetite appetite = appetiteOf(monster, game);
        const bool counts = !victimLevel || rollWorth(step, *victimLevel);
        const int top = std::min(appetite.threshold.value, hpRange.max);
        int hp = counts && !appetite.gainsMore ? std::max(top, monster.maxHp) : monster.maxHp;
        while ((counts || appetite.isBehind(hp)) && hp + appetite.gainAt(hp) <= top) {
            hp += appetite.gainAt(hp);
        }
        if (hp > monster.maxHp) {
            step.raiseBothHp(hp - monster.maxHp);
            return step.finish();
        }
        gain(step, appetite, counts || appetite.isBehind(hp));
        // Held at its limit it gives back 1 HP a kill, so with a larger gain it rises without end.
        const Monster& after = step.monster;
        if (counts && appetite.gainsMore && after.level == monster.level
            && after.species == monster.species && after.maxHp > appetite.threshold.value) {
            step.raiseBothHp(hpRange.max);
            step.cutToCeiling();
        }
        return step.finish();
    }

    /// The victim is unworthy, or worthy.
    std::vector<double> oddsOfCases(const Monster& monster, int victimLevel,
                                    const RuleSet& rules) const override
    {
        const int sides = rules.growth.worthDieSides;
        const int toBeat = rollToBeat(monster, victimLevel, rules);
        int ways = 0;
        for (int first = 1; first <= sides; ++first) {
            ways += std::clamp(first + sides - toBeat, 0, sides);
        }
        const double all = sides * sides;
        return {(all - ways) / all, ways / all};
    }

    Monster afterCase(const Monster& monster, std::size_t place, const Game& game) const override
    {
        TopFaces dice;
        GrowthStep step{monster, game, dice};
        if (canGrow(step)) {
            const Appetite appetite = appetiteOf(monster, game);
            gain(step, appetite, place > 0 || appetite.isBehind(monster.maxHp));
        }
        return step.finish();
    }

private:
    Appetite appetiteOf(const Monster& monster, const Game& game) const
    {
        constexpr int largestOrdinaryDie = 10;
        const RuleSet& rules = game.rules;
        const int die = hitDieOf(game[monster.species], rules);
        const int mastery = static_cast<int>(rules.circumstances.beastMastery) + 1;
        return {thresholdOf(monster, game), die,
                rules.growth.largeDiceGainMore && die > largestOrdinaryDie,
                rules.growth.beastMasteryHelps ? std::optional(mastery) : std::nullopt};
    }

    static bool canGrow(const GrowthStep& step)
    {
        if (step.species().is(Trait::NeverGrows)) {
            step.explain(reason::NeverGrows{});
            return false;
        }
        if (step.monster.level > step.rules().lastGrowingLevel) {
            step.explain(reason::PastGrowing{step.rules().lastGrowingLevel});
            return false;
        }
        return true;
    }

    static int rollToBeat(const Monster& monster, int victimLevel, const RuleSet& rules)
    {
        return monster.level - victimLevel - healerBonusOf(monster, rules);
    }

    /// The dice are left alone where no roll could change the verdict.
    static bool rollWorth(const GrowthStep& step, int victimLevel)
    {
        const int sides = step.rules().worthDieSides;
        const int toBeat = rollToBeat(step.monster, victimLevel, step.game.rules);
        std::optional<int> roll;
        if (toBeat >= 2 && toBeat < 2 * sides) {
            roll = step.dice.roll(Die::Gain, sides);
            *roll += step.dice.roll(Die::Bonus, sides);
        }
        const bool counts = roll.value_or(2) > toBeat;
        step.explain(reason::Worth{step.monster.level, victimLevel,
                                   healerBonusOf(step.monster, step.game.rules), sides, roll,
                                   counts});
        return counts;
    }

    void gain(GrowthStep& step, const Appetite& appetite, bool counts) const
    {
        if (const int hp = step.monster.maxHp; counts) {
            step.explain(reason::FixedGain{
                appetite.hitDie, appetite.isBehind(hp) ? appetite.masteryFactor.value_or(1) : 1,
                appetite.threshold, step.raiseBothHp(appetite.gainAt(hp))});
        }
        if (step.passes(appetite.threshold)) {
            levelUp(step, GainSource::Kill);
        }
    }

    void levelUp(GrowthStep& step, GainSource source) const
    {
        Monster& monster = step.monster;
        if (!step.levelUp(source, levelLimitOf(monster, source, step.game)) && monster.maxHp > 1) {
            step.explain(reason::HpLostAtLimit{--monster.maxHp});
        }
        step.cutToCeiling();
    }
};

} // namespace

const GrowthStrategy& growthByWorthyVictims()
{
    static const ByWorthyVictims strategy;
    return strategy;
}

} // namespace grownups
