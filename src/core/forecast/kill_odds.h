#pragma once

#include "core/forecast/kill_chain.h"
#include "core/progress.h"

#include <memory>

namespace grownups {

/// How far into the unlikely a forecast goes.
enum class Tails : std::uint8_t {
    Whole,
    /// Enough for a mean and for percentiles. Most of a long forecast's work is for odds far
    /// smaller.
    Likely,
};

/// Smaller odds are dropped. Near a double's own limit arithmetic is a hundred times slower.
constexpr double negligibleFor(Tails tails)
{
    return tails == Tails::Whole ? 1e-280 : 1e-18;
}

/// The odds of each state that a monster may be in, moved on kill by kill.
class KillOdds
{
public:
    /// The odds are for this monster, and then for the same with each further point of HP.
    using RunVisitor = std::function<void(const Monster& lowest, std::span<const double> odds)>;

    /// The starts must be alike in tameness. The prey and the game must outlive it.
    static std::unique_ptr<KillOdds> of(const MonsterOdds& starts, const Prey& prey,
                                        const Game& game, Tails tails = Tails::Whole);
    /// The same without the shortcut for a single path.
    static std::unique_ptr<KillOdds> ofAnyPaths(const MonsterOdds& starts, const Prey& prey,
                                                const Game& game, Tails tails = Tails::Whole);

    virtual ~KillOdds() = default;

    /// One more kill. False if that changed nothing, so that no later one will.
    virtual bool advance() = 0;
    /// No further kill changes any monster's level or form.
    virtual bool isSettled() const = 0;
    /// Some of the odds in a run may be 0.
    virtual void forEachRun(const RunVisitor& visit) const = 0;

    void advanceBy(int kills, const Progress& progress = neverStop);
    MonsterOdds byMonster() const;
};

} // namespace grownups
