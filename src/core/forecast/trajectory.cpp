#include "core/forecast/trajectory.h"

#include "core/growth/caps.h"

#include <numeric>

namespace grownups {

namespace {

constexpr int mostPoints = 300;

/// Its kills to its last level alive, most likely.
int usualHorizon(const PossibleStates& start, const Prey& prey, const Game& game,
                 const Progress& progress)
{
    const bool loops = capBy(start.youngest(), Route::Kills, game).ending == Cap::Ending::Loops;
    const int furthest = furthestOn(prey, start.youngest(), game).level;
    const KillsToGoal forecast = killsTo({loops ? std::min(furthest, loopTargetLevel) : furthest},
                                         start, prey, game, progress, Tails::Likely);
    const int kills = forecast.kills.percentile(0.95);
    return kills + std::max(6, kills / 5);
}

void addPoint(Trajectory& trajectory, int kills, const KillOdds& odds)
{
    Distribution level;
    Distribution maxHp;
    odds.forEachRun([&](const Monster& monster, std::span<const double> run) {
        if (monster.dead) {
            return;
        }
        level.add(monster.level, std::reduce(run.begin(), run.end()));
        for (int hp = monster.maxHp; const double chance : run) {
            maxHp.add(hp++, chance);
        }
    });
    if (!level.isEmpty()) {
        trajectory.points.push_back({kills, Bands::of(level), Bands::of(maxHp)});
    }
}

} // namespace

OddsAfterKills oddsAfterKills(int kills, const PossibleStates& start, const Prey& prey,
                              const Game& game, const Progress& progress)
{
    constexpr int killsBetweenChecks = 64;
    const std::unique_ptr<KillOdds> odds = KillOdds::of(start.odds(), prey, game);
    for (int left = kills; left > 0 && (left == kills || !odds->isSettled());
         left -= killsBetweenChecks) {
        odds->advanceBy(std::min(left, killsBetweenChecks),
                        [&](double) { return progress(1 - static_cast<double>(left) / kills); });
    }

    OddsAfterKills after;
    std::map<SpeciesId, int> lowestLevels;
    odds->forEachRun([&](const Monster& monster, std::span<const double> run) {
        for (const double chance : run) {
            if (monster.dead || chance == 0) {
                after.dead += chance;
                continue;
            }
            after.level.add(monster.level, chance);
            int& lowest = lowestLevels.try_emplace(monster.species, monster.level).first->second;
            lowest = std::min(lowest, monster.level);
            const auto form = std::ranges::find(after.forms, monster.species,
                                                &std::pair<SpeciesId, double>::first);
            (form != after.forms.end() ? *form : after.forms.emplace_back(monster.species, 0))
                .second += chance;
        }
    });
    std::ranges::stable_sort(after.forms, {},
                             [&](const auto& form) { return lowestLevels.at(form.first); });
    return after;
}

Trajectory trajectoryOf(const PossibleStates& start, int kills, const Prey& prey, const Game& game,
                        const Progress& progress)
{
    const int horizon =
        std::max({1, kills, usualHorizon(start, prey, game, partOf(progress, 0, 2))});
    const int stride = (horizon + mostPoints - 1) / mostPoints;

    Trajectory trajectory;
    // Its form follows from its level, so the median level tells when half have taken a form.
    std::array<std::optional<Monster>, levelRange.max + 1> byLevel;
    SpeciesId medianForm = start.likeliest().species;
    const std::unique_ptr<KillOdds> odds = KillOdds::of(start.odds(), prey, game, Tails::Likely);
    for (int done = 0; done <= horizon; ++done) {
        checkIn(progress, 0.5 + 0.5 * done / horizon);
        Distribution levelReached;
        odds->forEachRun([&](const Monster& monster, std::span<const double> run) {
            levelReached.add(monster.level, std::reduce(run.begin(), run.end()));
            if (auto& known = byLevel.at(static_cast<std::size_t>(monster.level)); !known) {
                known = monster;
            }
        });
        if (const auto& median = byLevel.at(static_cast<std::size_t>(levelReached.percentile(0.5)));
            median && std::exchange(medianForm, median->species) != median->species) {
            trajectory.changes.push_back({*median, done});
        }
        if (done % stride == 0 || done == horizon) {
            addPoint(trajectory, done, *odds);
        }
        odds->advance();
    }

    const Cap cap = capBy(start.youngest(), Route::Kills, game);
    trajectory.hasStopped = cap.ending == Cap::Ending::Stops && !trajectory.points.empty()
                            && trajectory.points.back().level.median == cap.last.level
                            && trajectory.points.back().maxHp.median == cap.last.maxHp;
    return trajectory;
}

} // namespace grownups
