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
            input, {0, 30}, {}, onlyFrom(VictimSource::Level, results.question.prey.mix.highest())};
    case SweepInput::Depth:
        return {input, {1, 50}, {}, onlyFrom(VictimSource::Floor, inputs.floor.depth)};
    case SweepInput::StartingHp:
        return {input,
                {1, thresholdOf(monster, results.world()).value + 2 * hpPerLevel},
                {},
                monster.maxHp};
    case SweepInput::BaseLevel: break;
    }
    const int base = results.world()[results.inspected].baseLevel;
    return {input, {0, std::max(20, 2 * base)}, {}, base};
}

Wait waitAt(SweepInput input, int value, const ForecastInputs& inputs, const Results& results)
{
    Question question = results.question;
    std::optional<World> edited;
    switch (input) {
    case SweepInput::VictimLevel: question.prey.mix = VictimMix::ofLevel(value); break;
    case SweepInput::Depth:
        question.prey.mix = VictimMix::ofFloor({value, inputs.floor.heroLevel}, results.world());
        break;
    case SweepInput::StartingHp: question.start.hp = question.start.maxHp = value; break;
    case SweepInput::BaseLevel: {
        GameEdits edits;
        edits.genocided = results.world().genocided;
        edits.changed[results.inspected][SpeciesField::BaseLevel] = value;
        edited = applyEdits(results.world().game, results.world().bestiary, edits);
        break;
    }
    }
    const World& world = edited ? *edited : results.world();
    return waitFor(question.goalIn(world), question.start, question.prey, world);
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
    const int stride = sweep.values.max / mostPoints + 1;
    for (int value = sweep.values.min;
         value <= sweep.values.max && progress(static_cast<double>(value) / sweep.values.max);
         ++value) {
        if ((value - sweep.values.min) % stride != 0 && value != sweep.current) {
            continue;
        }
        if (const Wait wait = waitAt(input, value, inputs, results); wait.course.arrives()) {
            sweep.points.push_back({value, wait.kills.mean(), Bands::of(wait.kills)});
        }
    }
    return sweep;
}

} // namespace grownups
