#include "core/fights/healing_foe.h"

#include <numeric>
#include <valarray>

namespace grownups {

namespace {

/// Odds for each HP of the foe, from 1 to its maximum.
using FoeOdds = std::valarray<double>;

/// The work grows with the cube of this.
constexpr std::size_t mostHealingHp = 160;

/// For a square matrix M of chances, 1 + M + M² + …, which is the inverse of 1 − M. That needs no
/// pivoting.
std::vector<FoeOdds> sumOfPowers(std::vector<FoeOdds> matrix)
{
    for (std::size_t row = 0; row < matrix.size(); ++row) {
        matrix[row] *= -1;
        matrix[row][row] += 1;
    }
    for (std::size_t pivot = 0; pivot < matrix.size(); ++pivot) {
        FoeOdds& lead = matrix[pivot];
        lead /= std::exchange(lead[pivot], 1);
        for (FoeOdds& row : matrix) {
            if (&row != &lead && row[pivot] != 0) {
                row -= std::exchange(row[pivot], 0) * lead;
            }
        }
    }
    return matrix;
}

/// The duels against a foe of one maximum HP, as if the pet could not be hurt.
class HealingFoe
{
public:
    /// What happens from one of the foe's answers up to the next.
    struct Stage {
        double wins = 0;
        double answers = 0;
        double winsAfterAnswer = 0; ///< In the rest of that answer's turn.
    };

    /// The foe's states are those of the chain from `first` on.
    HealingFoe(const DuelChain& chain, const Duel& duel, std::size_t first, const FoeOdds& start)
        : m_chain(chain),
          m_first(first),
          m_none(start.size()),
          m_hesitates(duel.oddsOfHesitating().toDouble()),
          m_cycle(cycleOfMoves(duel.pet.species->speed, duel.game->rules.fights)),
          m_arrivals(m_cycle.size(), m_none)
    {
        std::vector<FoeOdds> unanswered(start.size(), m_none);
        for (std::size_t hp = 0; hp < start.size(); ++hp) {
            unanswered[hp][hp] = 1;
            unanswered[hp] = afterUnansweredCycle(unanswered[hp]);
        }
        m_visits = sumOfPowers(std::move(unanswered));
        m_arrivals.front() = start;
    }

    Stage nextStage()
    {
        // All the cycles that pass without an answer are added up at once, and then played as one.
        const FoeOdds afterOne = afterUnansweredCycle(m_none);
        FoeOdds fresh = m_none;
        for (std::size_t hp = 0; hp < afterOne.size(); ++hp) {
            fresh += afterOne[hp] * m_visits[hp];
        }
        Stage stage;
        std::vector<FoeOdds> answered(m_cycle.size(), m_none);
        for (std::size_t turn = 0; turn < m_cycle.size(); ++turn) {
            fresh = playTurn(m_cycle[turn], fresh + m_arrivals[turn], stage,
                             &answered[(turn + 1) % m_cycle.size()]);
        }
        m_arrivals = std::move(answered);
        return stage;
    }

private:
    /// Where one move of the pet leaves the foe.
    struct Move {
        FoeOdds missed;
        FoeOdds hit;
        double wins = 0;
    };

    FoeOdds afterUnansweredCycle(FoeOdds fresh) const
    {
        Stage ignored;
        for (std::size_t turn = 0; turn < m_cycle.size(); ++turn) {
            fresh = playTurn(m_cycle[turn], fresh + m_arrivals[turn], ignored, nullptr);
        }
        return fresh;
    }

    /// Returns the odds at the start of the next turn where the foe has not answered. The others go
    /// to `afterAnswer`, if they are wanted.
    FoeOdds playTurn(const MovesInTurn& moves, FoeOdds fresh, Stage& stage,
                     FoeOdds* afterAnswer) const
    {
        constexpr double answers = oddsOfAnswering.toDouble();
        FoeOdds answered = m_none;
        FoeOdds resting = m_none;
        FoeOdds restingAnswered = m_none;
        for (int number = 0; number < moves.possibleMoves(); ++number) {
            const double odds = moves.oddsOf(number);
            const Move first = makeMove(fresh, odds, resting);
            fresh = first.missed + (1 - answers) * first.hit;
            stage.wins += first.wins;
            stage.answers += answers * first.hit.sum();
            if (afterAnswer != nullptr && number > 0) {
                const Move later = makeMove(answered, odds, restingAnswered);
                answered = later.missed + later.hit;
                stage.winsAfterAnswer += later.wins;
            }
            answered += answers * first.hit;
        }
        if (afterAnswer != nullptr) {
            *afterAnswer = healed(answered + restingAnswered);
        }
        return healed(fresh + resting);
    }

    Move makeMove(const FoeOdds& from, double odds, FoeOdds& resting) const
    {
        Move move{odds * m_hesitates * from, m_none};
        resting += (1 - odds) * from;
        const std::array<FoeOdds*, 3> byEnd{&move.missed, &move.hit, &resting};
        for (std::size_t hp = 0; hp < from.size(); ++hp) {
            const double attacks = odds * (1 - m_hesitates) * from[hp];
            if (attacks == 0) {
                continue;
            }
            const int row = m_chain.rowAt(static_cast<int>(m_first + hp), 0);
            for (const DuelChain::Strike& strike : m_chain.routineFrom(row)) {
                FoeOdds& target = *byEnd[static_cast<std::size_t>(strike.end)];
                (strike.foe == DuelChain::dead
                     ? move.wins
                     : target[static_cast<std::size_t>(strike.foe) - m_first]) +=
                    attacks * strike.odds;
            }
        }
        return move;
    }

    static FoeOdds healed(const FoeOdds& hurt)
    {
        FoeOdds after = hurt.shift(-1);
        after[after.size() - 1] += hurt[hurt.size() - 1];
        return after;
    }

    const DuelChain& m_chain;
    std::size_t m_first;
    FoeOdds m_none;
    double m_hesitates;
    std::vector<MovesInTurn> m_cycle;
    std::vector<FoeOdds>
        m_arrivals; ///< For each turn of the cycle: what enters this stage at its start.
    std::vector<FoeOdds>
        m_visits; ///< From each HP: how often a cycle starts with each, before the next answer.
};

/// The pet can take only so many answers, and each turn brings one with at least some chance.
bool endsInTime(const DuelChain& chain, const Duel& duel, double tolerance)
{
    double hits = 1;
    for (const DuelChain::Routine& routine : chain.routines) {
        hits = std::min(
            hits, std::accumulate(routine.begin(), routine.end(), 0.0,
                                  [](double sum, const DuelChain::Strike& strike) {
                                      return sum
                                             + (strike.end == RoutineEnd::Hit ? strike.odds : 0);
                                  }));
    }
    const double answers =
        hits * oddsOfAnswering.toDouble() * duel.oddsOfHesitating().complement().toDouble();
    return duel.pet.species->speed >= pointsPerMove
           && mostOddsOfUndecided(chain.lanes.front().size(), answers) < tolerance;
}

/// Weighs each stage by the chance that the pet is still fighting after so many answers.
void addStages(HealingFoe& foe, const DuelChain& chain, double negligible, DuelOdds& odds)
{
    const DuelChain::Answer& answer = chain.answers.front();
    double fights = chain.petStarts.front().odds;
    double left = 1;
    for (std::size_t taken = 0; taken < answer.deaths.size() && left > negligible; ++taken) {
        const HealingFoe::Stage stage = foe.nextStage();
        const double fightsOn = answer.wounds.front().odds[taken];
        const double givesUp = answer.wounds.size() > 1 ? answer.wounds.back().odds[taken] : 0;
        odds.add(DuelEnd::Win, fights * (stage.wins + fightsOn * stage.winsAfterAnswer));
        odds.add(DuelEnd::Die, fights * stage.answers * answer.deaths[taken]);
        odds.add(DuelEnd::BreakOff, fights * stage.answers * givesUp);
        fights *= fightsOn;
        left = fights * stage.answers;
    }
}

} // namespace

std::optional<DuelOdds> endsAgainstHealingFoe(const DuelChain& chain, const Duel& duel,
                                              double tolerance, const Progress& progress)
{
    if (!chain.countsAnswers || !duel.foe.is(Trait::Regenerates)
        || !endsInTime(chain, duel, tolerance)) {
        return std::nullopt;
    }
    DuelOdds odds;
    odds.add(DuelEnd::BreakOff, chain.petStarts.back().odds);
    const double negligible = tolerance / static_cast<double>(chain.foeStarts.size());
    // The states of one maximum HP lie together, and end with the one that heals no further.
    for (std::size_t first = 0, last = 0; first < chain.healedFoes.size(); first = ++last) {
        checkIn(progress,
                static_cast<double>(first) / static_cast<double>(chain.healedFoes.size()));
        while (std::cmp_not_equal(chain.healedFoes[last], last)) {
            ++last;
        }
        FoeOdds start(last + 1 - first);
        for (auto each = chain.foeStarts.lower_bound(static_cast<int>(first));
             each != chain.foeStarts.upper_bound(static_cast<int>(last)); ++each) {
            start[static_cast<std::size_t>(each->first) - first] = each->second;
        }
        if (start.size() > mostHealingHp) {
            return std::nullopt;
        }
        if (start.sum() > negligible) {
            HealingFoe foe(chain, duel, first, start);
            addStages(foe, chain, negligible, odds);
        }
    }
    return odds;
}

} // namespace grownups
