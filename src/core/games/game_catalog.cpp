#include "core/games/game_catalog.h"

#include <mutex>

namespace grownups {

struct GameCatalog::Entry {
    Game game;
    std::function<Bestiary()> loadSpecies;
    std::once_flag loaded;
    std::vector<Family> families;
    std::once_flag linked;
};

void GameCatalog::add(GameInfo info, std::function<Bestiary()> loadSpecies)
{
    Entry& entry = *m_entries.emplace_back(std::make_shared<Entry>());
    entry.game = {std::move(info)};
    entry.loadSpecies = std::move(loadSpecies);
}

std::vector<GameId> GameCatalog::games() const
{
    return idsWhere(false);
}

std::vector<GameId> GameCatalog::gremlinVariants() const
{
    return idsWhere(true);
}

const GameInfo& GameCatalog::info(GameId id) const
{
    return entryFor(id).game;
}

const Game& GameCatalog::operator[](GameId id) const
{
    Entry& entry = entryFor(id);
    std::call_once(entry.loaded, [&entry] { entry.game.bestiary = entry.loadSpecies(); });
    return entry.game;
}

const std::vector<Family>& GameCatalog::familiesIn(GameId id) const
{
    Entry& entry = entryFor(id);
    std::call_once(entry.linked, [&] { entry.families = familiesOf((*this)[id].bestiary); });
    return entry.families;
}

GameCatalog::Entry& GameCatalog::entryFor(GameId id) const
{
    for (const std::shared_ptr<Entry>& entry : m_entries) {
        if (entry->game.id == id) {
            return *entry;
        }
    }
    throw std::out_of_range("There is no game called " + std::string(id.key()));
}

std::vector<GameId> GameCatalog::idsWhere(bool isGremlinVariant) const
{
    std::vector<GameId> ids;
    for (const std::shared_ptr<Entry>& entry : m_entries) {
        if (entry->game.playedOn.has_value() == isGremlinVariant) {
            ids.push_back(entry->game.id);
        }
    }
    return ids;
}

} // namespace grownups
