#include "core/body/verdicts.h"

namespace grownups {

namespace {

constexpr char centaurSymbol = 'C';
constexpr char nymphSymbol = 'n';

Verdict yes(VerdictReason reason, Trait trait = {})
{
    return {1, reason, trait};
}
Verdict no(VerdictReason reason, Trait trait = {})
{
    return {0, reason, trait};
}
Verdict bySize(bool answer)
{
    return {answer ? 1 : 0, VerdictReason::Size};
}

class Body
{
public:
    Body(const Species& species, const BodyRules& rules, const BodySetting& setting)
        : m_species(species), m_size(species.size), m_rules(rules), m_setting(setting)
    {
    }

    Verdict carryLimit() const
    {
        Verdict limit = scaledLoad(greatestCarryLimit);
        limit.value = std::max(1, m_species.is(Trait::Strong) ? limit.value : limit.value / 2);
        return limit;
    }

    Verdict heroCarryLimit() const
    {
        Verdict limit = m_species.symbol == nymphSymbol
                            ? Verdict{greatestCarryLimit, VerdictReason::Nymph}
                            : scaledLoad(m_setting.heroCapacity());
        limit.value =
            std::clamp(limit.value, m_rules.heroCarriesAtLeastOne ? 1 : 0, greatestCarryLimit);
        return limit;
    }

    Verdict slipsOut() const
    {
        if (const auto trait = anyOf({Trait::Whirly, Trait::Incorporeal})) {
            return yes(VerdictReason::Trait, *trait);
        }
        return bySize(m_size <= Size::Small);
    }

    Verdict breaksOut() const
    {
        if (slipsOut().isYes()) {
            return no(VerdictReason::SlipsOut);
        }
        if (m_size >= Size::Large) {
            return bySize(true);
        }
        if (!m_species.is(Trait::Humanoid)) {
            return yes(VerdictReason::LacksTrait, Trait::Humanoid);
        }
        return m_species.is(Trait::MisshapenForSuits)
                   ? yes(VerdictReason::Trait, Trait::MisshapenForSuits)
                   : no(VerdictReason::Fits);
    }

    Verdict anyArmor() const
    {
        if (m_size == Size::Tiny) {
            return bySize(false);
        }
        return m_species.is(Trait::Handless) ? no(VerdictReason::Trait, Trait::Handless)
                                             : yes(VerdictReason::Fits);
    }

    Verdict suit() const
    {
        if (const Verdict slips = slipsOut(); slips.isYes()) {
            return slips.reason == VerdictReason::Size ? no(VerdictReason::SlipsOut)
                                                       : no(VerdictReason::Trait, slips.trait);
        }
        if (const Verdict breaks = breaksOut(); breaks.isYes()) {
            return breaks.reason == VerdictReason::Size ? no(VerdictReason::BreaksOut)
                                                        : no(breaks.reason, breaks.trait);
        }
        return anyArmor();
    }

    Verdict cloak() const
    {
        const Verdict any = anyArmor();
        if (!any.isYes()) {
            return any;
        }
        return m_size == Size::Small ? bySize(true) : suit();
    }

    Verdict mummyWrapping() const
    {
        if (!m_rules.wrappingFitsHumanoids || !anyArmor().isYes()) {
            return cloak();
        }
        if (const Verdict asSuit = suit(); asSuit.isYes()) {
            return asSuit;
        }
        if (!m_species.is(Trait::Humanoid)) {
            return no(VerdictReason::LacksTrait, Trait::Humanoid);
        }
        if (const auto trait = anyOf({Trait::Incorporeal, Trait::MisshapenForSuits})) {
            return no(VerdictReason::Trait, *trait);
        }
        if (m_species.symbol == centaurSymbol) {
            return no(VerdictReason::WrongKind);
        }
        return m_size <= Size::Huge ? yes(VerdictReason::HumanoidOfMiddleSize) : bySize(false);
    }

    Verdict saddle() const
    {
        if (std::string_view("quACDJ").find(m_species.symbol) == std::string_view::npos) {
            return no(VerdictReason::WrongKind);
        }
        if (m_size < Size::Medium) {
            return bySize(false);
        }
        if (m_species.is(Trait::Humanoid) && m_species.symbol != centaurSymbol) {
            return no(VerdictReason::Trait, Trait::Humanoid);
        }
        const auto trait =
            anyOf({Trait::Amorphous, Trait::Incorporeal, Trait::Whirly, Trait::Unsolid});
        return trait ? no(VerdictReason::Trait, *trait) : yes(VerdictReason::Rideable);
    }

    Verdict passesBars() const
    {
        if (const auto trait = anyOf({Trait::Phases, Trait::Amorphous, Trait::Whirly})) {
            return yes(VerdictReason::Trait, *trait);
        }
        if (m_size == Size::Tiny) {
            return bySize(true);
        }
        if (m_species.is(Trait::Slithers) && m_size < Size::Large) {
            return yes(VerdictReason::SlithersAndSlim);
        }
        const auto corrodes = [](const Attack& attack) {
            return attack.damage == Damage::Rust || attack.damage == Damage::Corrode;
        };
        if (m_rules.corrodersPassBars && m_species.is(Trait::Unsolid)) {
            return yes(VerdictReason::Trait, Trait::Unsolid);
        }
        if (m_rules.corrodersPassBars && std::ranges::any_of(m_species.attacks, corrodes)) {
            return yes(VerdictReason::Corrodes);
        }
        return m_rules.metalEatersPassBars && m_species.is(Trait::EatsMetal)
                   ? yes(VerdictReason::Trait, Trait::EatsMetal)
                   : bySize(false);
    }

    Verdict squeezes() const
    {
        if (m_rules.phasersIgnoreGaps && m_species.is(Trait::Phases)) {
            return yes(VerdictReason::Trait, Trait::Phases);
        }
        Verdict fits = bySize(m_size < Size::Large);
        if (const auto trait =
                anyOf({Trait::Amorphous, Trait::Whirly, Trait::Incorporeal, Trait::Slithers});
            trait && !fits.isYes() && m_rules.shapeExcusesSizeInGaps) {
            fits = yes(VerdictReason::Trait, *trait);
        }
        return fits.isYes() && m_setting.inputs.load > heaviestLoadInGaps ? no(VerdictReason::Load)
                                                                          : fits;
    }

    Verdict engulfable() const
    {
        const std::optional<Species>& engulfer = m_setting.engulfer;
        const bool outgrows = m_rules.engulferMustBeAsBig && engulfer && m_size > engulfer->size
                              && !engulfer->is(Trait::Whirly);
        return m_size < Size::Huge && outgrows ? no(VerdictReason::BiggerThanEngulfer)
                                               : bySize(m_size < Size::Huge);
    }

    Verdict falls() const
    {
        if (m_setting.inputs.sokoban) {
            return yes(VerdictReason::Sokoban);
        }
        if (m_size >= Size::Huge) {
            return bySize(false);
        }
        const auto trait = anyOf({Trait::Flies, Trait::Floats,
                                  m_rules.clingersNeverFall ? Trait::Clings : Trait::NeverFalls});
        return trait ? no(VerdictReason::Trait, *trait) : yes(VerdictReason::Nothing);
    }

private:
    std::optional<Trait> anyOf(std::initializer_list<Trait> traits) const
    {
        const auto* found =
            std::ranges::find_if(traits, [this](Trait trait) { return m_species.is(trait); });
        return found == traits.end() ? std::nullopt : std::optional(*found);
    }

    Verdict scaledLoad(int ofHuman) const
    {
        if (m_species.weight == 0) {
            return {ofHuman * numberOf(m_size) / numberOf(Size::Medium), VerdictReason::Weightless};
        }
        if (m_species.is(Trait::Strong) && m_species.weight <= humanWeight) {
            return {ofHuman, VerdictReason::StrongAndLight};
        }
        return {ofHuman * m_species.weight / humanWeight, VerdictReason::Weight};
    }

    const Species& m_species;
    Size m_size;
    const BodyRules& m_rules;
    const BodySetting& m_setting;
};

} // namespace

int numberOf(Size size)
{
    return size == Size::Gigantic ? 7 : static_cast<int>(size);
}

BodySetting bodySettingOf(const BodyInputs& inputs, const SpeciesFinder& finder)
{
    const auto engulfer = inputs.engulfer ? finder.find(*inputs.engulfer) : std::nullopt;
    return {inputs, engulfer ? std::optional(finder.game()[engulfer->id]) : std::nullopt};
}

Verdict verdictOn(BodyQuestion question, const Species& species, const BodyRules& rules,
                  const BodySetting& setting)
{
    const Body body(species, rules, setting);
    switch (question) {
    case BodyQuestion::CarryLimit: return body.carryLimit();
    case BodyQuestion::HeroCarryLimit: return body.heroCarryLimit();
    case BodyQuestion::LargeTarget: return bySize(species.size >= Size::Large);
    case BodyQuestion::SlipsOut: return body.slipsOut();
    case BodyQuestion::BreaksOut: return body.breaksOut();
    case BodyQuestion::Suit:
    case BodyQuestion::Shirt: return body.suit();
    case BodyQuestion::Cloak: return body.cloak();
    case BodyQuestion::MummyWrapping: return body.mummyWrapping();
    case BodyQuestion::SoftHat: return body.anyArmor();
    case BodyQuestion::Saddle: return body.saddle();
    case BodyQuestion::PassesBars: return body.passesBars();
    case BodyQuestion::Squeezes: return body.squeezes();
    case BodyQuestion::Engulfable: return body.engulfable();
    case BodyQuestion::Falls: return body.falls();
    case BodyQuestion::StatueHoldsSpellbook: return bySize(species.size > Size::Tiny);
    case BodyQuestion::StatueFitsContainer: break;
    }
    return bySize(species.size < Size::Large);
}

} // namespace grownups
