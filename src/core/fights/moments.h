#pragma once

#include "core/fights/duel.h"
#include "core/fights/routine_odds.h"

namespace grownups {

/// Where a duel stands in the pet's cycle of moves: before one move, with or without the foe having
/// answered in that turn. Each moment leads to later ones, or round to the first.
struct Moment {
    std::size_t after(RoutineEnd end) const
    {
        return end == RoutineEnd::KnockedAway ? nextTurn : next;
    }

    double odds = 1; ///< That the pet gets this move.
    bool startsTurn = false;
    bool hasAnswered = false;
    std::size_t next = 0;           ///< The moment after this move, if the foe does not answer it.
    std::size_t nextIfAnswered = 0; ///< The moment after it, if the foe does.
    std::size_t nextTurn = 0;       ///< The first moment of the next turn.
};

std::vector<Moment> momentsOf(const Duel& duel);

/// The moves that change nothing but the moment, such as plain misses. Any number of them can come
/// one after another, and this adds them all up.
class IdleMoves
{
public:
    /// The chances that a move changes nothing, and that it only knocks the foe away.
    IdleMoves(std::span<const Moment> moments, double staysInReach, double endsTurn);

    /// Turns the odds of arriving at each moment into the mean number of visits to it.
    void addUp(std::span<double> odds) const;

private:
    /// Passes the odds on to the end of the cycle, and returns what comes round to its start.
    double passOnce(std::span<double> odds) const;

    std::span<const Moment> m_moments;
    double m_staysInReach;
    double m_endsTurn;
    std::vector<double> m_visitsFromFirst;
};

} // namespace grownups
