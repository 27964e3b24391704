#include "core/fights/gaps.h"

namespace grownups {

namespace {

using GapKind = Gap::Kind;

/// A breath is never used at close quarters.
bool uses(const Fighter& fighter, Damage damage, AttackKind except = AttackKind::Breath)
{
    return std::ranges::any_of(fighter.attacks, [&](const KnownAttack& attack) {
        return attack.damage == damage && attack.kind != AttackKind::Breath
               && attack.kind != except;
    });
}

bool hasOwnRules(const Fighter& fighter)
{
    const bool gazePetrifies = std::ranges::any_of(fighter.attacks, [](const KnownAttack& attack) {
        return attack.kind == AttackKind::Gaze && attack.damage == Damage::Petrify;
    });
    return gazePetrifies || fighter.is(Trait::ImmuneToBlows)
           || std::ranges::any_of(
               std::array{Damage::Disease, Damage::Pestilence, Damage::Famine, Damage::Death},
               [&](Damage damage) { return uses(fighter, damage); });
}

bool changesAGolem(const Fighter& attacker, const Fighter& golem)
{
    return uses(attacker, Damage::Petrify)
           || std::ranges::any_of(
               std::array{Damage::Fire, Damage::Cold, Damage::Shock},
               [&](Damage damage) { return uses(attacker, damage) && golem.resists(damage); });
}

void addGapsOf(const Fighter& one, const Fighter& other, std::vector<Gap>& gaps)
{
    const auto addIf = [&](bool applies, GapKind kind) {
        if (const Gap gap{kind, one.species->id}; applies && std::ranges::count(gaps, gap) == 0) {
            gaps.push_back(gap);
        }
    };
    addIf(uses(one, Damage::Paralyse), GapKind::Paralysis);
    addIf(uses(one, Damage::Sleep), GapKind::Sleep);
    addIf(uses(one, Damage::Confuse), GapKind::Confusion);
    addIf(uses(one, Damage::Slow), GapKind::Slowing);
    addIf(uses(one, Damage::Teleport), GapKind::Teleport);
    addIf(uses(one, Damage::Slime) || uses(one, Damage::Polymorph), GapKind::Transformation);
    addIf(hasOwnRules(one), GapKind::OwnRules);
    addIf(one.is(Trait::Shapeshifter) || one.is(Trait::Were), GapKind::ShapeChange);
    addIf(one.is(Trait::Golem) && changesAGolem(other, one), GapKind::Golem);
    addIf(one.has(AttackKind::Gaze) && uses(other, Damage::Blind, AttackKind::Spit),
          GapKind::BlindedGaze);
    addIf(one.has(AttackKind::Spell), GapKind::Spells);
    addIf(uses(one, Damage::StealIntrinsic), GapKind::NightTheft);
}

} // namespace

std::vector<Gap> gapsIn(const Duel& duel, bool foeHasGear)
{
    std::vector<Gap> gaps;
    addGapsOf(duel.foe, duel.pet, gaps);
    addGapsOf(duel.pet, duel.foe, gaps);

    const Species& foe = *duel.foe.species;
    const FightRules& rules = duel.game->rules.fights;

    if (foeHasGear && std::ranges::count(rules.carryHealing, foe.name) > 0) {
        gaps.push_back({GapKind::HealingPotions, foe.id});
    }
    if (foeHasGear && std::ranges::count(rules.sparedIfPeaceful, foe.name) > 0) {
        gaps.push_back({GapKind::GuardiansHealing, foe.id});
    }
    if (foeHasGear && std::ranges::count(rules.wieldArtifacts, foe.name) > 0) {
        gaps.push_back({GapKind::Artifact, foe.id});
    }

    std::ranges::stable_partition(gaps, &Gap::canDecide);
    return gaps;
}

} // namespace grownups
