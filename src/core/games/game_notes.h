#pragma once

#include "core/species/species.h"

#include <map>

namespace grownups {

/// Words from a game's data, by the code of their language.
using Translated = std::map<std::string, std::string, std::less<>>;

enum class NoteTopic : std::uint8_t { Growth, Birth, Body, Gremlins };

template <>
inline constexpr auto enumWords<NoteTopic> =
    std::to_array<std::string_view>({"growth", "birth", "body", "gremlins"});

/// Something that a game does and the product does not model.
struct GameNote {
    NoteTopic topic{};
    /// The names and traits of the species that it is about. With neither it is about the game.
    std::vector<std::string> names;
    Traits traits;
    Translated words;

    bool isGeneral() const { return names.empty() && traits.words().empty(); }
    bool isAbout(const Species& species) const
    {
        return species.traits.hasAnyOf(traits) || std::ranges::count(names, species.name) > 0;
    }
};

struct GameNotes {
    std::vector<GameNote> notModelled;
    std::map<char, Translated> classNames; ///< For the map symbols that mean something else here.
};

} // namespace grownups
