#pragma once

#include "core/odds/fraction.h"
#include "core/range.h"
#include "core/species/vocabulary.h"
#include "core/species/word.h"

#include <optional>
#include <string>
#include <vector>

namespace grownups {

/// Names a species within one game, and survives edits and renaming.
enum class SpeciesId : std::uint32_t {};

struct Attack {
    Word<AttackKind> kind = AttackKind::Bite;
    Word<Damage> damage = Damage::Physical;
    int dice = 1;
    int sides = 4;

    bool operator==(const Attack&) const = default;
};

inline constexpr std::size_t maxAttacks = 10;
inline constexpr Range attackDiceRange{0, 255};

/// Ghosts are drawn as a blank, which data files spell out.
inline constexpr char ghostSymbol = ' ';
inline constexpr std::string_view ghostSymbolWord = "ghost";

using Attacks = std::vector<Attack>;
using NextForm = std::optional<SpeciesId>;
using Resistances = WordSet<Resistance>;
using Traits = WordSet<Trait>;

/// How a species' HP is meant to rise, in a game that measures growth against a par.
struct HpGrowth {
    int start = 4;
    int rate = 5;
    int ceilingRate = 4;
    int homeRate = 9; ///< In place of the rate, on its home plane.

    bool operator==(const HpGrowth&) const = default;
};

/// For each number of an HpGrowth, and for both parts of an HP scale.
inline constexpr Range hpFactorRange{0, 99};

struct Species {
    SpeciesId id{};
    std::string name;
    std::string maleName;
    std::string femaleName;
    char symbol = '?';
    Color color = Color::Gray;
    int baseLevel = 0;
    int speed = 12;
    int armorClass = 10;
    int magicResistance = 0;
    int alignment = 0;
    int difficulty = 1;
    int frequency = 0;
    int weight = 0;
    int nutrition = 0;
    Size size = Size::Medium;
    int fixedHp = 0; ///< Its HP at birth, if that is not rolled; otherwise 0.
    NextForm growsInto;
    NextForm femaleGrowsInto;
    NextForm magicGrowsInto;
    Attacks attacks;
    Resistances resists;
    Resistances conveys;
    Traits traits;
    Fraction hpScale{1, 1};
    HpGrowth hpGrowth;

    bool is(Trait trait) const { return traits.has(trait); }
    bool hasCentaurShape() const
    {
        return is(Trait::Humanoid) && is(Trait::AnimalBody) && !is(Trait::Slithers);
    }
    bool hasEitherSex() const
    {
        return !is(Trait::AlwaysMale) && !is(Trait::AlwaysFemale) && !is(Trait::Neuter);
    }
    Sex usualSex() const { return is(Trait::AlwaysFemale) ? Sex::Female : Sex::Male; }

    /// The name that the game prints for a monster of this sex.
    const std::string& nameFor(Sex sex) const
    {
        const std::string& gendered = sex == Sex::Male ? maleName : femaleName;
        return gendered.empty() ? name : gendered;
    }

    bool operator==(const Species&) const = default;
};

} // namespace grownups
