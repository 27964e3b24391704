#pragma once

#include "core/games/rule_set.h"
#include "core/growth/monster.h"
#include "core/odds/dice.h"

namespace grownups {

struct Birthplace {
    int depth = 1;
    int heroLevel = 1;
    bool onPlanes = false; ///< On the Planes; for an elemental, on its own.

    bool operator==(const Birthplace&) const = default;
};

/// The pets that a hero can start with. They are born at the default Birthplace.
inline constexpr std::array<std::string_view, 3> startingPets{"little dog", "kitten", "pony"};

struct BirthLevel {
    enum class Basis : std::uint8_t {
        Place,
        AlwaysBase,
        GreatBase,
        FromHeroAndDepth,
        NearHero,
        OneDie
    };

    int value = 0;
    Basis basis = Basis::Place;
    int forDepth = 0; ///< What the depth added to the base level.
    int forHero = 0;  ///< What the hero's level added.
    int highest = 0;
    int pace = 1;                   ///< What both differences from the base were multiplied by.
    bool isMovedTowardHero = false; ///< As an eladrin's is, by one more die.
};

/// Maximum HP at birth: fixed + multiplier × (dice d sides) + perLevel × d(bonusSides), which is
/// then raised to `least` and scaled.
struct HpFormula {
    enum class Basis : std::uint8_t {
        Golem,
        Rider,
        GreatBase,
        Dragon,
        DragonOnPlanes,
        LevelZero,
        HomePlane,
        QuestLeader,
        PlayerMonster,
        FixedHp,
        FullHp,
        AroundPar,
        Ordinary
    };

    Basis basis = Basis::Ordinary;
    int fixed = 0;
    int multiplier = 1;
    int dice = 0;
    int sides = 1;
    int perLevel = 0;
    int bonusSides = 1;
    bool allOnesBonus = false; ///< Dice that all show 1 give 1 more.
    bool tougher = false;      ///< The total is raised by a quarter.
    int least = 1;
    Fraction scale{1, 1};
};

struct BirthPlan {
    BirthLevel level;
    HpFormula hp;
};

/// A base level above 49 stands for hit points; the level is a quarter of them.
struct GreatBase {
    int bonusHp = 0;
    int hp = 0;
    int level = 0;
};

std::optional<GreatBase> greatBaseOf(const Species& species, const RuleSet& rules);

/// The birth rule, up to the hit dice themselves, which are too many to go through.
BirthPlan planBirth(const Species& species, const Birthplace& place, const RuleSet& rules,
                    Dice& dice);

/// The level that it is born with here, if any dice for that show their top faces.
int highestBirthLevel(const Species& species, const Birthplace& place, const RuleSet& rules);

/// Maximum HP once the formula's dice add up to `diceSum`, and its bonus die shows `bonusFace`.
int hpFrom(const HpFormula& formula, int diceSum, int bonusFace);

Monster rollNewborn(const Species& species, const Birthplace& place, const RuleSet& rules,
                    Dice& dice);

/// The monster that limits and previews start from, at its usual level or at the one given.
Monster typicalMonster(const Species& species, const RuleSet& rules, std::optional<int> level = {});

} // namespace grownups
