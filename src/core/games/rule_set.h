#pragma once

#include "core/body/body_rules.h"
#include "core/fights/fight_rules.h"
#include "core/gremlins/gremlin_rules.h"
#include "core/growth/growth_rules.h"
#include "core/range.h"
#include "core/species/species_field.h"
#include "core/species/vocabulary.h"

namespace grownups {

struct VictimRules {
    int petBoldness = 0; ///< How far above its own level an unhurt pet attacks.
    bool healerEmboldensPets = false;
    bool seasonedPetsAreFearless = false; ///< As are the nasty and those that explode.
    bool drawnByDifficulty = false; ///< Otherwise that draw is only an approximation of the game's.
    int playerMonsterRarity = 1;    ///< Their frequency is divided by this.
};

enum class PlayerMonsterLevel : std::uint8_t { LikeAnyOther, FromHeroAndDepth, NearHero, OneDie };

template <>
inline constexpr auto enumWords<PlayerMonsterLevel> = std::to_array<std::string_view>(
    {"like-any-other", "from-hero-and-depth", "near-hero", "one-die"});

/// Where adult dragons have a formula of their own for their HP.
enum class DragonHp : std::uint8_t { Nowhere, Everywhere, OnPlanes };

template <>
inline constexpr auto enumWords<DragonHp> =
    std::to_array<std::string_view>({"nowhere", "everywhere", "on-planes"});

struct BirthRules {
    bool heroLevelCounts = false;
    /// The sides of a hit die, by size.
    std::array<int, enumCount<Size>> hitDieSides{1, 1, 1, 1, 1, 1};
    /// Up to this many more sides are drawn, once for each monster.
    std::array<int, enumCount<Size>> hitDieSpread{};
    int levelZeroSides = 1;
    int homePlaneFactor = 1;
    int perLevelBonusSides = 0; ///< One such die, times the level, is added to ordinary HP.
    bool allOnesGetsBonus = false;

    int riderDice = 1;
    int riderBonusHp = 0;
    bool ridersGetAllOnesBonus = false;
    int demonPrinceBonusHp = 0;
    int demonLordBonusHp = 0;
    int questLeaderHp = 0; ///< Before its die. With 0 it is born like any other.
    DragonHp dragonHp = DragonHp::Nowhere;
    PlayerMonsterLevel playerMonsterLevel = PlayerMonsterLevel::LikeAnyOther;
    bool playerMonstersAreTougher = false;
};

/// Everything in which the games' rules differ. A number or a switch is a plain field. Where games
/// run really different code, an enum names the strategy, and the rule switches on it.
struct RuleSet {
    GrowthRules growth;
    VictimRules victims;
    BirthRules birth;
    BodyRules body;
    GremlinRules gremlins;
    FightRules fights;
    Circumstances circumstances;

    /// Some columns of a species belong to one kind of growth.
    bool uses(SpeciesField field) const
    {
        return (field != SpeciesField::HpScale || growth.kind == GrowthKind::WorthyVictims)
               && (field != SpeciesField::HpGrowth || growth.kind == GrowthKind::Credits);
    }
    /// Elsewhere only a golem can have fixed HP.
    bool anySpeciesHasFixedHp() const { return growth.kind == GrowthKind::WorthyVictims; }
};

/// The columns that a game's species have.
inline std::vector<SpeciesField> speciesFieldsOf(const RuleSet& rules)
{
    std::vector<SpeciesField> fields;
    std::ranges::copy_if(allOf<SpeciesField>(), std::back_inserter(fields),
                         [&rules](SpeciesField field) { return rules.uses(field); });
    return fields;
}

} // namespace grownups
