#include "core/body/body.h"

namespace grownups {
namespace {

constexpr char nymphSymbol = 'n';

/// A human's load, scaled to this body.
Verdict scaledLoad(int ofHuman, const Species& species)
{
    if (species.weight == 0) {
        return {ofHuman * numberOf(species.size) / numberOf(Size::Medium),
                VerdictReason::Weightless};
    }
    if (species.is(Trait::Strong) && species.weight <= humanWeight) {
        return {ofHuman, VerdictReason::StrongAndLight};
    }
    return {ofHuman * species.weight / humanWeight, VerdictReason::Weight};
}

int loadOfWholeBuild(const Species& species)
{
    const auto scaled = [&species](int load) { return scaledLoad(load, species).value; };
    int load =
        std::min(scaled(scaled(species.is(Trait::Strong) ? 775 : 600)), scaled(greatestCarryLimit));
    if (species.is(Trait::Carries400More)) {
        load += 400;
    }
    if (!species.is(Trait::Humanoid) && !species.is(Trait::Slithers)) {
        load = load * 3 / 2;
    }
    if (species.hasCentaurShape() || species.is(Trait::CarriesQuarterMore)) {
        load = load * 5 / 4;
    }
    return std::max(1, load);
}

bool isNymph(const Species& species, BodyRules::Nymphs which)
{
    return species.symbol == nymphSymbol && which != BodyRules::Nymphs::None
           && (which == BodyRules::Nymphs::All || !species.is(Trait::AlwaysMale));
}

} // namespace

int fullLoadOf(const Species& species)
{
    if (species.is(Trait::BigCarrier)) {
        return 1400;
    }
    return species.is(Trait::Shelled) ? 1200 : greatestCarryLimit;
}

/// Models `max_mon_load`.
Verdict Body::carryLimit() const
{
    if (isTailored()) {
        return {loadOfWholeBuild(species), VerdictReason::WholeBuild};
    }
    Verdict limit = scaledLoad(fullLoadOf(species), species);
    limit.value = std::max(1, species.is(Trait::Strong) ? limit.value : limit.value / 2);
    return limit;
}

/// Models `weight_cap`.
Verdict Body::heroCarryLimit() const
{
    if (isTailored()) {
        return {0, VerdictReason::NotModelled};
    }
    int ceiling = greatestCarryLimit;
    Verdict limit = scaledLoad(setting.heroCapacity(), species);
    if (anyOf({Trait::BigCarrier, Trait::Shelled, Trait::HardyForm})) {
        ceiling = std::max(1200, fullLoadOf(species));
        limit = {setting.heroCapacity() + 100, VerdictReason::SturdyForm};
    } else if (isNymph(species, rules.nymphsCarryMost)) {
        limit = {ceiling, VerdictReason::Nymph};
    }
    limit.isAtCeiling = limit.value >= ceiling;
    limit.value = rules.heroCarryFactor
                  * std::clamp(limit.value, rules.heroCarriesAtLeastOne ? 1 : 0, ceiling);
    return limit;
}

} // namespace grownups
