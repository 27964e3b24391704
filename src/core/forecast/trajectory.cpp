#include "core/forecast/trajectory.h"

namespace grownups {

namespace {

constexpr int mostPoints = 300;

int usualHorizon(const KillChain& chain, const Monster& start, const World& world)
{
    const Goal cap = goalOf({TargetKind::Cap}, {}, start, world);
    const Course course = courseOf(chain, start, cap);
    // A doomed monster is followed to its last level alive.
    const Goal end{course.last.level - (course.last.dead ? 1 : 0)};
    if (!courseOf(chain, start, end).arrives()) {
        return 0;
    }
    const int kills = arrivalsOf(chain, {{start, 1}}, end).begin()->second.percentile(0.95);
    return kills + std::max(6, kills / 5);
}

} // namespace

Snapshot snapshotAfter(int kills, const Monster& start, const Prey& prey, const World& world)
{
    const KillChain chain(start, prey, world);
    ChainOdds odds(chain, {{start, 1}});
    constexpr int killsBetweenChecks = 64;
    for (int left = kills; left > 0 && (left == kills || !odds.isSettled());
         left -= killsBetweenChecks) {
        odds.advance(std::min(left, killsBetweenChecks));
    }

    Snapshot snapshot;
    odds.forEach([&](const KillChain::Rung& rung, std::size_t, double chance) {
        if (rung.top.dead) {
            snapshot.dead += chance;
            return;
        }
        snapshot.level.add(rung.top.level, chance);
        const auto form = std::ranges::find(snapshot.forms, rung.top.species,
                                            &std::pair<SpeciesId, double>::first);
        (form != snapshot.forms.end() ? *form : snapshot.forms.emplace_back(rung.top.species, 0))
            .second += chance;
    });
    return snapshot;
}

Trajectory trajectoryOf(const Monster& start, int kills, const Prey& prey, const World& world,
                        const Progress& progress)
{
    const KillChain chain(start, prey, world);
    const int horizon = std::max({1, kills, usualHorizon(chain, start, world)});
    const int stride = (horizon + mostPoints - 1) / mostPoints;
    const auto rungs = chain.rungs();
    std::size_t passed = 0; // The last rung that at least half have reached.
    Trajectory trajectory;
    ChainOdds odds(chain, {{start, 1}});
    for (int done = 0; done <= horizon && progress(static_cast<double>(done) / horizon); ++done) {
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
    return trajectory;
}

} // namespace grownups
