#include "core/growth/growth.h"

#include "core/growth/strategies/growth_strategy.h"
#include "core/overloaded.h"

namespace grownups {
namespace {

bool isBarred(const Species& form, const Species& from, Sex sex)
{
    return form.is(sex == Sex::Female ? Trait::AlwaysMale : Trait::AlwaysFemale)
           && !form.is(Trait::Neuter) && !from.is(Trait::Neuter);
}

/// The pet's limit is in `dog_eat`.
void eatWraith(GrowthStep& step, const event::Wraith& wraith)
{
    const int base = step.species().baseLevel;
    const int headroom = step.rules().wraithHeadroom;
    if (hasWraithLimit(step.monster, wraith, step.rules())
        && step.monster.level >= base + headroom) {
        step.explain(reason::WraithLimitReached{step.monster.level, base, headroom});
        return;
    }
    strategyOf(step.game.rules).gainByMagic(step);
}

/// Models `bee_eat_jelly`.
void eatJelly(GrowthStep& step)
{
    const NextForm form = step.species().magicGrowsInto;
    if (!form) {
        step.explain(reason::JellyUseless{});
        return;
    }
    if (const int missing = step.game[*form].baseLevel - 1 - step.monster.level; missing > 0) {
        const int before = std::exchange(step.monster.level, step.monster.level + missing);
        step.explain(reason::JellyRaisesLevel{*form, {before, step.monster.level}});
    }
    strategyOf(step.game.rules).gainByMagic(step);
}

} // namespace

/// Models `little_to_big`.
std::optional<Successor> successorOf(const Species& species, Sex sex, GainSource source,
                                     const Game& game)
{
    std::optional<Successor> next;
    if (source == GainSource::Magic && species.magicGrowsInto) {
        next = {*species.magicGrowsInto, Condition::Magic};
    } else if (sex == Sex::Female && species.femaleGrowsInto) {
        next = {*species.femaleGrowsInto, Condition::Female};
    } else if (species.growsInto) {
        next = {*species.growsInto, Condition::Always};
    }
    return next && game.rules.growth.formsBarSex && isBarred(game[next->form], species, sex)
               ? std::nullopt
               : next;
}

Threshold thresholdOf(const Monster& monster, const Game& game)
{
    return strategyOf(game.rules).thresholdOf(monster, game);
}

LevelLimit levelLimitOf(const Monster& monster, GainSource source, const Game& game)
{
    return strategyOf(game.rules).levelLimitOf(monster, source, game);
}

Monster play(const Monster& monster, const Event& event, const Game& game, Dice& dice,
             Reasons* reasons)
{
    if (monster.dead) {
        return monster;
    }
    const GrowthStrategy& strategy = strategyOf(game.rules);
    GrowthStep step{monster, game, dice, reasons};
    std::visit(Overloaded{
                   [&](const event::Kill& kill) { strategy.kill(step, kill.victim.level); },
                   [&](const event::Potion&) { strategy.gainByMagic(step); },
                   [&](const event::Wraith& wraith) { eatWraith(step, wraith); },
                   [&](const event::Jelly&) { eatJelly(step); },
               },
               event);
    return step.finish();
}

} // namespace grownups
