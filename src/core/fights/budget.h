#pragma once

#include "core/progress.h"

#include <cstdint>
#include <utility>

namespace grownups {

/// The most that a duel may take, if it is to be solved exactly.
struct DuelLimits {
    std::int64_t states = 1'000'000;
    /// For finding its moves. A step is one run of an attack, or eight bytes that are kept.
    std::int64_t steps = 10'000'000;
    /// For carrying its odds forward.
    std::int64_t additions = 3'000'000'000;
};

inline constexpr std::int64_t stepsPerKeptOutcome = 12;

struct OverBudget : std::exception {
};

/// Bounds the time and the memory that exact odds may take. Past it, it throws OverBudget.
class Budget
{
public:
    explicit Budget(Progress progress = neverStop, DuelLimits limits = {})
        : m_progress(std::move(progress)), m_states(limits.states), m_stepsLeft(limits.steps)
    {
    }

    std::int64_t stepsLeft() const { return m_stepsLeft; }

    /// Gives up at once if the steps that are still to come clearly cannot fit. Their estimate may
    /// be up to a quarter too high.
    void expect(std::int64_t steps) const
    {
        if (steps > m_stepsLeft + m_stepsLeft / 4) {
            throw OverBudget();
        }
    }
    void allowStates(std::int64_t states) const
    {
        if (states > m_states) {
            throw OverBudget();
        }
    }
    void spend(std::int64_t steps)
    {
        constexpr std::int64_t stepsBetweenCheckIns = 1 << 14;
        const std::int64_t before = std::exchange(m_stepsLeft, m_stepsLeft - steps);
        if (m_stepsLeft < 0) {
            throw OverBudget();
        }
        if (before / stepsBetweenCheckIns != m_stepsLeft / stepsBetweenCheckIns) {
            checkIn(m_progress, 0);
        }
    }

private:
    Progress m_progress;
    std::int64_t m_states;
    std::int64_t m_stepsLeft;
};

} // namespace grownups
