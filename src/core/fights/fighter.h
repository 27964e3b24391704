#pragma once

#include "core/games/game.h"
#include "core/growth/monster.h"
#include "core/odds/chances.h"

namespace grownups {

/// An attack with its words looked up. A word that no rule reads is left empty.
struct KnownAttack {
    bool isContact() const;

    std::optional<AttackKind> kind;
    std::optional<Damage> damage;
    int dice = 0;
    int sides = 0;
};

/// All about one side of a fight that the fight cannot change. It points into the game.
struct Fighter {
    Fighter(const Species& itsSpecies, const Kit* kit, const FightRules& rules);

    bool is(Trait trait) const { return species->is(trait); }
    bool has(AttackKind kind) const;
    bool deals(Damage damage) const;
    bool resists(Damage damage) const;
    /// Whether this damage burns, rusts or rots it away.
    bool isDestroyedBy(Damage damage) const;

    const Species* species;
    const Kit* weapon; ///< Null unless its kit has one.
    int armorClass;
    Fraction negation;        ///< The chance that a magical blow on it comes to nothing.
    bool isPetrifier = false; ///< Touching it turns the attacker to stone.
    bool paralysesAttackers = false;
    std::vector<KnownAttack> attacks;
    std::optional<KnownAttack> passive; ///< What touching it sets off.
    std::optional<KnownAttack> blast;   ///< What killing it sets off.
};

/// Who strikes whom, under which rules.
struct Pairing {
    const FightRules& rules() const { return game.rules.fights; }

    const Fighter& attacker;
    const Fighter& defender;
    const Game& game;
    int heroLevel = 1;
};

/// The dead are all alike.
inline constexpr Vitals slain{0, 0, 0};

bool resistsDrain(const Species& species);
/// Takes a level, and a roll of 2d6 from HP and maximum HP.
Vitals drained(Vitals victim, const FightRules& rules, Chances& dice);
/// Models `resist`: whether a monster of this level shrugs off magic of this strength.
Fraction oddsOfResisting(const Species& species, int level, int strength);

} // namespace grownups
