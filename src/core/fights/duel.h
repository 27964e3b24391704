#pragma once

#include "core/fights/routine.h"

namespace grownups {

/// A pet and a foe, side by side. The pet starts every exchange, and the foe only answers.
struct Duel {
    Pairing petStrikes() const { return {pet, foe, *game, heroLevel}; }
    Pairing foeStrikes() const { return {foe, pet, *game, heroLevel}; }
    /// The chance that the pet wastes a move, for fear of being paralysed.
    Fraction oddsOfHesitating() const;

    const Game* game = nullptr;
    Fighter pet;
    Fighter foe;
    int heroLevel = 1;
    bool foeMustDraw = false; ///< It spends its first answer on taking its weapon in hand.
    bool foeIsPeaceful = false;
};

/// Why a pet does not attack.
enum class Reluctance : std::uint8_t {
    Spared,
    Petrifier,
    Bane,
    FoeTooStrong,
    Threat,
    HurtAndFoePeaceful
};

/// Models the choice of a target in `dog_move`. With more HP a pet is never more reluctant.
std::optional<Reluctance> reluctanceOf(const Duel& duel, const Vitals& pet, int foeLevel);
/// For a pet of this level and maximum HP. It is one more than that maximum, if it never fights.
int leastHpToFight(const Duel& duel, const Vitals& pet, int foeLevel);
/// The most that the pet reckons to lose to the foe's passive attack or its blast.
int threatOf(const Duel& duel);

struct MovesInTurn {
    /// The moves that it has some chance of. A turn without any counts as one with no chance.
    int possibleMoves() const { return std::max(1, sure + (oddsOfOneMore.isZero() ? 0 : 1)); }
    /// Moves count from 0.
    double oddsOf(int move) const { return move < sure ? 1 : oddsOfOneMore.toDouble(); }
    int roll(Chances& dice) const { return sure + (dice.happensWith(oddsOfOneMore) ? 1 : 0); }

    int sure = 0;
    Fraction oddsOfOneMore;
};

/// Turns count from 1.
MovesInTurn movesInTurn(int speed, int turn, const FightRules& rules);

/// The turns after which the pattern of moves repeats.
std::vector<MovesInTurn> cycleOfMoves(int speed, const FightRules& rules);

inline constexpr int longestDuel = 1000;

/// A bound on the chance that a duel lasts that long, if it is over after so many successes, and
/// each turn brings at least this many on average, one at a time.
double mostOddsOfUndecided(int successes, double successesPerTurn);

enum class DuelEnd : std::uint8_t { Win, Outlast, Die, BreakOff, Undecided };
template <>
inline constexpr auto enumWords<DuelEnd> =
    std::to_array<std::string_view>({"win", "outlast", "die", "break_off", "undecided"});

/// One thing that happened in a duel, and how it left both sides.
struct DuelStep {
    enum class Kind : std::uint8_t { Miss, Hit, KnockBack, DrawsWeapon, Hesitates, Regenerates };

    int turn = 0;
    Kind kind = Kind::Miss;
    bool isPets = true;
    std::size_t attack = 0; ///< Its place in the routine.
    Vitals pet;
    Vitals foe;
};

struct RolledDuel {
    DuelEnd end = DuelEnd::Undecided;
    int bouts = 0;
    int turns = 0;
    Vitals pet;
    Vitals foe;
};

/// Plays one duel, and adds what happens to `steps`, if given.
RolledDuel rollDuel(const Duel& duel, const Vitals& pet, const Vitals& foe, Chances& dice,
                    std::vector<DuelStep>* steps = nullptr);

} // namespace grownups
