#include "core/growth/game_overview.h"

namespace grownups {

namespace {

/// Whether the two have the same species, growth pairs and genocides, whatever their other stats.
bool haveSameShape(const Game& one, const Game& other)
{
    const auto sameLinks = [](const Species& first, const Species& second) {
        return std::tie(first.id, first.growsInto, first.femaleGrowsInto, first.magicGrowsInto)
               == std::tie(second.id, second.growsInto, second.femaleGrowsInto,
                           second.magicGrowsInto);
    };
    return one.id == other.id && one.genocided == other.genocided
           && std::ranges::equal(one.bestiary.all(), other.bestiary.all(), sameLinks);
}

} // namespace

GameOverview::GameOverview(const Game& original, GameEdits gameEdits, const GameOverview* previous,
                           const Progress& progress)
    : edits(std::move(gameEdits)), game(applyEdits(original, edits))
{
    const bool sameShape = previous != nullptr && haveSameShape(previous->game, game);
    families = sameShape ? previous->families : familiesOf(game.bestiary);
    caps = sameShape ? previous->caps : std::vector<Cap>(game.bestiary.size());

    const auto isChanged = [&](SpeciesId id) {
        return !sameShape || previous->game[id] != game[id];
    };
    std::vector<bool> outdated;
    for (const Species& species : game.bestiary.all()) {
        outdated.push_back(isChanged(species.id));
    }
    for (const Family& family : families) {
        if (std::ranges::any_of(family.members, [&](SpeciesId id) -> bool {
                return outdated[game.bestiary.indexOf(id)];
            })) {
            for (const SpeciesId id : family.members) {
                outdated[game.bestiary.indexOf(id)] = true;
            }
        }
    }
    for (std::size_t place = 0; place < caps.size(); ++place) {
        if (outdated[place]) {
            checkIn(progress, static_cast<double>(place) / static_cast<double>(caps.size()));
            caps[place] =
                capBy(typicalMonster(game.bestiary.all()[place], game.rules), Route::Kills, game);
        }
    }
}

} // namespace grownups
