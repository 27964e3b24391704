#include "core/forecast/sweep.h"

#include "core/growth/growth.h"

namespace grownups {

namespace {

Sweep emptySweep(SweepInput input, const ForecastInputs& inputs, const Results& results)
{
    const auto onlyFrom = [&](VictimSource source, int value) {
        return inputs.source == source ? std::optional(value) : std::nullopt;
    };
    const Monster& monster = results.monster();
    switch (input) {
    case SweepInput::VictimLevel:
        return {
            input, {0, 30}, {}, onlyFrom(VictimSource::Level, results.query.prey.mix.highest())};
    case SweepInput::Depth:
        return {input, {1, 50}, {}, onlyFrom(VictimSource::Floor, inputs.floor.depth)};
    case SweepInput::StartingHp:
        return {input,
                {1, thresholdOf(monster, results.game()).value
                        + 2 * results.game().rules.growth.hpPerLevel},
                {},
                monster.maxHp};
    case SweepInput::BaseLevel: break;
    }
    const int base = results.game()[results.inspected].baseLevel;
    return {input, {0, std::max(20, 2 * base)}, {}, base};
}

KillsToGoal forecastAt(SweepInput input, int value, const ForecastInputs& inputs,
                       const Results& results, Game& game)
{
    ForecastQuery query = results.query;

    switch (input) {
    case SweepInput::VictimLevel: query.prey.mix = VictimMix::ofLevel(value); break;
    case SweepInput::Depth:
        query.prey.mix = VictimMix::ofFloor({value, inputs.floor.heroLevel}, results.game());
        break;
    case SweepInput::StartingHp: query.start.hp = query.start.maxHp = value; break;
    case SweepInput::BaseLevel: {
        // The game is as the user has edited it, so this one species is changed in place.
        Species species = game[results.inspected];
        species.baseLevel = value;
        game.bestiary.replace(std::move(species));
        break;
    }
    }

    return killsTo(query.goalIn(game), query.start, query.prey, game);
}

} // namespace

Sweep sweepOf(SweepInput input, const ForecastInputs& inputs, const Results& results,
              const Progress& progress)
{
    constexpr int mostPoints = 130;
    Sweep sweep = emptySweep(input, inputs, results);
    if (input == SweepInput::BaseLevel) {
        sweep.values.max = levelRange.clamp(sweep.values.max);
    }
    sweep.values = sweep.values.including(sweep.current.value_or(sweep.values.min));
    Game game = results.game();
    const int stride = sweep.values.max / mostPoints + 1;
    for (int value = sweep.values.min;
         value <= sweep.values.max && progress(static_cast<double>(value) / sweep.values.max);
         ++value) {
        if ((value - sweep.values.min) % stride != 0 && value != sweep.current) {
            continue;
        }
        if (const KillsToGoal forecast = forecastAt(input, value, inputs, results, game);
            forecast.path.arrives()) {
            sweep.points.push_back({value, forecast.kills.mean(), Bands::of(forecast.kills)});
        }
    }
    return sweep;
}

} // namespace grownups
