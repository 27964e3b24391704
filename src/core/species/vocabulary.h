#pragma once

#include "core/enum_words.h"

#include <cstdint>

// The closed lists that describe a species, each with its words in data files and JSON.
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

enum class AttackKind : std::uint8_t {
    Bite, Breath, Butt, Claw, Engulf, Explode, ExplodeOnDeath, Gaze, Hug, Kick, Multiply, Passive,
    Scream, Spell, Spit, Sting, Tentacle, Touch, Volley, Weapon,
};
template <>
inline constexpr auto enumWords<AttackKind> = std::to_array<std::string_view>({
    "bite", "breath", "butt", "claw", "engulf", "explode", "explode-on-death", "gaze", "hug",
    "kick", "multiply", "passive", "scream", "spell", "spit", "sting", "tentacle", "touch",
    "volley", "weapon",
});
static_assert(endsAt(AttackKind::Weapon));

enum class Damage : std::uint8_t {
    Acid, Arcane, Behead, Blind, Calm, Cancel, Clerical, Cold, Confuse, Corrode, Death, Decay,
    Digest, Disarm, Disease, Disenchant, Disintegration, DrainConstitution, DrainDexterity,
    DrainEnergy, DrainIntelligence, DrainLife, Famine, Fear, Fire, Gibber, Hallucinate, Heal,
    Hunger, Knockback, Larvae, Luck, Lycanthropy, MagicMissile, Paralyse, Pestilence, Petrify,
    Physical, PiercingScream, Pit, Poison, Polymorph, Potion, Psionic, Quills, RandomBreath,
    RegrowHeads, Rust, Seduce, Shock, Sleep, Slime, Slow, Song, Sonic, Special, Spores, StealAmulet,
    StealGold, StealIntrinsic, StealItem, Stick, Stun, Succubus, Teleport, Tickle, Water, Web, Wind,
    Wither, WoundLegs, Wrap,
};
template <>
inline constexpr auto enumWords<Damage> = std::to_array<std::string_view>({
    "acid", "arcane", "behead", "blind", "calm", "cancel", "clerical", "cold", "confuse", "corrode",
    "death", "decay", "digest", "disarm", "disease", "disenchant", "disintegration",
    "drain-constitution", "drain-dexterity", "drain-energy", "drain-intelligence", "drain-life",
    "famine", "fear", "fire", "gibber", "hallucinate", "heal", "hunger", "knockback", "larvae",
    "luck", "lycanthropy", "magic-missile", "paralyse", "pestilence", "petrify", "physical",
    "piercing-scream", "pit", "poison", "polymorph", "potion", "psionic", "quills", "random-breath",
    "regrow-heads", "rust", "seduce", "shock", "sleep", "slime", "slow", "song", "sonic", "special",
    "spores", "steal-amulet", "steal-gold", "steal-intrinsic", "steal-item", "stick", "stun",
    "succubus", "teleport", "tickle", "water", "web", "wind", "wither", "wound-legs", "wrap",
});
static_assert(endsAt(Damage::Wrap));

enum class Resistance : std::uint8_t {
    Fire, Cold, Sleep, Disintegration, Shock, Poison, Acid, Petrification, Drain, Death, Psychic,
    Sonic, Sickness,
};
template <>
inline constexpr auto enumWords<Resistance> = std::to_array<std::string_view>({
    "fire", "cold", "sleep", "disintegration", "shock", "poison", "acid", "petrification", "drain",
    "death", "psychic", "sonic", "sickness",
});
static_assert(endsAt(Resistance::Sickness));

enum class Trait : std::uint8_t {
    Flies, Swims, Amorphous, Phases, Tunnels, Clings, Amphibious, HidesUnder, Hides, Breathless,
    Eyeless, Handless, Limbless, Headless, Mindless, Humanoid, Unsolid, Animal, Slithers, ThickHide,
    LaysEggs, Regenerates, SeesInvisible, Teleports, TeleportControl, Acidic, Poisonous, EatsMeat,
    EatsPlants, NoPolymorph, EatsMetal, Were, Undead, Demon, Lord, Prince, Neuter, AlwaysFemale,
    Shapeshifter, AlwaysMale, ProperName, AlwaysPeaceful, AlwaysHostile, Follows, Domestic, Nasty,
    Strong, Infravision, Infravisible, Genocidable, NoCorpse, Unique, NeverRandom, WorthOneXp,
    NotInGehennom, PlayerMonster, GehennomOnly, AdultDragon, Rider, Incorporeal, SpawnsAtBaseLevel,
    Golem, NeverFalls, LargeGroups, SmallGroups, Whirly, Laughs, MisshapenForSuits,
    AnimatedByWriting, Floats, HasHomePlane, DividesInWater, Telepathic, HurtByLight,
};
template <>
inline constexpr auto enumWords<Trait> = std::to_array<std::string_view>({
    "flies", "swims", "amorphous", "phases", "tunnels", "clings", "amphibious", "hides-under",
    "hides", "breathless", "eyeless", "handless", "limbless", "headless", "mindless", "humanoid",
    "unsolid", "animal", "slithers", "thick-hide", "lays-eggs", "regenerates", "sees-invisible",
    "teleports", "teleport-control", "acidic", "poisonous", "eats-meat", "eats-plants",
    "no-polymorph", "eats-metal", "were", "undead", "demon", "lord", "prince", "neuter",
    "always-female", "shapeshifter", "always-male", "proper-name", "always-peaceful",
    "always-hostile", "follows", "domestic", "nasty", "strong", "infravision", "infravisible",
    "genocidable", "no-corpse", "unique", "never-random", "worth-one-xp", "not-in-gehennom",
    "player-monster", "gehennom-only", "adult-dragon", "rider", "incorporeal",
    "spawns-at-base-level", "golem", "never-falls", "large-groups", "small-groups", "whirly",
    "laughs", "misshapen-for-suits", "animated-by-writing", "floats", "has-home-plane",
    "divides-in-water", "telepathic", "hurt-by-light",
});
static_assert(endsAt(Trait::HurtByLight));
// clang-format on

} // namespace grownups
