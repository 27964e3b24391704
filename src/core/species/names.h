#pragma once

#include "core/games/game.h"

#include <map>
#include <span>

namespace grownups {

/// A species that the games call by different names.
struct Rename {
    std::string classicName;
    std::optional<Sex> sex; ///< What the classic name implies.
    std::map<GameId, std::string> otherNames;

    const std::string& nameIn(GameId game) const
    {
        const auto other = otherNames.find(game.builtIn());
        return other == otherNames.end() ? classicName : other->second;
    }
};

/// A species, and the sex that the name used for it implies.
struct NamedSpecies {
    SpeciesId id{};
    std::optional<Sex> sex;

    bool operator==(const NamedSpecies&) const = default;
};

/// Lower case, without spaces, hyphens or underscores.
std::string foldName(std::string_view name);

/// The word that was most likely meant, if one is only a typo or two away.
std::optional<std::string> nearestWord(std::string_view typed, std::span<const std::string> words);

/// The species that another game knows by this name. Sex picks between incubus and succubus.
std::optional<NamedSpecies> counterpartIn(const Game& game, std::string_view name, GameId from,
                                          Sex sex, std::span<const Rename> renames);

/// Finds the species of one game by names as people type them.
class NameIndex
{
public:
    NameIndex() = default;
    NameIndex(const Game& game, std::span<const Rename> renames);

    /// Ignores case, spacing and hyphens, but no typo. A species' own name wins over other names.
    std::optional<NamedSpecies> find(std::string_view name) const;

    /// The best matches first, by symbol or any part of a name; near misses if nothing else fits.
    std::vector<NamedSpecies> search(std::string_view query) const;

private:
    struct Entry {
        std::string name; ///< Lower case, words kept apart.
        std::string folded;
        NamedSpecies species;
        char symbol;
    };

    std::vector<Entry> m_entries; ///< In order of precedence.
};

} // namespace grownups
