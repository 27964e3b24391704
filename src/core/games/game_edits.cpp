#include "core/games/game_edits.h"

namespace grownups {
namespace {

Species currentOf(const GameEdits& edits, const Game& original, SpeciesId id)
{
    if (isInvented(id)) {
        return edits.invented.at(id);
    }
    Species species = original[id];
    if (const auto changes = edits.changed.find(id); changes != edits.changed.end()) {
        for (const auto& [field, value] : changes->second) {
            setField(species, field, value);
        }
    }
    return species;
}

void store(GameEdits& edits, const Game& original, const Species& species)
{
    if (isInvented(species.id)) {
        edits.invented[species.id] = species;
        return;
    }
    edits.changed.erase(species.id);
    for (const SpeciesField field : allOf<SpeciesField>()) {
        FieldValue value = fieldOf(species, field);
        if (field != SpeciesField::Name && value != fieldOf(original[species.id], field)) {
            edits.changed[species.id][field] = std::move(value);
        }
    }
}

} // namespace

bool GameEdits::isEdited(SpeciesId id, SpeciesField field) const
{
    const auto changes = changed.find(id);
    return changes != changed.end() && changes->second.contains(field);
}

const GameEdits& EditsByGame::of(GameId game) const
{
    static const GameEdits none;
    const auto found = m_edits.find(game);
    return found == m_edits.end() ? none : found->second;
}

std::vector<GameId> EditsByGame::games() const
{
    std::vector<GameId> edited;
    for (const auto& [game, edits] : m_edits) {
        if (edits != GameEdits()) {
            edited.push_back(game);
        }
    }
    return edited;
}

bool EditsByGame::operator==(const EditsByGame& other) const
{
    const std::vector<GameId> edited = games();
    return edited == other.games()
           && std::ranges::all_of(edited, [&](GameId game) { return of(game) == other.of(game); });
}

Game applyEdits(const Game& original, const GameEdits& edits)
{
    std::vector<Species> all;
    all.reserve(original.bestiary.size() + edits.invented.size());
    for (const Species& species : original.bestiary.all()) {
        all.push_back(currentOf(edits, original, species.id));
    }
    for (const auto& [id, species] : edits.invented) {
        all.push_back(species);
    }
    return {GameInfo(original), Bestiary(std::move(all)), edits.genocided};
}

void editSpecies(GameEdits& edits, const Game& original, SpeciesId id, SpeciesField field,
                 const FieldValue& value)
{
    Species species = currentOf(edits, original, id);
    setField(species, field, value);
    storeSpecies(edits, original, std::move(species));
}

void storeSpecies(GameEdits& edits, const Game& original, Species species)
{
    const SpeciesId id = species.id;
    // Only a golem has fixed HP, and it must have some.
    if (!species.is(Trait::Golem)) {
        species.fixedHp = isInvented(id) ? 0 : original[id].fixedHp;
    } else if (species.fixedHp == 0) {
        species.fixedHp = hpRange.clamp(4 * species.baseLevel);
    }
    store(edits, original, species);
}

SpeciesId inventSpecies(GameEdits& edits, Species model, std::string name)
{
    const SpeciesId id =
        edits.invented.empty()
            ? firstInventedId
            : SpeciesId{static_cast<std::uint32_t>(edits.invented.rbegin()->first) + 1};
    model.id = id;
    model.name = std::move(name);
    model.maleName.clear();
    model.femaleName.clear();
    edits.invented[id] = std::move(model);
    return id;
}

void removeSpecies(GameEdits& edits, const Game& original, SpeciesId id)
{
    edits.invented.erase(id);
    edits.genocided.erase(id);
    const Game game = applyEdits(original, edits);
    for (const Species& species : game.bestiary.all()) {
        for (const SpeciesField field : nextFormFields) {
            if (fieldOf(species, field) == FieldValue(NextForm(id))) {
                editSpecies(edits, original, species.id, field,
                            isInvented(species.id) ? NextForm()
                                                   : fieldOf(original[species.id], field));
            }
        }
    }
}

} // namespace grownups
