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
    Bite, Breath, Butt, Claw, Engulf, Explode, ExplodeOnDeath, Gaze, Hug, Kick, Passive, Spell,
    Spit, Sting, Tentacle, Touch, Weapon,
};
template <>
inline constexpr auto enumWords<AttackKind> = std::to_array<std::string_view>({
    "bite", "breath", "butt", "claw", "engulf", "explode", "explode-on-death", "gaze", "hug",
    "kick", "passive", "spell", "spit", "sting", "tentacle", "touch", "weapon",
});
static_assert(endsAt(AttackKind::Weapon));

enum class Damage : std::uint8_t {
    Acid, Blind, Cold, Confuse, Corrode, Death, Decay, Digest, Disease, Disenchant, Disintegration,
    DrainConstitution, DrainDexterity, DrainIntelligence, DrainLife, Famine, Fire, Heal,
    Lycanthropy, MagicMissile, Paralyse, Pestilence, Petrify, Physical, Poison, Polymorph, Rust,
    Shock, Sleep, Slime, Slow, Special, StealIntrinsic, Stick, Stun, Teleport, WoundLegs, Wrap,
};
template <>
inline constexpr auto enumWords<Damage> = std::to_array<std::string_view>({
    "acid", "blind", "cold", "confuse", "corrode", "death", "decay", "digest", "disease",
    "disenchant", "disintegration", "drain-constitution", "drain-dexterity", "drain-intelligence",
    "drain-life", "famine", "fire", "heal", "lycanthropy", "magic-missile", "paralyse",
    "pestilence", "petrify", "physical", "poison", "polymorph", "rust", "shock", "sleep", "slime",
    "slow", "special", "steal-intrinsic", "stick", "stun", "teleport", "wound-legs", "wrap",
});
static_assert(endsAt(Damage::Wrap));

enum class Resistance : std::uint8_t {
    Acid, Cold, Fire, Petrification, Poison, Shock,
};
template <>
inline constexpr auto enumWords<Resistance> = std::to_array<std::string_view>({
    "acid", "cold", "fire", "petrification", "poison", "shock",
});
static_assert(endsAt(Resistance::Shock));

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
    ScaledThreshold, ShapedForSuits, Shelled, StoppedByBars, WorthNoXp, AlwaysPeaceful, BurnsUp,
    ImmuneToBlows, KeepsItsForm, LaysEggs, NeverANewForm, NoPolymorph, Orc, ResistsDrain,
    ResistsMagic, RotsAway, RustsAway, Shapeshifter, ThickHide, Undead, Warded, Were,
};
template <>
inline constexpr auto enumWords<Trait> = std::to_array<std::string_view>({
    "flies", "amorphous", "phases", "clings", "handless", "mindless", "humanoid", "unsolid",
    "animal", "slithers", "regenerates", "poisonous", "eats-meat", "eats-metal", "demon", "lord",
    "prince", "neuter", "always-female", "always-male", "proper-name", "domestic", "nasty",
    "strong", "genocidable", "no-corpse", "unique", "never-random", "worth-one-xp",
    "player-monster", "gehennom-only", "adult-dragon", "rider", "incorporeal",
    "spawns-at-base-level", "golem", "never-falls", "whirly", "laughs", "misshapen-for-suits",
    "floats", "has-home-plane", "divides-in-water", "hurt-by-light", "animal-body", "big-carrier",
    "carries-400-more", "carries-quarter-more", "dense-swarm", "divides-in-lava", "drow", "eladrin",
    "elf", "fast-scaling", "fits-suits", "fixed-plus-dice", "fixed-threshold", "full-hp",
    "hardy-form", "hatless", "headless", "hit-die-4", "hit-die-8", "hit-die-16", "hit-die-20",
    "limit-20", "limit-30", "limit-45", "limit-60", "limit-by-insight", "never-grows",
    "passes-bars", "quest-leader", "rideable", "scaled-threshold", "shaped-for-suits", "shelled",
    "stopped-by-bars", "worth-no-xp", "always-peaceful", "burns-up", "immune-to-blows",
    "keeps-its-form", "lays-eggs", "never-a-new-form", "no-polymorph", "orc", "resists-drain",
    "resists-magic", "rots-away", "rusts-away", "shapeshifter", "thick-hide", "undead", "warded",
    "were",
});
static_assert(endsAt(Trait::Were));

// clang-format on

} // namespace grownups
