#pragma once

#include "core/enum_words.h"

#include <cstdint>

namespace grownups {

// clang-format off
/// In the order in which a theft tries them.
enum class Intrinsic : std::uint8_t {
    FireResistance, Teleportitis, PoisonResistance, Telepathy, ColdResistance, Invisibility,
    SeeInvisible, Speed, Stealth, Protection, AggravateMonster, SleepResistance,
    DisintegrationResistance, ShockResistance,
};
template <>
inline constexpr auto enumWords<Intrinsic> = std::to_array<std::string_view>({
    "fire-resistance", "teleportitis", "poison-resistance", "telepathy", "cold-resistance",
    "invisibility", "see-invisible", "speed", "stealth", "protection", "aggravate-monster",
    "sleep-resistance", "disintegration-resistance", "shock-resistance",
});
static_assert(endsAt(Intrinsic::ShockResistance));
// clang-format on

/// Games of which only the gremlin rules are known. They are played on NetHack 3.4.3's species.
enum class GremlinVariant : std::uint8_t { FiqHack, DNetHack, NotDNetHack, NotNotDNetHack };
template <>
inline constexpr auto enumWords<GremlinVariant> =
    std::to_array<std::string_view>({"fiqhack", "dnethack", "notdnethack", "notnotdnethack"});

/// The defaults are NetHack 3.4.3's.
struct GremlinRules {
    enum class Camera : std::uint8_t { NeverKills, CanKill, NotModelled };
    enum class Theft : std::uint8_t {
        ElevenPlaces,
        FourteenPlaces, ///< And resistances are percentages, of which a theft may leave some.
        TenPlacesTimed, ///< Without protection, and only those on a timer.
        AnyAcquired,    ///< From monsters too.
    };
    enum class Spoils : std::uint8_t { None, Resistances, Everything };

    bool lightHurts = false; ///< A wand, scroll or spell of light, and a lit Sunsword.
    bool brightArtifactsKill = false;
    Camera camera = Camera::NeverKills;
    bool heroDividesInPoolAtWill = false;
    bool hasLethe = false;
    bool hasAmnesia = false;
    bool hasPuddles = false;
    Theft theft = Theft::ElevenPlaces;
    bool theftNeedsNight = true;
    Spoils spoils = Spoils::None;
    bool unchangingClayHeroDies = false;
    bool hasClownAndGifts = false;
    bool unchecked = false; ///< Known only from the wiki.
};

const GremlinRules& rulesOf(GremlinVariant variant);
std::string_view titleOf(GremlinVariant variant);

} // namespace grownups
