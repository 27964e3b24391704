#pragma once

#include "core/species/species.h"

namespace grownups {

struct Monster {
    SpeciesId species{}; ///< For one that died of growing up, the genocided form.
    Sex sex = Sex::Male;
    int level = 0;
    int hp = 1;
    int maxHp = 1;
    bool onHomePlane = false;
    bool dead = false;
    bool tame = true;

    // NOLINTNEXTLINE(readability-implicit-bool-conversion): in the comparison that is generated
    auto operator<=>(const Monster&) const = default;
};

struct Vitals {
    int level = 0;
    int hp = 1;
    int maxHp = 1;

    static Vitals of(const Monster& monster) { return {monster.level, monster.hp, monster.maxHp}; }

    // NOLINTNEXTLINE(modernize-use-nullptr): in the comparison that is generated
    auto operator<=>(const Vitals&) const = default;
};

inline bool gainsLevel(const Monster& before, const Monster& after)
{
    return !after.dead && after.level > before.level;
}

} // namespace grownups
