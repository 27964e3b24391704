#include "core/body/body.h"

namespace grownups {
namespace {

constexpr char centaurSymbol = 'C';

bool hasHumanShape(const Species& species)
{
    return species.is(Trait::Humanoid) && !species.is(Trait::AnimalBody)
           && !species.is(Trait::Slithers);
}

/// What every piece of armor needs.
Verdict anyArmor(const Body& body)
{
    if (body.isTailored()) {
        const auto trait = body.anyOf({Trait::Whirly, Trait::Incorporeal});
        return trait ? Body::no(VerdictReason::Trait, *trait) : Body::yes(VerdictReason::Fits);
    }
    if (body.species.size == Size::Tiny) {
        return Body::bySize(false);
    }
    if (body.species.is(Trait::Handless)) {
        return Body::no(VerdictReason::Trait, Trait::Handless);
    }
    return body.rules.symbolsWithoutArmor.find(body.species.symbol) == std::string::npos
               ? Body::yes(VerdictReason::Fits)
               : Body::no(VerdictReason::WearsNothing);
}

} // namespace

Verdict Body::slipsOut() const
{
    if (species.is(Trait::Whirly) && !species.is(Trait::DenseSwarm)) {
        return yes(VerdictReason::Trait, Trait::Whirly);
    }
    if (species.is(Trait::Incorporeal)) {
        return yes(VerdictReason::Trait, Trait::Incorporeal);
    }
    const bool slithersOut = rules.slitherersSlipOut && species.is(Trait::Slithers)
                             && !species.is(Trait::Humanoid) && species.size < Size::Gigantic;
    return slithersOut ? yes(VerdictReason::Trait, Trait::Slithers)
                       : bySize(species.size <= Size::Small);
}

Verdict Body::breaksOut() const
{
    if (slipsOut().isYes()) {
        return no(VerdictReason::SlipsOut);
    }
    if (species.is(Trait::ShapedForSuits)) {
        return no(VerdictReason::Trait, Trait::ShapedForSuits);
    }
    if (species.size >= Size::Large) {
        return bySize(true);
    }
    if (isTailored()) {
        if (species.is(Trait::FitsSuits)) {
            return no(VerdictReason::Trait, Trait::FitsSuits);
        }
        return hasHumanShape(species) ? no(VerdictReason::Fits) : yes(VerdictReason::NoHumanShape);
    }
    if (!species.is(Trait::Humanoid)) {
        return yes(VerdictReason::LacksTrait, Trait::Humanoid);
    }
    const auto trait = anyOf({Trait::Shelled, Trait::MisshapenForSuits});
    return trait ? yes(VerdictReason::Trait, *trait) : no(VerdictReason::Fits);
}

Verdict Body::suit() const
{
    if (const Verdict slips = slipsOut(); slips.isYes()) {
        return slips.reason == VerdictReason::Size ? no(VerdictReason::SlipsOut)
                                                   : no(VerdictReason::Trait, slips.trait);
    }
    const Verdict breaks = breaksOut();
    if (breaks.isYes()) {
        return breaks.reason == VerdictReason::Size ? no(VerdictReason::BreaksOut)
                                                    : no(breaks.reason, breaks.trait);
    }
    const Verdict any = anyArmor(*this);
    return any.isYes() ? yes(breaks.reason, breaks.trait) : any;
}

Verdict Body::shirt() const
{
    if (!isTailored()) {
        return suit();
    }
    if (species.size != Size::Medium) {
        return bySize(false);
    }
    return species.is(Trait::Humanoid) ? anyArmor(*this)
                                       : no(VerdictReason::LacksTrait, Trait::Humanoid);
}

Verdict Body::cloak() const
{
    if (const Verdict any = anyArmor(*this); !any.isYes()) {
        return any;
    }
    if (isTailored()) {
        return species.size >= Size::Small && species.size <= Size::Large
                   ? yes(VerdictReason::CloakSize)
                   : bySize(false);
    }
    return species.size == Size::Small ? bySize(true) : suit();
}

Verdict Body::mummyWrapping() const
{
    if (rules.wrapping == BodyRules::Wrapping::AsCloak || !anyArmor(*this).isYes()) {
        return cloak();
    }
    if (rules.wrapping == BodyRules::Wrapping::AnyWearer) {
        return yes(VerdictReason::FitsAnyWearer);
    }
    if (const Verdict asSuit = suit(); asSuit.isYes()) {
        return asSuit;
    }
    if (!species.is(Trait::Humanoid)) {
        return no(VerdictReason::LacksTrait, Trait::Humanoid);
    }
    if (const auto trait = anyOf({Trait::Incorporeal, Trait::MisshapenForSuits})) {
        return no(VerdictReason::Trait, *trait);
    }
    if (species.symbol == centaurSymbol) {
        return no(VerdictReason::WrongKind);
    }
    return species.size <= Size::Huge ? yes(VerdictReason::HumanoidOfMiddleSize) : bySize(false);
}

Verdict Body::softHat() const
{
    if (const Verdict any = anyArmor(*this); !isTailored() || !any.isYes()) {
        return any;
    }
    if (species.size == Size::Tiny) {
        return bySize(false);
    }
    const auto trait = anyOf({Trait::Headless, Trait::Hatless});
    return trait ? no(VerdictReason::Trait, *trait) : yes(VerdictReason::HasAHead);
}

/// Models `can_saddle`.
Verdict Body::saddle() const
{
    const bool isNamedSteed = species.is(Trait::Rideable);
    if (!isNamedSteed && rules.saddleSymbols.find(species.symbol) == std::string::npos) {
        return no(VerdictReason::WrongKind);
    }
    if (species.size < Size::Medium) {
        return bySize(false);
    }
    const bool walksUpright = isTailored()
                                  ? hasHumanShape(species) && !isNamedSteed
                                  : species.is(Trait::Humanoid) && species.symbol != centaurSymbol;
    if (walksUpright) {
        return no(VerdictReason::Trait, Trait::Humanoid);
    }
    const auto trait = anyOf({Trait::Amorphous, Trait::Incorporeal, Trait::Whirly, Trait::Unsolid});
    return trait ? no(VerdictReason::Trait, *trait) : yes(VerdictReason::Rideable);
}

} // namespace grownups
