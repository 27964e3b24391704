#pragma once

#include "core/body/body_rules.h"
#include "core/species/species.h"

namespace grownups {

struct ExperienceTerm {
    enum class Kind : std::uint8_t {
        Level,
        Armor,
        Speed,
        AttackKind,
        AttackDamage,
        HeavyAttack,
        Drowning,
        EmptySlots,
        Nasty,
        HighLevel,
        WorthNothing,
        WorthOne
    };

    Kind kind = Kind::Level;
    int points = 0;
    Attack attack; ///< For the terms of one attack.
};

int armorClassOf(const Species& species, int level, const BodyRules& rules);

/// The points for killing a monster of this level, term by term. Terms of 0 are left out.
std::vector<ExperienceTerm> experienceTerms(const Species& species, int level,
                                            const BodyRules& rules);
int experienceFor(const Species& species, int level, const BodyRules& rules);
/// For a clone or a revived monster; `deaths` counts its species' deaths, this one included.
int experienceForClone(int points, int deaths, const BodyRules& rules);

} // namespace grownups
