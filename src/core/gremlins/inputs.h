#pragma once

#include "core/gremlins/gremlin_rules.h"
#include "core/species/species_ref.h"

namespace grownups {

/// 79 × 21 squares.
inline constexpr int floorCapacity = 1659;
inline constexpr Range turnsRange{1, 100'000};
inline constexpr Range foundersRange{1, 20};
inline constexpr Range fountainsRange{0, 20};
inline constexpr Range percentRange{0, 100};
inline constexpr int turnsPerHealing = 20;
inline constexpr Range healingRange{0, turnsPerHealing};
inline constexpr Range chargesRange{1, 15};
inline constexpr Range distanceRange{1, 14};
inline constexpr Range hourRange{0, 23};
inline constexpr Range luckRange{-13, 13};
inline constexpr Range hitsRange{1, 1000};
inline constexpr Range triesRange{0, 999'999};
inline constexpr Range colonyNumberRange{0, 999'999};
inline constexpr std::size_t mostFlashes = 100;

enum class Attitude : std::uint8_t { Hostile, Peaceful, Tame };
template <>
inline constexpr auto enumWords<Attitude> =
    std::to_array<std::string_view>({"hostile", "peaceful", "tame"});

enum class LightSource : std::uint8_t { Zap, BrokenWand, Camera, Sunsword };
template <>
inline constexpr auto enumWords<LightSource> =
    std::to_array<std::string_view>({"zap", "broken-wand", "camera", "sunsword"});

/// Light on the colony, at the end of a turn. Sunsword strikes only the oldest gremlin.
struct CrowdLight {
    int turn = 0;
    LightSource source = LightSource::Zap;
    int charges = 1;
    bool strikesEach = false; ///< Sunsword strikes every gremlin once, as format 1 had it.

    bool operator==(const CrowdLight&) const = default;
};

struct ColonyInputs {
    int founders = 1;
    int hp = 23;
    int maxHp = 23;
    int poolPercent = 100;
    int fountains = 0;
    int healing = 0; ///< How many times the game's own rate.
    int preyPercent = 0;
    int preyLevel = 1;
    bool extinct = false;
    Attitude attitude = Attitude::Hostile;
    int turns = 25;
    std::vector<CrowdLight> lights;
    int number = 0; ///< Which of the colonies that one seed can give.

    bool operator==(const ColonyInputs&) const = default;
};

inline constexpr int farmTurns = 1000;
inline constexpr Range roundRange{1, farmTurns};
inline constexpr Range conflictRange{0, farmTurns};
inline constexpr Range headcountRange{0, floorCapacity};

/// A colony that the hero works in rounds. Each ends with some turns of conflict, and then the
/// harvest.
struct FarmInputs {
    int roundTurns = 100;
    int conflictTurns = 1;
    int crowdPercent = 50; ///< How often a gremlin is in reach of conflict, with another beside it.
    int charisma = 10;
    int harvest = 10; ///< The most that the hero kills at once.
    int stock = 20;   ///< The fewest that the hero leaves.
    int healing = 1;  ///< How many times the game's own rate.

    bool operator==(const FarmInputs&) const = default;
};

// clang-format off
enum class Encounter : std::uint8_t {
    Pool, Fountain, RustTrap, ThrownWater, Vapor, Puddle, Lethe, Amnesia, AmnesiaVapor,
    EntersPool, CommandAtFountain, CommandInPool, Sits, Zap, BrokenWand, Camera, Sunsword, Chat,
    Corpse, Swamp, Starlight, Lava,
};
template <>
inline constexpr auto enumWords<Encounter> = std::to_array<std::string_view>({
    "pool", "fountain", "rust-trap", "thrown-water", "vapor", "puddle", "lethe", "amnesia",
    "amnesia-vapor", "enters-pool", "command-at-fountain", "command-in-pool", "sits", "zap",
    "broken-wand", "camera", "sunsword", "chat", "corpse", "swamp", "starlight", "lava",
});
static_assert(endsAt(Encounter::Lava));
// clang-format on

struct EncounterInputs {
    Encounter encounter = Encounter::Pool;
    bool isHero = false;
    int hp = 23;
    int maxHp = 23;
    Attitude attitude = Attitude::Hostile;
    int luck = 0;
    bool asleepOrBlind = false;
    int distance = 1; ///< From a camera, where that matters.
    bool extinct = false;
    int tries = 0; ///< How often it has been played; the last try is on show.

    bool operator==(const EncounterInputs&) const = default;
};

enum class TheftTarget : std::uint8_t { Hero, ClayHero, UnchangingClayHero, Monster, ClayMonster };
template <>
inline constexpr auto enumWords<TheftTarget> = std::to_array<std::string_view>(
    {"hero", "clay-hero", "unchanging-clay-hero", "monster", "clay-monster"});

struct TheftInputs {
    EnumSet<Intrinsic> has{Intrinsic::FireResistance, Intrinsic::PoisonResistance,
                           Intrinsic::Speed};
    int hour = 0;
    int hits = 20;
    bool cancelled = false;
    TheftTarget target = TheftTarget::Hero;

    bool operator==(const TheftInputs&) const = default;
};

struct GremlinInputs {
    /// Set by files of format 1, whose gremlins could have a game of their own.
    std::optional<GameId> ownGame;
    std::optional<SpeciesRef> species; ///< In place of the gremlin.
    int charges = 3;
    ColonyInputs colony;
    EncounterInputs one;
    TheftInputs theft;
    FarmInputs farm;
    /// The pet that is to clear the colony. Without a species it is the monster on show.
    std::optional<SpeciesRef> pet;
    std::optional<int> petLevel;

    bool operator==(const GremlinInputs&) const = default;
};

// Where the user is looking on the Gremlins page.

enum class GremlinsTab : std::uint8_t { Colony, Farm, One, Theft, Variants };
template <>
inline constexpr auto enumWords<GremlinsTab> =
    std::to_array<std::string_view>({"colony", "farm", "one", "theft", "variants"});

enum class ColonyTab : std::uint8_t { Population, Hp, Light, Yield, Clearing, Legion };
template <>
inline constexpr auto enumWords<ColonyTab> =
    std::to_array<std::string_view>({"population", "hp", "light", "yield", "clearing", "legion"});

} // namespace grownups
