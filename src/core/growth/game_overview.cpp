#include "core/growth/game_overview.h"

#include "core/growth/birth.h"

#include <utility>

namespace grownups {

namespace {

/// Whether the two have the same species and growth pairs, whatever their other stats.
bool haveSameShape(const Game& one, const Game& other)
{
    const auto sameLinks = [](const Species& first, const Species& second) {
        return std::tie(first.id, first.growsInto, first.femaleGrowsInto, first.magicGrowsInto)
               == std::tie(second.id, second.growsInto, second.femaleGrowsInto,
                           second.magicGrowsInto);
    };
    return std::ranges::equal(one.bestiary.all(), other.bestiary.all(), sameLinks);
}

bool isUnchanged(const Species& species, const Game& before, const Game& now)
{
    return before.bestiary.hasExactly(species)
           && before.genocided.contains(species.id) == now.genocided.contains(species.id);
}

/// Which species' caps have to be found again, in the bestiary's order: those of the species that
/// have changed, and of the earlier forms that can grow into them.
std::vector<bool> outdatedCaps(const Game& before, const Game& now,
                               std::span<const Family> families)
{
    std::vector<bool> outdated;
    std::vector<SpeciesId> reached;
    for (const Species& species : now.bestiary.all()) {
        outdated.push_back(!isUnchanged(species, before, now));
        if (outdated.back()) {
            reached.push_back(species.id);
        }
    }

    std::vector<GrowthEdge> edges;
    for (const Family& family : families) {
        edges.insert(edges.end(), family.edges.begin(), family.edges.end());
    }
    std::ranges::sort(edges, {}, &GrowthEdge::to);
    for (int step = 0; step < mostChangesOfForm; ++step) {
        for (const SpeciesId form : std::exchange(reached, {})) {
            for (const GrowthEdge& edge :
                 std::ranges::equal_range(edges, form, {}, &GrowthEdge::to)) {
                if (const std::size_t place = now.bestiary.indexOf(edge.from); !outdated[place]) {
                    outdated[place] = true;
                    reached.push_back(edge.from);
                }
            }
        }
    }
    return outdated;
}

} // namespace

GameOverview::GameOverview(const Game& original, GameEdits gameEdits, const GameOverview* previous,
                           const Progress& progress)
    : edits(std::move(gameEdits)), game(applyEdits(original, edits))
{
    const bool sameGame = previous != nullptr && previous->game.id == game.id;
    families = sameGame && haveSameShape(previous->game, game) ? previous->families
                                                               : familiesOf(game.bestiary);

    const std::size_t count = game.bestiary.size();
    const std::vector<bool> outdated = sameGame && previous->edits.rules == edits.rules
                                           ? outdatedCaps(previous->game, game, families)
                                           : std::vector<bool>(count, true);
    caps.reserve(count);
    for (const Species& species : game.bestiary.all()) {
        checkIn(progress, static_cast<double>(caps.size()) / static_cast<double>(count));
        caps.push_back(outdated[caps.size()]
                           ? capBy(typicalMonster(species, game.rules), Route::Kills, game)
                           : previous->capOf(species.id));
    }
}

} // namespace grownups
