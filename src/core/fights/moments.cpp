#include "core/fights/moments.h"

namespace grownups {

std::vector<Moment> momentsOf(const Duel& duel)
{
    std::vector<Moment> moments;
    for (const MovesInTurn& moves :
         cycleOfMoves(duel.pet.species->speed, duel.game->rules.fights)) {
        // A turn's first move has one moment. Each later one has two: unanswered, then answered.
        const std::size_t start = moments.size();
        const std::size_t nextTurn =
            start + static_cast<std::size_t>(2 * moves.possibleMoves() - 1);
        for (int move = 0; move < moves.possibleMoves(); ++move) {
            const std::size_t next = start + static_cast<std::size_t>(2 * move + 1);
            const std::size_t answered = std::min(next + 1, nextTurn);
            moments.push_back({moves.oddsOf(move), move == 0, false, next, answered, nextTurn});
            if (move > 0) {
                moments.push_back({moves.oddsOf(move), false, true, answered, answered, nextTurn});
            }
        }
    }
    for (Moment& moment : moments) {
        for (std::size_t* later : {&moment.next, &moment.nextIfAnswered, &moment.nextTurn}) {
            *later %= moments.size();
        }
    }
    return moments;
}

IdleMoves::IdleMoves(std::span<const Moment> moments, double staysInReach, double endsTurn)
    : m_moments(moments),
      m_staysInReach(staysInReach),
      m_endsTurn(endsTurn),
      m_visitsFromFirst(moments.size())
{
    m_visitsFromFirst.front() = 1;
    const double comesRound = passOnce(m_visitsFromFirst);
    for (double& visits : m_visitsFromFirst) {
        visits /= 1 - comesRound;
    }
}

void IdleMoves::addUp(std::span<double> odds) const
{
    const double comesRound = passOnce(odds);
    for (std::size_t moment = 0; moment < odds.size(); ++moment) {
        odds[moment] += comesRound * m_visitsFromFirst[moment];
    }
}

double IdleMoves::passOnce(std::span<double> odds) const
{
    double comesRound = 0;
    for (std::size_t now = 0; now < odds.size(); ++now) {
        const Moment& moment = m_moments[now];
        (moment.next == 0 ? comesRound : odds[moment.next]) +=
            odds[now] * moment.odds * m_staysInReach;
        (moment.nextTurn == 0 ? comesRound : odds[moment.nextTurn]) +=
            odds[now] * (1 - moment.odds + moment.odds * m_endsTurn);
    }
    return comesRound;
}

} // namespace grownups
