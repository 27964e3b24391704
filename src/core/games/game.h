#pragma once

#include "core/games/game_id.h"
#include "core/games/rule_set.h"
#include "core/species/bestiary.h"

#include <set>

namespace grownups {

/// What tells a game's status line from the plainest one.
enum class StatusExtra : std::uint8_t { None, Sex, Size, Power };
template <>
inline constexpr auto enumWords<StatusExtra> =
    std::to_array<std::string_view>({"nothing-more", "sex", "size", "power"});

/// What is known of a game before its species are loaded.
struct GameInfo {
    GameId id;
    std::string title;
    RuleSet rules;
    StatusExtra statusExtra = StatusExtra::None;
    /// Set for a game of which only the gremlin rules are known: the game whose species it is
    /// played on.
    std::optional<GameId> playedOn;
};

/// A game with its species, with or without the user's edits: all that a rule needs to know beyond
/// the monster itself.
struct Game : GameInfo {
    Bestiary bestiary;
    std::set<SpeciesId> genocided;
    bool isEdited = false;

    const Species& operator[](SpeciesId species) const { return bestiary[species]; }
};

} // namespace grownups
