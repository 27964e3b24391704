#include "core/tables/game_diff.h"

#include "core/growth/birth.h"

namespace grownups {

namespace {

using Pairs = std::set<std::pair<SpeciesId, SpeciesId>>;

/// From both sides, since one species can stand for two of another game, as a cleric does.
Pairs matchesOf(const Game& first, const Game& second, std::span<const Rename> renames,
                const Progress& progress)
{
    Pairs pairs;
    for (const Species& species : first.bestiary.all()) {
        checkIn(progress, 0);
        if (const auto other =
                counterpartIn(second, species.name, first.id, species.usualSex(), renames)) {
            pairs.emplace(species.id, other->id);
        }
    }
    for (const Species& species : second.bestiary.all()) {
        checkIn(progress, 0.5);
        if (const auto other =
                counterpartIn(first, species.name, second.id, species.usualSex(), renames)) {
            pairs.emplace(other->id, species.id);
        }
    }
    return pairs;
}

NextForm effectiveForm(const Species& species, SpeciesField field)
{
    const NextForm own = std::get<NextForm>(fieldOf(species, field));
    return own ? own : species.growsInto;
}

bool differs(SpeciesField field, const Species& one, const Species& other, const Pairs& matches)
{
    // Gendered names are how a renaming is done, and are told with it.
    if (field == SpeciesField::MaleName || field == SpeciesField::FemaleName) {
        return false;
    }
    if (std::ranges::count(nextFormFields, field) == 0) {
        return fieldOf(one, field) != fieldOf(other, field);
    }
    if (!std::get<NextForm>(fieldOf(one, field)) && !std::get<NextForm>(fieldOf(other, field))) {
        return false;
    }
    const NextForm first = effectiveForm(one, field);
    const NextForm second = effectiveForm(other, field);
    return !first || !second || !matches.contains({*first, *second});
}

GameDiff::Ending endingOf(const Species& one, const Game& first, const Species& other,
                          const Game& second, const Pairs& matches)
{
    const Cap capInFirst = capBy(typicalMonster(one, first.rules), Route::Kills, first);
    const Cap capInSecond = capBy(typicalMonster(other, second.rules), Route::Kills, second);
    GameDiff::Ending ending{one.id, capInFirst, capInSecond};
    const bool firstLoops = capInFirst.ending == Cap::Ending::Loops;
    const bool secondLoops = capInSecond.ending == Cap::Ending::Loops;
    if (firstLoops || secondLoops) {
        ending.levelDiffers = ending.formDiffers = firstLoops != secondLoops;
    } else {
        ending.levelDiffers = capInFirst.last.level != capInSecond.last.level;
        ending.formDiffers = !matches.contains({capInFirst.last.species, capInSecond.last.species});
    }
    return ending;
}

} // namespace

GameDiff diffOf(const Game& first, const Game& second, std::span<const Rename> renames,
                const Progress& progress)
{
    const Pairs matches = matchesOf(first, second, renames, progress);
    GameDiff diff;
    std::set<SpeciesId> matchedInFirst;
    std::set<SpeciesId> matchedInSecond;
    for (const auto& [one, other] : matches) {
        checkIn(progress, 1);
        matchedInFirst.insert(one);
        matchedInSecond.insert(other);
        GameDiff::Match match{one, other, {}};
        for (const SpeciesField field : allOf<SpeciesField>()) {
            if (first.rules.uses(field) && second.rules.uses(field)
                && differs(field, first[one], second[other], matches)) {
                match.fields.push_back(field);
            }
        }
        if (!match.fields.empty()) {
            diff.changed.push_back(std::move(match));
        }
        if (const GameDiff::Ending ending =
                endingOf(first[one], first, second[other], second, matches);
            ending.levelDiffers || ending.formDiffers) {
            diff.endings.push_back(ending);
        }
    }
    for (const Species& species : first.bestiary.all()) {
        if (!matchedInFirst.contains(species.id)) {
            diff.onlyInFirst.push_back(species.id);
        }
    }
    for (const Species& species : second.bestiary.all()) {
        if (!matchedInSecond.contains(species.id)) {
            diff.onlyInSecond.push_back(species.id);
        }
    }
    return diff;
}

} // namespace grownups
