#include "core/games/variant.h"

namespace grownups {
namespace {

/// Gives a species, and the forms that it names, the ids that go with their places in the game.
template <class IdAt>
Species renumbered(Species species, const Bestiary& bestiary, IdAt idAt)
{
    species.id = idAt(bestiary.indexOf(species.id));
    for (NextForm* form : {&species.growsInto, &species.femaleGrowsInto, &species.magicGrowsInto}) {
        if (*form) {
            *form = idAt(bestiary.indexOf(**form));
        }
    }
    return species;
}

SpeciesId idAtPlace(std::size_t place)
{
    return SpeciesId{static_cast<std::uint32_t>(place)};
}

} // namespace

Game withoutSpecies(Game game, const std::set<SpeciesId>& gone)
{
    if (gone.empty()) {
        return game;
    }
    std::vector<Species> kept;
    for (Species species : game.bestiary.all()) {
        for (NextForm* form :
             {&species.growsInto, &species.femaleGrowsInto, &species.magicGrowsInto}) {
            if (*form && gone.contains(**form)) {
                form->reset();
            }
        }
        if (!gone.contains(species.id)) {
            kept.push_back(std::move(species));
        }
    }
    game.bestiary = Bestiary(std::move(kept));
    return game;
}

Game gameOf(const Variant& variant, const Game& builtIn)
{
    Game game = withoutSpecies(applyEdits(builtIn, variant.edits), variant.dropped);
    // The species that stay as they are remain shared with the built-in game.
    SharedTable<Species> all =
        variant.dropped.empty() ? builtIn.bestiary.all() : SharedTable<Species>();
    for (const Species& species : game.bestiary.all()) {
        if (!variant.dropped.empty() || !builtIn.bestiary.hasExactly(species)) {
            all.put(renumbered(species, game.bestiary, idAtPlace));
        }
    }
    KitsBySpecies kits;
    for (const auto& [species, ownKits] : *builtIn.kits) {
        if (game.bestiary.contains(species)) {
            kits.emplace(idAtPlace(game.bestiary.indexOf(species)), ownKits);
        }
    }
    game.kits = std::move(kits);
    game.bestiary = Bestiary(std::move(all));
    game.title = variant.name;
    game.isEdited = false;
    game.firstAddedByVariant = builtIn.bestiary.size() - variant.dropped.size();
    return game;
}

Variant variantOf(std::string name, const Game& edited, const Game& builtIn)
{
    Variant variant{std::move(name), builtIn.id};
    for (const Rule rule : allOf<Rule>()) {
        if (!isCircumstance(rule)) {
            editRule(variant.edits.rules, builtIn.rules, rule, valueOf(edited.rules, rule));
        }
    }
    // The games' species keep their names, so a name tells which of them a species is.
    IdsByName unclaimed = builtIn.bestiary.idsByName();
    std::vector<SpeciesId> ids;
    for (auto added = static_cast<std::size_t>(firstInventedId);
         const Species& species : edited.bestiary.all()) {
        const auto own = unclaimed.extract(species.name);
        ids.push_back(own.empty() ? idAtPlace(added++) : own.mapped());
    }
    for (const auto& [lacking, id] : unclaimed) {
        variant.dropped.insert(id);
    }
    for (const Species& species : edited.bestiary.all()) {
        if (Species own = renumbered(species, edited.bestiary,
                                     [&ids](std::size_t place) { return ids.at(place); });
            !builtIn.bestiary.hasExactly(own)) {
            storeSpecies(variant.edits, builtIn, std::move(own));
        }
    }
    return variant;
}

} // namespace grownups
