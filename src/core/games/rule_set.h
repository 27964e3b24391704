#pragma once

#include "core/body/body_rules.h"
#include "core/gremlins/gremlin_rules.h"
#include "core/range.h"
#include "core/species/vocabulary.h"

namespace grownups {

enum class GameId : std::uint8_t { NetHack500, NetHack367, NetHack343, SlashEm, HackEm };
template <>
inline constexpr auto enumWords<GameId> =
    std::to_array<std::string_view>({"5.0.0", "3.6.7", "3.4.3", "slashem", "hackem"});
static_assert(endsAt(GameId::HackEm));

/// Which column of the table of renamed species a game follows.
enum class Naming : std::uint8_t { Classic, Neutral, HackEm };

enum class PlayerMonsterLevel : std::uint8_t { LikeAnyOther, FromHeroAndDepth, NearHero };

/// Everything in which the games' rules differ. The defaults are NetHack 3.4.3's.
struct RuleSet {
    std::string_view title;
    Naming naming = Naming::Classic;

    // Growth
    bool formsFixSex = false; ///< An always-male or always-female form changes the monster's sex.
    int magicBonusSides = 0;  ///< A second die added to a magical gain, if not 0.
    bool jellyFeedsBees = false;

    // Victims
    int petBoldness = 1; ///< How far above its own level an unhurt pet attacks.
    bool drawsLikeNetHack = true;

    // Birth
    int riderBonusHp = 0;
    int demonPrinceBonusHp = 0;
    int demonLordBonusHp = 0;
    bool dragonsHaveOwnHp = true;
    int perLevelBonusSides = 0; ///< One such die, times the level, is added to ordinary HP.
    bool allOnesGetsBonus = false;
    /// The sides of a hit die, drawn once for each monster from the range for its size.
    std::array<Range, enumCount<Size>> hitDieSides{
        {{8, 8}, {8, 8}, {8, 8}, {8, 8}, {8, 8}, {8, 8}}};
    PlayerMonsterLevel playerMonsterLevel = PlayerMonsterLevel::LikeAnyOther;
    bool playerMonstersAreTougher = false;

    BodyRules body;
    GremlinRules gremlins;
};

const RuleSet& rulesOf(GameId game);

} // namespace grownups
