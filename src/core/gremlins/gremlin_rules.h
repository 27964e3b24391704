#pragma once

#include "core/enum_words.h"

#include <cstdint>
#include <string>

namespace grownups {

// clang-format off
/// What a theft can take.
enum class Intrinsic : std::uint8_t {
    FireResistance, Teleportitis, PoisonResistance, Telepathy, ColdResistance, Invisibility,
    SeeInvisible, Speed, Stealth, Protection, AggravateMonster, SleepResistance,
    DisintegrationResistance, ShockResistance, AcidResistance,
};
template <>
inline constexpr auto enumWords<Intrinsic> = std::to_array<std::string_view>({
    "fire-resistance", "teleportitis", "poison-resistance", "telepathy", "cold-resistance",
    "invisibility", "see-invisible", "speed", "stealth", "protection", "aggravate-monster",
    "sleep-resistance", "disintegration-resistance", "shock-resistance", "acid-resistance",
});
static_assert(endsAt(Intrinsic::AcidResistance));
// clang-format on

struct GremlinRules {
    enum class Camera : std::uint8_t { NeverKills, CanKill, ByDistance };
    enum class Healing : std::uint8_t { Slow, ByLevel, ByHitDie };
    enum class Theft : std::uint8_t {
        ByList,      ///< A die picks a place in the theft list, and the search starts there.
        AnyAcquired, ///< Any alike, and from monsters too.
    };
    enum class Spoils : std::uint8_t { None, Resistances, Everything };

    bool lightHurts = false; ///< A wand, scroll or spell of light, and a lit Sunsword.
    bool lightHurtsOthers =
        false; ///< It hurts every species that hates light, not only the gremlin.
    bool flashesHurtOthers = false;
    bool flashesHurtTheBlind = false; ///< And sleepers.
    bool brightArtifactsKill = false;
    Camera camera = Camera::NeverKills;
    bool heroDividesInPoolAtWill = false;
    bool hasLethe = false;
    bool hasAmnesia = false;
    bool hasPuddles = false;
    bool heroDividesInPuddles = false;
    bool hasSwamps = false;
    bool hasStarlight = false;
    Healing healing = Healing::Slow;
    Theft theft = Theft::ByList;
    std::vector<Intrinsic> theftList;
    bool theftTakesOnlyTimed = false;
    bool resistancesArePercentages = false; ///< So a theft may leave part of one.
    bool theftNeedsNight = false;
    bool lavaGremlinsStealByDay = false;
    Spoils spoils = Spoils::None;
    bool unchangingClayHeroDies = false;
    bool givenForSacrifices = false;
};

template <>
inline constexpr auto enumWords<GremlinRules::Camera> =
    std::to_array<std::string_view>({"never-kills", "can-kill", "by-distance"});
template <>
inline constexpr auto enumWords<GremlinRules::Healing> =
    std::to_array<std::string_view>({"slow", "by-level", "by-hit-die"});
template <>
inline constexpr auto enumWords<GremlinRules::Theft> =
    std::to_array<std::string_view>({"by-list", "any-acquired"});
template <>
inline constexpr auto enumWords<GremlinRules::Spoils> =
    std::to_array<std::string_view>({"none", "resistances", "everything"});

} // namespace grownups
