#include "core/rule_set.h"

namespace grownups {
namespace {

constexpr std::array<RuleSet, enumCount<GameId>> ruleSets{{
    {
        .title = "NetHack 5.0.0",
        .naming = Naming::Neutral,
        .formsFixSex = true,
        .jellyFeedsBees = true,
        .petBoldness = 2,
        .allOnesGetsBonus = true,
    },
    {
        .title = "NetHack 3.6.7",
        .formsFixSex = true,
    },
    {
        .title = "NetHack 3.4.3",
    },
    {
        .title = "SLASH'EM",
        .magicBonusSides = 2,
        .drawsLikeNetHack = false,
        .riderBonusHp = 20,
        .perLevelBonusSides = 2,
        .playerMonsterLevel = PlayerMonsterLevel::FromHeroAndDepth,
    },
    {
        .title = "Hack'EM",
        .naming = Naming::HackEm,
        .formsFixSex = true,
        .petBoldness = 2,
        .drawsLikeNetHack = false,
        .riderBonusHp = 40,
        .demonPrinceBonusHp = 100,
        .demonLordBonusHp = 50,
        .dragonsHaveOwnHp = false,
        .hitDieSides = {{{5, 6}, {7, 8}, {8, 9}, {10, 12}, {14, 16}, {18, 21}}},
        .playerMonsterLevel = PlayerMonsterLevel::NearHero,
        .playerMonstersAreTougher = true,
    },
}};

} // namespace

const RuleSet& rulesOf(GameId game)
{
    return ruleSets.at(indexOf(game));
}

} // namespace grownups
