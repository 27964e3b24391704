#pragma once

#include "core/body/verdicts.h"

namespace grownups {

/// One species under one game's rules, to be asked about its size and shape.
struct Body {
    const Species& species;
    const BodyRules& rules;
    const BodySetting& setting;

    // In loads.cpp.
    Verdict carryLimit() const;
    Verdict heroCarryLimit() const;

    // In armor.cpp.
    Verdict slipsOut() const;
    Verdict breaksOut() const;
    Verdict suit() const;
    Verdict shirt() const;
    Verdict cloak() const;
    Verdict mummyWrapping() const;
    Verdict softHat() const;
    Verdict saddle() const;

    // In verdicts.cpp.
    Verdict passesBars() const;
    Verdict squeezes() const;
    Verdict engulfable() const;
    Verdict falls() const;

    bool isTailored() const { return rules.build == BodyRules::Build::Tailored; }

    /// The first of these that it has.
    std::optional<Trait> anyOf(std::initializer_list<Trait> traits) const
    {
        const auto* found =
            std::ranges::find_if(traits, [this](Trait trait) { return species.is(trait); });
        return found == traits.end() ? std::nullopt : std::optional(*found);
    }

    static Verdict yes(VerdictReason reason, Trait trait = {}) { return {1, reason, trait}; }
    static Verdict no(VerdictReason reason, Trait trait = {}) { return {0, reason, trait}; }
    static Verdict bySize(bool answer) { return {answer ? 1 : 0, VerdictReason::Size}; }
};

} // namespace grownups
