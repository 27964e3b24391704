#pragma once

#include "core/games/game_id.h"

#include <string>
#include <vector>

namespace grownups {

/// An egg that is nearly always of another species than the one that laid it.
struct LesserEgg {
    std::string layer;
    std::string egg;
};

/// The switches of duels, conflict, corpses, polymorph and eggs. Their values are in each game's
/// rules.json.
struct FightRules {
    /// The game whose rules these are. Another game only inherits them, and is not modelled.
    GameId knownIn;

    bool movesAreRolled = false; ///< Otherwise speed is saved up from turn to turn.
    bool hurtPetsHoldBack = false;
    bool threatCountsEachAttack = false;
    bool petsShunTheirBane = false; ///< A passive that would burn, rust or rot the pet away.

    bool rangedAttacksDrawPassive = false;
    bool unsolidCannotBeHeld = false;
    bool coldTouchTurnsPhysical = false;
    bool hasKnockback = false;
    bool clawsUseWeapon = false;
    int negationsIn150 = 0; ///< For each point of a kit's magic cancellation.
    bool poisonCanKill = false;
    bool drainSparesMaxHp = false;
    bool brainEatersGiveUp = false;
    bool incorporealHaveNoBrain = false;
    bool plaguesDoDamage = false; ///< Disease, pestilence, famine and death.
    bool halfBlastRoundsUp = false;
    bool engulferTakesBlast = false;
    bool explosionsAreBlasts = false;

    bool conflictNeedsCharisma = false;
    bool playerMonstersIgnoreConflict = false;
    bool largeClonesMayLeaveNoCorpse = false;

    bool polymorphRollsNewHp = false; ///< Otherwise the old HP is scaled by the change of level.
    std::string symbolsThatKeepTheirSex;
    std::vector<LesserEgg> lesserEggs;

    std::vector<std::string> sparedIfPeaceful; ///< Quest leaders and their guardians.
    std::vector<std::string> carryHealing;
    std::vector<std::string> wieldArtifacts;
};

} // namespace grownups
