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

Game gameOf(const Variant& variant, const Game& builtIn)
{
    Game game = applyEdits(builtIn, variant.edits);
    // The species that stay as they are remain shared with the built-in game.
    SharedTable<Species> all = builtIn.bestiary.all();
    for (const Species& species : game.bestiary.all()) {
        if (!builtIn.bestiary.hasExactly(species)) {
            all.put(renumbered(species, game.bestiary, idAtPlace));
        }
    }
    game.bestiary = Bestiary(std::move(all));
    game.title = variant.name;
    game.isEdited = false;
    game.firstAddedByVariant = builtIn.bestiary.size();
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
    const std::size_t ownCount = builtIn.bestiary.size();
    const auto idAt = [ownCount](std::size_t place) {
        return idAtPlace(place < ownCount
                             ? place
                             : static_cast<std::size_t>(firstInventedId) + place - ownCount);
    };
    for (const Species& species : edited.bestiary.all()) {
        if (Species own = renumbered(species, edited.bestiary, idAt);
            !builtIn.bestiary.hasExactly(own)) {
            storeSpecies(variant.edits, builtIn, std::move(own));
        }
    }
    return variant;
}

} // namespace grownups
