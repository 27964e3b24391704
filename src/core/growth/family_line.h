#pragma once

#include "core/growth/caps.h"
#include "core/growth/families.h"
#include "core/species/names.h"

#include <span>

namespace grownups {

/// The most forms of one family, and the most pinned species, that are drawn or listed.
inline constexpr std::size_t mostFormsShown = 30;

/// Of a vast family, only the forms around this one.
std::span<const SpeciesId> formsAround(SpeciesId own, const Family& family);

/// A form that a line must pass through, and the kind of monster that it is for. What is left out
/// is typical.
struct ChosenForm {
    SpeciesId id{};
    std::optional<Sex> sex;
    std::optional<bool> tame;

    static ChosenForm of(const Monster& monster)
    {
        return {monster.species, monster.sex, monster.tame};
    }

    bool operator==(const ChosenForm&) const = default;
};

/// A family laid along the axis of levels. Its trunk is the way that kills take one monster. Forms
/// that merge into the trunk or branch off it lie in lanes above and below.
struct FamilyLine {
    struct Form {
        SpeciesId species{};
        /// Where it is taken: at its base level, or one level after the form before if that is
        /// higher.
        int level = 0;
        int lane = 0;              ///< The trunk is lane 0.
        std::optional<Cap> ownCap; ///< For the last form of a branch.
        bool needsMagic = false;   ///< On the trunk, but past the cap of kills.

        bool operator==(const Form&) const = default;
    };

    struct Link {
        std::size_t from = 0;
        std::size_t to = 0;
        Condition condition = Condition::Always;
        bool closesLoop = false;

        bool operator==(const Link&) const = default;
    };

    /// Null if the line does not have it.
    const Form* find(SpeciesId species) const;
    std::span<const Form> trunk() const { return std::span(forms).first(trunkLength); }
    /// The highest level that kills reach on any of its forms. A loop counts only its forms.
    int reach() const;

    std::vector<Form> forms; ///< The trunk's in their order, then the others.
    std::size_t trunkLength = 0;
    std::vector<Link> links; ///< All but the trunk's own.
    Range lanes;
    Monster start; ///< A typical monster of the trunk's first form.
    Cap cap;
    std::size_t formsLeftOut = 0;

    bool operator==(const FamilyLine&) const = default;
};

/// The trunk is the longest way through the family, or else the longest on which kills really reach
/// the form given.
FamilyLine lineOf(const Family& family, const Game& game, std::optional<ChosenForm> through = {});

/// The monster as kills first bring it to a level of its line. Below the start it keeps the first
/// form, and it goes no higher than the cap.
Monster monsterAtLevel(const FamilyLine& line, int level, const Game& game);

} // namespace grownups
