#include "core/polymorph/eggs.h"

namespace grownups {

namespace {

/// Models `big_to_little`.
SpeciesId hatchlingOf(SpeciesId egg, const Game& game)
{
    const auto young = std::ranges::find(game.bestiary.all(), egg, &Species::growsInto);
    return young == game.bestiary.all().end() ? egg : young->id;
}

} // namespace

std::vector<Hatching> hatchingsOf(const Species& layer, const Game& game)
{
    const std::vector<LesserEgg>& lesserEggs = game.rules.fights.lesserEggs;
    if (!game.hasFights()
        || (!layer.is(Trait::LaysEggs)
            && std::ranges::count(lesserEggs, layer.name, &LesserEgg::egg) == 0)) {
        return {};
    }
    const auto lesser = std::ranges::find(lesserEggs, layer.name, &LesserEgg::layer);
    if (const auto egg =
            lesser == lesserEggs.end() ? std::nullopt : game.bestiary.named(lesser->egg)) {
        return {{hatchlingOf(*egg, game), {76, 77}}, {hatchlingOf(layer.id, game), {1, 77}}};
    }
    return {{hatchlingOf(layer.id, game)}};
}

bool canHatch(SpeciesId hatchling, const Game& game)
{
    return !game[hatchling].is(Trait::Unique) && !game.genocided.contains(hatchling);
}

} // namespace grownups
