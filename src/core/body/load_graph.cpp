#include "core/body/load_graph.h"

namespace grownups {

namespace {

LoadGraph::Point loadPointOf(const Species& species, const Game& game)
{
    return {species.weight, verdictOn(BodyQuestion::CarryLimit, species, game.rules.body).value};
}

std::vector<LoadGraph::Point> loadCurveOf(Species species, bool isStrong, int heaviest,
                                          const Game& game)
{
    constexpr int steps = 100;
    // A weight of 0 has a rule of its own, and the strong ones' rule bends at a human's weight.
    std::set<int> weights{1, humanWeight};
    for (int step = 1; step <= steps; ++step) {
        weights.insert(heaviest * step / steps);
    }
    species.traits.set(Trait::Strong, isStrong);
    std::vector<LoadGraph::Point> curve;
    for (const int weight : weights) {
        species.weight = weight;
        curve.push_back(loadPointOf(species, game));
    }
    return curve;
}

} // namespace

int LoadGraph::carriersOf(int load) const
{
    return static_cast<int>(std::ranges::count_if(
        carriers, [load](const Carrier& carrier) { return carrier.point.limit >= load; }));
}

LoadGraph loadGraphOf(SpeciesId chosen, const std::vector<SpeciesId>& pinned, const Game& game)
{
    LoadGraph graph{.chosen = {chosen, loadPointOf(game[chosen], game)},
                    .isOfPinned = !pinned.empty()};
    int heaviest = std::max(2 * humanWeight, graph.chosen.point.weight);
    for (const Species& species : game.bestiary.all()) {
        if (pinned.empty() || std::ranges::count(pinned, species.id) > 0) {
            graph.carriers.push_back({species.id, loadPointOf(species, game)});
            heaviest = std::max(heaviest, species.weight);
        }
    }
    graph.ifOrdinary = loadCurveOf(game[chosen], false, heaviest, game);
    graph.ifStrong = loadCurveOf(game[chosen], true, heaviest, game);
    return graph;
}

} // namespace grownups
