#pragma once

#include "core/odds/fraction.h"
#include "core/species/species.h"

namespace grownups {

struct Health {
    int hp = 1;
    int maxHp = 1;

    auto operator<=>(const Health&) const = default;
};

struct Division {
    Health parent;
    Health clone;
};

/// Why water does not divide a monster.
enum class DivisionObstacle : std::uint8_t { NotAGremlin, OneHp, Extinct };

inline constexpr Fraction oddsInWater{2, 3};
inline constexpr Fraction oddsOfDryingUp{1, 3};

enum class Liquid : std::uint8_t { Water, Lava };

/// The one in which it divides, if it divides at all.
inline Liquid liquidOf(const Species& species)
{
    return species.is(Trait::DividesInLava) && !species.is(Trait::DividesInWater) ? Liquid::Lava
                                                                                  : Liquid::Water;
}

/// Without a liquid, it is in its own.
inline std::optional<DivisionObstacle> obstacleToDivision(const Species& species, Health health,
                                                          bool extinct,
                                                          std::optional<Liquid> liquid = {})
{
    if (!species.is(liquid.value_or(liquidOf(species)) == Liquid::Lava ? Trait::DividesInLava
                                                                       : Trait::DividesInWater)) {
        return DivisionObstacle::NotAGremlin;
    }
    if (health.hp <= 1) {
        return DivisionObstacle::OneHp;
    }
    return extinct ? std::optional(DivisionObstacle::Extinct) : std::nullopt;
}

constexpr Division halve(Health health)
{
    const Health clone{health.hp / 2, health.maxHp / 2};
    return {{health.hp - clone.hp, health.maxHp - clone.maxHp}, clone};
}

} // namespace grownups
