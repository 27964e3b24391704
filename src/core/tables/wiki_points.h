#pragma once

#include "core/growth/game_overview.h"

namespace grownups {

/// The points on which NetHackWiki's pages are wrong or silent.
enum class WikiPoint : std::uint8_t {
    WolfCub,
    Gargoyle,
    Cap,
    Ceiling,
    SurplusHp,
    WraithLimit,
    HugeFalls,
    Cloak,
    CarryLimit,
    Division,
    OddHp,
    SeeksWater,
    Vapor,
    Sunsword,
    Camera,
    GremlinExperience,
    ManyAttacks,
    FrailLegion,
};

inline constexpr int wikiPointCount = static_cast<int>(WikiPoint::FrailLegion) + 1;

/// The one that a reader of the wiki is likeliest to trip over with this species.
std::optional<WikiPoint> wikiPointFor(SpeciesId id, const GameOverview& overview);

} // namespace grownups
