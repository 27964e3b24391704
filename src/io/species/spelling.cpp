#include "io/species/spelling.h"

#include "core/species/names.h"
#include "io/arguments.h"
#include "io/limits.h"
#include "text/species/word_list.h"

namespace grownups::io {

namespace {

QStringList wordsOfField(SpeciesField field, const Game& game)
{
    using text::WordList;
    QStringList names;
    switch (field) {
    case SpeciesField::Color: return Arguments::choices<Color>();
    case SpeciesField::Size: return Arguments::choices<Size>();
    case SpeciesField::Attacks:
        return WordList::of<AttackKind>().words() + WordList::of<Damage>().words();
    case SpeciesField::Resists:
    case SpeciesField::Conveys: return WordList::of<Resistance>().words();
    case SpeciesField::Traits: return WordList::of<Trait>().words();
    case SpeciesField::Name:
        for (const Species& species : game.bestiary.all()) {
            names << text::toText(species.name);
        }
        return names;
    default: return {};
    }
}

std::optional<std::string> meantBy(const PossibleSlip& slip, const NameIndex& names,
                                   const Game& game)
{
    if (std::ranges::count(nextFormFields, slip.field) > 0) {
        const std::vector<NamedSpecies> near = names.search(slip.typed.toStdString());
        return near.empty() ? std::nullopt : std::optional(game[near.front().id].name);
    }
    std::vector<std::string> words;
    for (const QString& word : wordsOfField(slip.field, game)) {
        words.push_back(word.toStdString());
    }
    return nearestWord(slip.typed.left(longestName).toStdString(), words);
}

} // namespace

void suggestSpellings(std::vector<text::Finding>& findings, const std::vector<PossibleSlip>& slips,
                      const Game& game)
{
    // Each search reads every name.
    constexpr std::size_t mostSearches = 20;
    if (slips.empty()) {
        return;
    }
    const NameIndex names(game, {});
    std::map<std::pair<SpeciesField, QString>, std::optional<std::string>> searched;
    for (const PossibleSlip& slip : slips) {
        const std::pair key(slip.field, slip.typed);
        if (!searched.contains(key) && searched.size() < mostSearches) {
            searched[key] = meantBy(slip, names, game);
        }
        text::Finding& finding = findings.at(slip.finding);
        if (const auto meant = searched.find(key);
            meant != searched.end() && meant->second && !finding.suggestion) {
            finding.suggestion = {slip.field, slip.typed, text::toText(*meant->second)};
            finding.message += u' ' + text::Findings::question(*finding.suggestion);
        }
    }
}

} // namespace grownups::io
