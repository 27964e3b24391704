#include "core/forecast/trajectory.h"

#include "core/growth/caps.h"

namespace grownups {

namespace {

constexpr int mostPoints = 300;

int usualHorizon(const KillChain& chain, const Monster& start, const Game& game,
                 const Progress& progress)
{
    const Goal cap = goalOf({TargetKind::Cap}, {}, start, game);
    const KillPath path = killPathOf(chain, start, cap);
    // A doomed monster is followed to its last level alive.
    const Goal end{path.last.level - (path.last.dead ? 1 : 0)};
    if (!killPathOf(chain, start, end).arrives()) {
        return 0;
    }
    const int kills = arrivalsOf(chain, {{start, 1}}, end, progress, Tails::Likely)
                          .begin()
                          ->second.percentile(0.95);
    return kills + std::max(6, kills / 5);
}

} // namespace

OddsAfterKills oddsAfterKills(int kills, const Monster& start, const Prey& prey, const Game& game,
                              const Progress& progress)
{
    const KillChain chain(start, prey, game);
    ChainOdds odds(chain, {{start, 1}});
    constexpr int killsBetweenChecks = 64;
    for (int left = kills; left > 0 && (left == kills || !odds.isSettled());
         left -= killsBetweenChecks) {
        odds.advance(std::min(left, killsBetweenChecks),
                     [&](double) { return progress(1 - static_cast<double>(left) / kills); });
    }

    OddsAfterKills after;
    odds.forEach([&](const KillChain::Rung& rung, std::size_t, double chance) {
        if (rung.top.dead) {
            after.dead += chance;
            return;
        }
        after.level.add(rung.top.level, chance);
        const auto form =
            std::ranges::find(after.forms, rung.top.species, &std::pair<SpeciesId, double>::first);
        (form != after.forms.end() ? *form : after.forms.emplace_back(rung.top.species, 0))
            .second += chance;
    });
    return after;
}

Trajectory trajectoryOf(const Monster& start, int kills, const Prey& prey, const Game& game,
                        const Progress& progress)
{
    const KillChain chain(start, prey, game);
    const int horizon =
        std::max({1, kills, usualHorizon(chain, start, game, partOf(progress, 0, 2))});
    const int stride = (horizon + mostPoints - 1) / mostPoints;
    const auto rungs = chain.rungs();
    std::size_t passed = 0; // The last rung that at least half have reached.
    Trajectory trajectory;
    ChainOdds odds(chain, {{start, 1}}, Tails::Likely);
    for (int done = 0; done <= horizon; ++done) {
        checkIn(progress, 0.5 + 0.5 * done / horizon);
        Distribution rung;
        odds.forEach([&](const KillChain::Rung& at, std::size_t, double chance) {
            rung.add(static_cast<int>(&at - rungs.data()), chance);
        });
        for (const auto median = static_cast<std::size_t>(rung.percentile(0.5)); passed < median;
             ++passed) {
            if (rungs[passed + 1].top.species != rungs[passed].top.species) {
                trajectory.changes.push_back({rungs[passed + 1].top, done});
            }
        }

        if (done % stride == 0 || done == horizon) {
            Distribution level;
            Distribution maxHp;
            odds.forEach([&](const KillChain::Rung& at, std::size_t state, double chance) {
                if (!at.top.dead) {
                    level.add(at.top.level, chance);
                    maxHp.add(at.lowestHp + static_cast<int>(state - at.first), chance);
                }
            });
            if (!level.isEmpty()) {
                trajectory.points.push_back({done, Bands::of(level), Bands::of(maxHp)});
            }
        }
        odds.advance();
    }
    const Cap cap = capBy(start, Route::Kills, game);
    trajectory.hasStopped = cap.ending == Cap::Ending::Stops && !trajectory.points.empty()
                            && trajectory.points.back().level.median == cap.last.level
                            && trajectory.points.back().maxHp.median == cap.last.maxHp;
    return trajectory;
}

} // namespace grownups
