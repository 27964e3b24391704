#pragma once

#include "core/body/body_rules.h"
#include "core/gremlins/gremlin_rules.h"
#include "core/growth/growth_rules.h"
#include "core/range.h"
#include "core/species/vocabulary.h"

namespace grownups {

struct VictimRules {
    int petBoldness = 0;            ///< How far above its own level an unhurt pet attacks.
    bool drawnByDifficulty = false; ///< Otherwise that draw is only an approximation of the game's.
};

enum class PlayerMonsterLevel : std::uint8_t { LikeAnyOther, FromHeroAndDepth, NearHero };
template <>
inline constexpr auto enumWords<PlayerMonsterLevel> =
    std::to_array<std::string_view>({"like-any-other", "from-hero-and-depth", "near-hero"});

struct BirthRules {
    int riderBonusHp = 0;
    int demonPrinceBonusHp = 0;
    int demonLordBonusHp = 0;
    bool dragonsHaveOwnHp = false;
    int perLevelBonusSides = 0; ///< One such die, times the level, is added to ordinary HP.
    bool allOnesGetsBonus = false;
    /// The sides of a hit die, drawn once for each monster from the range for its size.
    std::array<Range, enumCount<Size>> hitDieSides{};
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
};

} // namespace grownups
