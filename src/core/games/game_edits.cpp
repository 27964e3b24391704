#include "core/games/game_edits.h"

namespace grownups {
namespace {

void store(GameEdits& edits, const Game& original, const Species& species)
{
    if (isInvented(species.id)) {
        edits.invented.put(species);
        return;
    }
    SpeciesChange change{species.id};
    for (const SpeciesField field : speciesFieldsOf(original.rules)) {
        FieldValue value = fieldOf(species, field);
        if (field != SpeciesField::Name && value != fieldOf(original[species.id], field)) {
            change.fields[field] = std::move(value);
        }
    }
    if (change.fields.empty()) {
        edits.changed.remove(species.id);
    } else {
        edits.changed.put(std::move(change));
    }
}

SpeciesChange everyFieldOf(const Species& species, const RuleSet& rules)
{
    SpeciesChange change{species.id};
    for (const SpeciesField field : speciesFieldsOf(rules)) {
        change.fields[field] = fieldOf(species, field);
    }
    return change;
}

} // namespace

bool GameEdits::isEdited(SpeciesId id, SpeciesField field) const
{
    const SpeciesChange* change = changed.find(id);
    return change != nullptr && change->fields.contains(field);
}

bool GameEdits::changesTheGame() const
{
    return hasOwnSpecies() || std::ranges::any_of(rules, [](const auto& edit) {
               return !isCircumstance(edit.first);
           });
}

Species editedSpecies(const GameEdits& edits, const Game& original, SpeciesId id)
{
    if (isInvented(id)) {
        return edits.invented.at(id);
    }
    Species species = original[id];
    if (const SpeciesChange* change = edits.changed.find(id)) {
        for (const auto& [field, value] : change->fields) {
            setField(species, field, value);
        }
    }
    return species;
}

const GameEdits& EditsByGame::of(GameId game) const
{
    static const GameEdits none;
    const auto found = m_edits->find(game);
    return found == m_edits->end() ? none : *found->second;
}

std::vector<GameId> EditsByGame::games() const
{
    std::vector<GameId> edited;
    for (const auto& [game, edits] : *m_edits) {
        if (*edits != GameEdits()) {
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
    SharedTable<Species> all = original.bestiary.all();
    for (const SpeciesChange& change : edits.changed) {
        all.put(editedSpecies(edits, original, change.id));
    }
    all.append(edits.invented, 0, edits.invented.size());
    Game game = original;
    game.rules = withEdits(std::move(game.rules), edits.rules);
    game.bestiary = Bestiary(std::move(all));
    game.genocided = *edits.genocided;
    game.isEdited = edits.changesTheGame() || !edits.genocided->empty();
    return game;
}

void editSpecies(GameEdits& edits, const Game& original, SpeciesId id, SpeciesField field,
                 const FieldValue& value)
{
    Species species = editedSpecies(edits, original, id);
    setField(species, field, value);
    storeSpecies(edits, original, std::move(species));
}

void storeSpecies(GameEdits& edits, const Game& original, Species species)
{
    const SpeciesId id = species.id;
    // A golem must have fixed HP, and in most games no other species can.
    if (!species.is(Trait::Golem) && !original.rules.anySpeciesHasFixedHp()) {
        species.fixedHp = isInvented(id) ? 0 : original[id].fixedHp;
    } else if (species.is(Trait::Golem) && species.fixedHp == 0) {
        species.fixedHp = hpRange.clamp(4 * species.baseLevel);
    }
    store(edits, original, species);
}

SpeciesId inventSpecies(GameEdits& edits, Species model, std::string name)
{
    const SpeciesId id = edits.invented.empty()
                             ? firstInventedId
                             : SpeciesId{static_cast<std::uint32_t>(edits.invented.back().id) + 1};
    model.id = id;
    model.name = std::move(name);
    model.maleName.clear();
    model.femaleName.clear();
    edits.invented.put(std::move(model));
    return id;
}

void removeSpecies(GameEdits& edits, const Game& original, SpeciesId id)
{
    edits.invented.remove(id);
    edits.genocided.edit().erase(id);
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

void carryEdits(const GameEdits& edits, const Game& from, GameEdits& carried, const Game& to)
{
    const Game edited = applyEdits(from, edits);
    const Game target = applyEdits(to, carried);
    IdsByName ids = target.bestiary.idsByName();
    std::vector<SpeciesChange> changes(edits.changed.begin(), edits.changed.end());
    for (const Species& species : edits.invented) {
        if (!ids.contains(species.name)) {
            ids.emplace(species.name, inventSpecies(carried, {}, species.name));
        }
        // The other game may still have it from an earlier visit, with older values.
        if (isInvented(ids.at(species.name))) {
            changes.push_back(everyFieldOf(species, to.rules));
        }
    }
    const auto counterpartOf = [&](NextForm id) {
        const auto found = id ? ids.find(edited[*id].name) : ids.end();
        return found == ids.end() ? NextForm() : found->second;
    };
    for (const SpeciesChange& change : changes) {
        if (const NextForm id = counterpartOf(change.id)) {
            Species species = editedSpecies(carried, to, *id);
            for (const auto& [field, value] : change.fields) {
                const auto* form = std::get_if<NextForm>(&value);
                setField(species, field, form != nullptr ? counterpartOf(*form) : value);
            }
            storeSpecies(carried, to, std::move(species));
        }
    }
    for (const SpeciesId gone : *edits.genocided) {
        if (const NextForm id = counterpartOf(gone)) {
            carried.genocided.edit().insert(*id);
        }
    }
    for (const auto& [rule, value] : edits.rules) {
        editRule(carried.rules, to.rules, rule, value);
    }
}

} // namespace grownups
