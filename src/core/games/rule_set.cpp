#include "core/games/rule_set.h"

namespace grownups {
namespace {

constexpr BodyRules body367{.corrodersPassBars = true,
                            .shapeExcusesSizeInGaps = true,
                            .plainAttacksGiveExperience = false,
                            .clonesGiveLess = true};

constexpr BodyRules borrowed(BodyRules rules)
{
    rules.borrowed = true;
    return rules;
}

constexpr std::array<RuleSet, enumCount<GameId>> ruleSets{{
    {
        .title = "NetHack 5.0.0",
        .naming = Naming::Neutral,
        .formsFixSex = true,
        .jellyFeedsBees = true,
        .petBoldness = 2,
        .allOnesGetsBonus = true,
        .body = {.wrappingFitsHumanoids = true,
                 .corrodersPassBars = true,
                 .metalEatersPassBars = true,
                 .shapeExcusesSizeInGaps = true,
                 .phasersIgnoreGaps = true,
                 .engulferMustBeAsBig = true,
                 .clingersNeverFall = true,
                 .heroCarriesAtLeastOne = true,
                 .plainAttacksGiveExperience = false,
                 .clonesGiveLess = true},
        .gremlins = {.lightHurts = true,
                     .camera = GremlinRules::Camera::CanKill,
                     .heroDividesInPoolAtWill = true,
                     .spoils = GremlinRules::Spoils::Resistances},
    },
    {
        .title = "NetHack 3.6.7",
        .formsFixSex = true,
        .body = body367,
        .gremlins = {.lightHurts = true},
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
        .gremlins = {.hasLethe = true,
                     .hasAmnesia = true,
                     .unchangingClayHeroDies = true,
                     .hasClownAndGifts = true},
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
        .body = borrowed(body367),
        .gremlins = {.lightHurts = true,
                     .hasAmnesia = true,
                     .hasPuddles = true,
                     .theft = GremlinRules::Theft::FourteenPlaces,
                     .theftNeedsNight = false,
                     .hasClownAndGifts = true},
    },
}};

} // namespace

const RuleSet& rulesOf(GameId game)
{
    return ruleSets.at(indexOf(game));
}

} // namespace grownups
