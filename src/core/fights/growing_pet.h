#pragma once

#include "core/fights/matchup.h"

namespace grownups {

// What growing up does for a pet's fights.

/// The pet as it is when healed, and then as kills first bring it to each higher level.
std::vector<Monster> stagesOf(const Monster& pet, const Game& game);

/// The lowest level at which it attacks a foe of this level, in the form that kills would give it
/// by then.
int levelToAttack(int foeLevel, Monster pet, const Game& game);

/// Why a pet leaves a foe alone, and for how long.
struct Refusal {
    Reluctance reason{};
    int threat = 0;
    bool isThreatToo =
        false; ///< The foe is too strong, and its threat would hold the pet back as well.
    bool endsWhenHealed = false;
    std::optional<int> untilLevel; ///< Nothing if no level would do.
    bool killsReachIt = false;     ///< Whether they bring it to that level.
};

/// For the pet's likeliest state; nothing if it attacks. `stages` are its own.
std::optional<Refusal> refusalOf(const Matchup& matchup, std::span<const Monster> stages,
                                 const Game& game);

struct StageOdds {
    Monster pet;
    MatchupOdds odds;
};

/// The same duel at each of those stages, and at the ones that it has probably been through.
std::vector<StageOdds> oddsByStage(Matchup matchup, const Game& game,
                                   const Progress& progress = neverStop);

} // namespace grownups
