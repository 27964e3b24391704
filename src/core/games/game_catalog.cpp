#include "core/games/game_catalog.h"

#include <deque>
#include <mutex>
#include <stdexcept>

namespace grownups {

struct GameCatalog::Entry {
    Game game;
    std::function<void(Game&)> load;
    std::once_flag loaded;
    std::vector<Family> families;
    std::once_flag linked;
    Variant variant;
};

struct GameCatalog::Variants {
    std::mutex mutex;
    std::deque<Entry> entries;
};

GameCatalog::GameCatalog() : m_variants(std::make_shared<Variants>()) {}

void GameCatalog::add(GameInfo info, std::function<void(Game&)> load)
{
    Entry& entry = *m_entries.emplace_back(std::make_shared<Entry>());
    entry.game = {std::move(info)};
    entry.load = std::move(load);
}

std::vector<GameId> GameCatalog::games() const
{
    std::vector<GameId> ids;
    ids.reserve(m_entries.size());
    for (const std::shared_ptr<Entry>& entry : m_entries) {
        ids.push_back(entry->game.id);
    }
    return ids;
}

GameId GameCatalog::idOf(const Variant& variant) const
{
    Game game = gameOf(variant, (*this)[variant.basedOn]);
    const std::scoped_lock lock(m_variants->mutex);
    std::deque<Entry>& entries = m_variants->entries;
    if (const auto known = std::ranges::find(entries, variant, &Entry::variant);
        known != entries.end()) {
        return known->game.id;
    }
    game.id = variant.basedOn.variant(static_cast<std::uint32_t>(entries.size() + 1));
    Entry& entry = entries.emplace_back();
    entry.game = std::move(game);
    entry.load = [](Game&) {};
    entry.variant = variant;
    return entry.game.id;
}

const GameInfo& GameCatalog::info(GameId id) const
{
    return entryFor(id).game;
}

const Game& GameCatalog::operator[](GameId id) const
{
    Entry& entry = entryFor(id);
    std::call_once(entry.loaded, entry.load, entry.game);
    return entry.game;
}

const std::vector<Family>& GameCatalog::familiesIn(GameId id) const
{
    Entry& entry = entryFor(id);
    std::call_once(entry.linked, [&] { entry.families = familiesOf((*this)[id].bestiary); });
    return entry.families;
}

const Variant& GameCatalog::variant(GameId id) const
{
    return entryFor(id).variant;
}

GameCatalog::Entry& GameCatalog::entryFor(GameId id) const
{
    for (const std::shared_ptr<Entry>& entry : m_entries) {
        if (entry->game.id == id) {
            return *entry;
        }
    }
    const std::scoped_lock lock(m_variants->mutex);
    for (Entry& entry : m_variants->entries) {
        if (entry.game.id == id) {
            return entry;
        }
    }
    throw std::out_of_range("There is no game called " + std::string(id.key()));
}

} // namespace grownups
