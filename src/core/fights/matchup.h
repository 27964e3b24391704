#pragma once

#include "core/fights/duel_odds.h"
#include "core/fights/gaps.h"
#include "core/fights/inputs.h"
#include "core/growth/birth.h"
#include "core/growth/possible_states.h"

namespace grownups {

/// A duel as the user asks about it: the pet, the foe's HP and both sides' gear may all be in
/// doubt.
struct Matchup {
    PossibleStates pet;
    Gear petGear{GearKind::None};
    SpeciesId foe{};
    FoeSetup setup;
    Birthplace place;

    bool operator==(const Matchup&) const = default;
};

enum class DuelMethod : std::uint8_t { Exact, Approximate, Sampled };
template <>
inline constexpr auto enumWords<DuelMethod> =
    std::to_array<std::string_view>({"exact", "approximate", "sampled"});

/// For tables and charts of many duels, whose figures have few digits.
inline constexpr Precision tablePrecision{1e-4, {100'000, 200'000, 100'000'000}, 2'500, true};

struct MatchupOdds {
    /// Whether the rules leave out something that can decide it, so that the figures make no
    /// headline.
    bool isDoubtful() const { return !gaps.empty() && gaps.front().canDecide(); }
    DuelMethod method() const;
    bool isSampled() const { return samples > 0; }

    DuelOdds odds;
    std::vector<DuelOdds> byFoeKit; ///< Empty unless it is an average over the foe's kits.
    bool isOverGear = false;
    int samples = 0;        ///< Of the whole duel, if any part of it had to be rolled.
    double neverStarts = 0; ///< The chance that the pet does not attack at all.
    std::vector<Gap> gaps;
};

/// The pet must be alive in some state.
MatchupOdds oddsOf(const Matchup& matchup, const Game& game, const Precision& precision = {},
                   const Progress& progress = neverStop);

/// The chance of each state that the foe starts in.
VitalsOdds foeStartsOf(const Matchup& matchup, const Game& game);

/// One of the kits that a fighter may have. It is null for none.
struct KitChance {
    const Kit* kit = nullptr;
    double chance = 1;
};

std::vector<KitChance> kitChancesOf(SpeciesId species, const Gear& gear, const Game& game);
Duel duelOf(const Matchup& matchup, SpeciesId pet, const Kit* petKit, const Kit* foeKit,
            const Game& game);
/// With the pet's likeliest form, and the commonest kits.
Duel likeliestDuelOf(const Matchup& matchup, const Game& game);

/// One duel of a matchup, with all that was in doubt settled by luck.
struct WatchedDuel {
    Monster pet;
    Vitals foe;
    const Kit* foeKit = nullptr;
    Duel duel;
    std::vector<DuelStep> steps;
    RolledDuel result;
};

WatchedDuel watchDuel(const Matchup& matchup, const Game& game, Random luck);

} // namespace grownups
