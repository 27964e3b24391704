#include "core/body/verdicts.h"

#include "core/body/body.h"

namespace grownups {

/// Models `passes_bars`.
Verdict Body::passesBars() const
{
    if (const auto trait =
            anyOf({Trait::Phases, Trait::Amorphous, Trait::Whirly, Trait::PassesBars})) {
        return yes(VerdictReason::Trait, *trait);
    }
    if (species.size == Size::Tiny) {
        return bySize(true);
    }
    if (species.is(Trait::Slithers) && species.size < Size::Large) {
        return yes(VerdictReason::SlithersAndSlim);
    }
    if (rules.unsolidPassBars && species.is(Trait::Unsolid)) {
        return yes(VerdictReason::Trait, Trait::Unsolid);
    }
    const auto destroysBars = [this](const Attack& attack) {
        return rules.damageThatPassesBars.has(attack.damage)
               && !(attack.damage == Damage::Rust && species.is(Trait::StoppedByBars));
    };
    if (std::ranges::any_of(species.attacks, destroysBars)) {
        return yes(VerdictReason::Corrodes);
    }
    return rules.metalEatersPassBars && species.is(Trait::EatsMetal)
               ? yes(VerdictReason::Trait, Trait::EatsMetal)
               : bySize(false);
}

Verdict Body::squeezes() const
{
    if (rules.phasersIgnoreGaps && species.is(Trait::Phases)) {
        return yes(VerdictReason::Trait, Trait::Phases);
    }
    Verdict fits = bySize(species.size < Size::Large);
    for (const Trait shape :
         {Trait::Amorphous, Trait::Whirly, Trait::Incorporeal, Trait::Slithers}) {
        if (!fits.isYes() && species.is(shape) && rules.shapesThatFitGaps.has(shape)) {
            fits = yes(VerdictReason::Trait, shape);
        }
    }
    return fits.isYes() && setting.inputs.load > heaviestLoadInGaps ? no(VerdictReason::Load)
                                                                    : fits;
}

Verdict Body::engulfable() const
{
    const Species* engulfer = setting.engulfer ? &*setting.engulfer : nullptr;
    const bool fitsSome = canBeEngulfed(species, nullptr, rules);
    return fitsSome && !canBeEngulfed(species, engulfer, rules)
               ? no(VerdictReason::BiggerThanEngulfer)
               : bySize(fitsSome);
}

Verdict Body::falls() const
{
    if (setting.inputs.sokoban) {
        return yes(VerdictReason::Sokoban);
    }
    if (species.size >= Size::Huge) {
        return bySize(false);
    }
    const auto trait = anyOf(
        {Trait::Flies, Trait::Floats, rules.clingersNeverFall ? Trait::Clings : Trait::NeverFalls});
    return trait ? no(VerdictReason::Trait, *trait) : yes(VerdictReason::Nothing);
}

int numberOf(Size size)
{
    return size == Size::Gigantic ? 7 : static_cast<int>(size);
}

bool canBeEngulfed(const Species& species, const Species* engulfer, const BodyRules& rules)
{
    const bool outgrows = rules.engulferMustBeAsBig && engulfer != nullptr
                          && species.size > engulfer->size && !engulfer->is(Trait::Whirly);
    return species.size < Size::Huge && !outgrows;
}

BodySetting bodySettingOf(const BodyInputs& inputs, const SpeciesFinder& finder)
{
    const auto engulfer = inputs.engulfer ? finder.find(*inputs.engulfer) : std::nullopt;
    return {inputs, engulfer ? std::optional(finder.game()[engulfer->id]) : std::nullopt};
}

Verdict verdictOn(BodyQuestion question, const Species& species, const BodyRules& rules,
                  const BodySetting& setting)
{
    const Body body{species, rules, setting};
    switch (question) {
    case BodyQuestion::CarryLimit: return body.carryLimit();
    case BodyQuestion::HeroCarryLimit: return body.heroCarryLimit();
    case BodyQuestion::LargeTarget: return Body::bySize(species.size >= Size::Large);
    case BodyQuestion::SlipsOut: return body.slipsOut();
    case BodyQuestion::BreaksOut: return body.breaksOut();
    case BodyQuestion::Suit: return body.suit();
    case BodyQuestion::Shirt: return body.shirt();
    case BodyQuestion::Cloak: return body.cloak();
    case BodyQuestion::MummyWrapping: return body.mummyWrapping();
    case BodyQuestion::SoftHat: return body.softHat();
    case BodyQuestion::Saddle: return body.saddle();
    case BodyQuestion::PassesBars: return body.passesBars();
    case BodyQuestion::Squeezes: return body.squeezes();
    case BodyQuestion::Engulfable: return body.engulfable();
    case BodyQuestion::Falls: return body.falls();
    case BodyQuestion::StatueHoldsSpellbook: return Body::bySize(species.size > Size::Tiny);
    case BodyQuestion::StatueFitsContainer: break;
    }
    return Body::bySize(species.size < Size::Large);
}

} // namespace grownups
