#pragma once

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

inline constexpr std::size_t maxAttacks = 6;
inline constexpr Range attackDiceRange{0, 255};

/// Ghosts are drawn as a blank, which data files spell out.
inline constexpr char ghostSymbol = ' ';
inline constexpr std::string_view ghostSymbolWord = "ghost";

using Attacks = std::vector<Attack>;
using NextForm = std::optional<SpeciesId>;
using Resistances = WordSet<Resistance>;
using Traits = WordSet<Trait>;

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
    int fixedHp = 0; ///< A golem's HP at birth; 0 for other species.
    NextForm growsInto;
    NextForm femaleGrowsInto;
    NextForm magicGrowsInto;
    Attacks attacks;
    Resistances resists;
    Resistances conveys;
    Traits traits;

    bool is(Trait trait) const { return traits.has(trait); }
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
