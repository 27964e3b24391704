#pragma once

#include "core/enum_words.h"

#include <cstdint>

// The words that describe a species, each as data files and JSON spell it.
namespace grownups {

// clang-format off
enum class Sex : std::uint8_t {
    Male, Female,
};
template <>
inline constexpr auto enumWords<Sex> = std::to_array<std::string_view>({
    "male", "female",
});
static_assert(endsAt(Sex::Female));

enum class Size : std::uint8_t {
    Tiny, Small, Medium, Large, Huge, Gigantic,
};
template <>
inline constexpr auto enumWords<Size> = std::to_array<std::string_view>({
    "tiny", "small", "medium", "large", "huge", "gigantic",
});
static_assert(endsAt(Size::Gigantic));

/// The sixteen-colour terminal palette, less the one that the games leave unused.
enum class Color : std::uint8_t {
    Black, Red, Green, Brown, Blue, Magenta, Cyan, Gray, Orange, BrightGreen, Yellow, BrightBlue,
    BrightMagenta, BrightCyan, White,
};
template <>
inline constexpr auto enumWords<Color> = std::to_array<std::string_view>({
    "black", "red", "green", "brown", "blue", "magenta", "cyan", "gray", "orange", "bright-green",
    "yellow", "bright-blue", "bright-magenta", "bright-cyan", "white",
});
static_assert(endsAt(Color::White));

// The lists from here on are open: they have only the words that some rule reads. A species keeps
// any other word as text (see word.h), and resources/vocabulary.tsv says how to show it.

enum class AttackKind : std::uint8_t {
    Bite, Butt, Claw, Explode, Kick, Passive, Spell, Weapon,
};
template <>
inline constexpr auto enumWords<AttackKind> = std::to_array<std::string_view>({
    "bite", "butt", "claw", "explode", "kick", "passive", "spell", "weapon",
});
static_assert(endsAt(AttackKind::Weapon));

enum class Damage : std::uint8_t {
    Acid, Cold, Corrode, Disintegration, DrainLife, Fire, MagicMissile, Petrify, Physical, Poison,
    Rust, Shock, Sleep, Slime, Special, StealIntrinsic, Wrap,
};
template <>
inline constexpr auto enumWords<Damage> = std::to_array<std::string_view>({
    "acid", "cold", "corrode", "disintegration", "drain-life", "fire", "magic-missile", "petrify",
    "physical", "poison", "rust", "shock", "sleep", "slime", "special", "steal-intrinsic", "wrap",
});
static_assert(endsAt(Damage::Wrap));

enum class Resistance : std::uint8_t {
    Poison,
};
template <>
inline constexpr auto enumWords<Resistance> = std::to_array<std::string_view>({
    "poison",
});
static_assert(endsAt(Resistance::Poison));

enum class Trait : std::uint8_t {
    Flies, Amorphous, Phases, Clings, Handless, Mindless, Humanoid, Unsolid, Animal, Slithers,
    Regenerates, Poisonous, EatsMeat, EatsMetal, Demon, Lord, Prince, Neuter, AlwaysFemale,
    AlwaysMale, ProperName, Domestic, Nasty, Strong, Genocidable, NoCorpse, Unique, NeverRandom,
    WorthOneXp, PlayerMonster, GehennomOnly, AdultDragon, Rider, Incorporeal, SpawnsAtBaseLevel,
    Golem, NeverFalls, Whirly, Laughs, MisshapenForSuits, Floats, HasHomePlane, DividesInWater,
    HurtByLight, AnimalBody, BigCarrier, Carries400More, CarriesQuarterMore, DenseSwarm,
    DividesInLava, Drow, Eladrin, Elf, FastScaling, FitsSuits, FixedPlusDice, FixedThreshold,
    FullHp, HardyForm, Hatless, Headless, HitDie4, HitDie8, HitDie16, HitDie20, Limit20, Limit30,
    Limit45, Limit60, LimitByInsight, NeverGrows, PassesBars, QuestLeader, Rideable,
    ScaledThreshold, ShapedForSuits, Shelled, StoppedByBars, WorthNoXp,
};
template <>
inline constexpr auto enumWords<Trait> = std::to_array<std::string_view>({
    "flies", "amorphous", "phases", "clings", "handless", "mindless", "humanoid", "unsolid",
    "animal", "slithers", "regenerates", "poisonous", "eats-meat", "eats-metal", "demon", "lord",
    "prince", "neuter", "always-female", "always-male", "proper-name", "domestic", "nasty",
    "strong", "genocidable", "no-corpse", "unique", "never-random", "worth-one-xp",
    "player-monster", "gehennom-only", "adult-dragon", "rider", "incorporeal",
    "spawns-at-base-level", "golem", "never-falls", "whirly", "laughs", "misshapen-for-suits",
    "floats", "has-home-plane", "divides-in-water", "hurt-by-light",
    "animal-body", "big-carrier", "carries-400-more", "carries-quarter-more", "dense-swarm",
    "divides-in-lava", "drow", "eladrin", "elf", "fast-scaling", "fits-suits", "fixed-plus-dice",
    "fixed-threshold", "full-hp", "hardy-form", "hatless", "headless", "hit-die-4", "hit-die-8",
    "hit-die-16", "hit-die-20", "limit-20", "limit-30", "limit-45", "limit-60", "limit-by-insight",
    "never-grows", "passes-bars", "quest-leader", "rideable", "scaled-threshold",
    "shaped-for-suits", "shelled", "stopped-by-bars", "worth-no-xp",
});
static_assert(endsAt(Trait::WorthNoXp));

// clang-format on

} // namespace grownups
