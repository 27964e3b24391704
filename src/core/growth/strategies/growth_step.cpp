#include "core/growth/strategies/growth_step.h"

namespace grownups {
namespace {

void reach(GrowthStep& step, int level)
{
    if (level > levelRange.max) {
        step.explain(reason::HeldAtTopLevel{});
        return;
    }
    step.monster.level = level;
    step.explain(reason::LevelGained{level});
}

void become(GrowthStep& step, const Successor& next)
{
    Monster& monster = step.monster;
    monster.species = next.form;
    const Species& form = step.species();
    step.explain(reason::FormChanged{next.form, next.condition, monster.level < form.baseLevel});
    if (step.game.genocided.contains(next.form)) {
        monster.dead = true;
        step.explain(reason::FormGenocided{next.form});
        return;
    }
    if (step.rules().formsFixSex && (form.is(Trait::AlwaysMale) || form.is(Trait::AlwaysFemale))) {
        const Sex sex = form.is(Trait::AlwaysMale) ? Sex::Male : Sex::Female;
        if (std::exchange(monster.sex, sex) != sex) {
            step.explain(reason::SexChanged{sex});
        }
    }
}

} // namespace

reason::Change GrowthStep::raiseMaxHp(int amount)
{
    monster.maxHp += amount;
    return {monster.maxHp - amount, monster.maxHp};
}

reason::Change GrowthStep::raiseBothHp(int amount)
{
    monster.hp += amount;
    return raiseMaxHp(amount);
}

bool GrowthStep::passes(const Threshold& threshold) const
{
    if (monster.maxHp <= threshold.value) {
        explain(reason::ThresholdHolds{monster.maxHp, threshold.value});
        return false;
    }
    explain(reason::ThresholdPassed{monster.maxHp, threshold.value});
    return true;
}

bool GrowthStep::levelUp(GainSource source, const LevelLimit& limit)
{
    const std::optional<Successor> next = successorOf(species(), monster.sex, source, game);
    const int level = monster.level + 1;
    if (next && (level >= game[next->form].baseLevel || growsOnEveryKill(monster, rules()))) {
        reach(*this, level);
        become(*this, *next);
        return true;
    }
    if (level > limit.value) {
        explain(reason::HeldAtLimit{limit, monster.level});
        return false;
    }
    reach(*this, level);
    if (next) {
        explain(reason::NextFormAhead{next->form});
    }
    return true;
}

void GrowthStep::cutToCeiling()
{
    const bool isSpared = rules().ceilingSparesUniques && species().is(Trait::Unique);
    if (rules().hasCeiling() && monster.maxHp > rules().hpCeiling && !monster.dead && !isSpared) {
        explain(reason::HpCeiling{raiseMaxHp(rules().hpCeiling - monster.maxHp)});
    }
    monster.hp = std::min(monster.hp, monster.maxHp);
}

Monster GrowthStep::finish()
{
    if (monster.maxHp > hpRange.max) {
        monster.maxHp = hpRange.max;
        monster.hp = std::min(monster.hp, monster.maxHp);
        if (!monster.dead) {
            explain(reason::HpAtProductLimit{});
        }
    }
    return monster;
}

LevelLimit withinBounds(const LevelLimit& limit, const GrowthRules& rules)
{
    if (std::max(limit.value, rules.lowestLevelLimit) > rules.highestLevelLimit) {
        return {rules.highestLevelLimit, LevelLimit::Basis::Highest, limit.baseLevel};
    }
    if (limit.value < rules.lowestLevelLimit) {
        return {rules.lowestLevelLimit, LevelLimit::Basis::Lowest, limit.baseLevel};
    }
    return limit;
}

LevelLimit classicLimitOf(const Species& species, GainSource source, LevelLimit byKills,
                          const GrowthRules& rules)
{
    using Basis = LevelLimit::Basis;
    if (species.is(Trait::PlayerMonster)) {
        return {rules.playerMonsterLevelLimit, Basis::PlayerMonster, species.baseLevel};
    }
    if (source == GainSource::Magic) {
        byKills.value = rules.highestLevelLimit + 1;
    }
    const LevelLimit limit = withinBounds(byKills, rules);
    return limit.basis == Basis::Highest && species.baseLevel > highestOrdinaryLevel
               ? LevelLimit{levelRange.clamp(limit.value + 1), Basis::HighestForGreat,
                            species.baseLevel}
               : limit;
}

LevelLimit upToNextForm(const LevelLimit& limit, const Monster& monster, const Game& game)
{
    const auto next = successorOf(game[monster.species], monster.sex, GainSource::Kill, game);
    return next && game[next->form].baseLevel > limit.value
               ? LevelLimit{game[next->form].baseLevel, LevelLimit::Basis::NextForm,
                            limit.baseLevel}
               : limit;
}

} // namespace grownups
