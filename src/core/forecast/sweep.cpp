#include "core/forecast/sweep.h"

#include "core/forecast/kills_to_goal.h"

namespace grownups {

namespace {

Sweep emptySweep(const SweepRequest& request, const ForecastQuery& query, const Game& game)
{
    const SweepInput input = request.input;
    const auto onlyFrom = [&](VictimSource source, int value) {
        return request.source == source ? std::optional(value) : std::nullopt;
    };
    switch (input) {
    case SweepInput::VictimLevel:
        return {input, {0, 30}, {}, onlyFrom(VictimSource::Level, query.prey.mix.highest())};
    case SweepInput::Depth:
        return {input, {1, 50}, {}, onlyFrom(VictimSource::Floor, request.floor.depth)};
    case SweepInput::StartingHp:
        return {input,
                {1, hpRange.clamp(thresholdOf(query.start.likeliest(), game).value
                                  + 2 * game.rules.growth.hpPerLevel)},
                {},
                query.start.isCertain() ? std::optional(query.start.likeliest().maxHp)
                                        : std::nullopt};
    case SweepInput::BaseLevel: break;
    }
    const int base = game[request.species].baseLevel;
    return {input, {0, levelRange.clamp(std::max(20, 2 * base))}, {}, base};
}

void setInput(const SweepRequest& request, int value, ForecastQuery& query, Game& game)
{
    switch (request.input) {
    case SweepInput::VictimLevel: query.prey.mix = VictimMix::ofLevel(value); break;
    case SweepInput::Depth:
        query.prey.mix = VictimMix::ofFloor({value, request.floor.heroLevel}, game);
        break;
    case SweepInput::StartingHp: {
        Monster start = query.start.likeliest();
        start.hp = start.maxHp = value;
        query.start = start;
        break;
    }
    case SweepInput::BaseLevel: {
        Species species = game[request.species];
        species.baseLevel = value;
        game.bestiary.replace(std::move(species));
        break;
    }
    }
}

} // namespace

Sweep sweepOf(const SweepRequest& request, const ForecastQuery& query, const Game& game,
              const Progress& progress)
{
    constexpr int mostPoints = 130;
    Sweep sweep = emptySweep(request, query, game);
    sweep.values = sweep.values.including(sweep.current.value_or(sweep.values.min));
    const int stride = sweep.values.max / mostPoints + 1;
    const Goal goal = query.goalIn(game);
    sweep.countsKillsLeft = killPathOf(goal, query.start, query.prey, game, progress).dies();
    ForecastQuery variedQuery = query;
    Game variedGame = game;
    for (int value = sweep.values.min; value <= sweep.values.max; ++value) {
        if ((value - sweep.values.min) % stride != 0 && value != sweep.current) {
            continue;
        }
        const Progress ofPoint = partOf(progress, static_cast<std::size_t>(value),
                                        static_cast<std::size_t>(sweep.values.max) + 1);
        checkIn(ofPoint, 0);
        setInput(request, value, variedQuery, variedGame);
        const KillsToGoal forecast = killsTo(variedQuery.goalIn(variedGame), variedQuery.start,
                                             variedQuery.prey, variedGame, ofPoint, Tails::Likely);
        if ((sweep.countsKillsLeft ? forecast.path.dies() : forecast.path.arrives())
            && forecast.percentile(0.95)) {
            sweep.points.push_back({value, forecast.meanKills, Bands::of(forecast.killsToEnd())});
        }
    }
    return sweep;
}

} // namespace grownups
