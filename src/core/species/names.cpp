#include "core/species/names.h"

#include <numeric>

namespace grownups {
namespace {

bool isSeparator(char letter)
{
    return std::string_view(" -_\t\r\n").find(letter) != std::string_view::npos;
}

std::string spacedLowerCase(std::string_view name)
{
    std::string result(name);
    for (char& letter : result) {
        if (isSeparator(letter)) {
            letter = ' ';
        } else if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    result.erase(result.find_last_not_of(' ') + 1);
    return result.erase(0, result.find_first_not_of(' '));
}

enum class Within : std::uint8_t { WholeName, AnyPart };

/// The fewest letters to add, drop, change or swap for the query to match the name.
std::size_t typoCount(std::string_view query, std::string_view name, Within within)
{
    std::vector<std::size_t> beforeLast(name.size() + 1);
    std::vector<std::size_t> last(name.size() + 1);
    std::vector<std::size_t> row(name.size() + 1);
    if (within == Within::WholeName) {
        std::iota(row.begin(), row.end(), 0U);
    }
    for (std::size_t typed = 1; typed <= query.size(); ++typed) {
        std::swap(beforeLast, last);
        std::swap(last, row);
        row[0] = typed;
        for (std::size_t at = 1; at <= name.size(); ++at) {
            const std::size_t change = query[typed - 1] == name[at - 1] ? 0 : 1;
            row[at] = std::min({last[at] + 1, row[at - 1] + 1, last[at - 1] + change});
            if (typed > 1 && at > 1 && query[typed - 1] == name[at - 2]
                && query[typed - 2] == name[at - 1]) {
                row[at] = std::min(row[at], beforeLast[at - 2] + 1);
            }
        }
    }
    return within == Within::WholeName ? row.back() : std::ranges::min(row);
}

std::size_t typosForgiven(std::size_t length)
{
    if (length < 3) {
        return 0;
    }
    return length < 7 ? 1 : 2;
}

} // namespace

std::string foldName(std::string_view name)
{
    std::string folded = spacedLowerCase(name);
    std::erase(folded, ' ');
    return folded;
}

std::optional<std::string> nearestWord(std::string_view typed, std::span<const std::string> words)
{
    const std::string folded = foldName(typed);
    std::optional<std::string> nearest;
    std::size_t fewest = typosForgiven(folded.size()) + 1;
    for (const std::string& word : words) {
        if (const std::size_t typos = typoCount(folded, foldName(word), Within::WholeName);
            typos < fewest) {
            fewest = typos;
            nearest = word;
        }
    }
    return nearest;
}

std::optional<NamedSpecies> counterpartIn(const Game& game, std::string_view name, GameId from,
                                          Sex sex, std::span<const Rename> renames)
{
    const Rename* match = nullptr;
    for (const Rename& rename : renames) {
        if (rename.nameIn(from) == name && (match == nullptr || rename.sex == sex)) {
            match = &rename;
        }
    }
    if (match != nullptr) {
        if (const auto id = game.bestiary.named(match->nameIn(game.id))) {
            return NamedSpecies{*id, match->sex};
        }
    }
    // Two games can give one name to different species, as with xNetHack's Tiamat and EvilHack's.
    const bool isBorrowedName =
        match != nullptr ? match->classicName != name
                         : std::ranges::any_of(renames, [&](const Rename& rename) {
                               return rename.classicName != name && rename.nameIn(game.id) == name
                                      && rename.nameIn(from) != name;
                           });
    const auto id = isBorrowedName ? std::nullopt : game.bestiary.named(name);
    return id ? std::optional(NamedSpecies{*id, {}}) : std::nullopt;
}

NameIndex::NameIndex(const Game& game, std::span<const Rename> renames)
{
    const auto add = [&](const std::string& name, const Species& species, std::optional<Sex> sex) {
        if (!name.empty()) {
            m_entries.push_back(
                {spacedLowerCase(name), foldName(name), {species.id, sex}, species.symbol});
        }
    };
    for (const Species& species : game.bestiary.all()) {
        add(species.name, species, {});
    }
    // Player monsters go first: a bare "priest" is one of them, not the temple's.
    for (const bool playerMonsters : {true, false}) {
        for (const Species& species : game.bestiary.all()) {
            if (species.is(Trait::PlayerMonster) == playerMonsters) {
                add(species.maleName, species, Sex::Male);
                add(species.femaleName, species, Sex::Female);
            }
        }
    }
    for (const Rename& rename : renames) {
        if (const auto id = game.bestiary.named(rename.nameIn(game.id))) {
            add(rename.classicName, game[*id], rename.sex);
            for (const auto& [other, name] : rename.otherNames) {
                add(name, game[*id], rename.sex);
            }
        }
    }
}

std::optional<NamedSpecies> NameIndex::find(std::string_view name) const
{
    // Spaces count only where they tell two species apart, as "Grand Master" from "grandmaster".
    auto found = std::ranges::find(m_entries, spacedLowerCase(name), &Entry::name);
    if (found == m_entries.end()) {
        found = std::ranges::find(m_entries, foldName(name), &Entry::folded);
    }
    return found == m_entries.end() ? std::nullopt : std::optional(found->species);
}

std::vector<NamedSpecies> NameIndex::search(std::string_view query) const
{
    constexpr std::size_t longestQuery = 200;
    const std::string folded = foldName(query);
    const std::string word = ' ' + spacedLowerCase(query);
    if (folded.size() > longestQuery) {
        return {};
    }
    const std::size_t first = query.find_first_not_of(' ');
    const bool oneLetter = first != std::string_view::npos && first == query.find_last_not_of(' ');

    std::vector<std::pair<std::size_t, NamedSpecies>> ranked;
    for (const Entry& entry : m_entries) {
        const std::array fits{
            entry.folded == folded,
            oneLetter && entry.symbol == query[first],
            !oneLetter && (' ' + entry.name + ' ').find(word + ' ') != std::string::npos,
            entry.folded.starts_with(folded),
            !oneLetter && (' ' + entry.name).find(word) != std::string::npos,
            !oneLetter && entry.folded.find(folded) != std::string::npos,
        };
        if (const auto* best = std::ranges::find(fits, true); best != fits.end()) {
            ranked.emplace_back(static_cast<std::size_t>(best - fits.begin()), entry.species);
        }
    }
    // "dgo" is in "gold golem", but is likelier to be a slip for "dog".
    constexpr std::size_t midWord = 5;
    if (!ranked.empty()
        && std::ranges::all_of(ranked, [](const auto& match) { return match.first == midWord; })) {
        for (const Entry& entry : m_entries) {
            if (typoCount(folded, entry.folded, Within::WholeName)
                <= std::min<std::size_t>(1, typosForgiven(folded.size()))) {
                ranked.emplace_back(0, entry.species);
            }
        }
    }
    if (ranked.empty()) {
        for (const Entry& entry : m_entries) {
            const std::size_t typos = typoCount(folded, entry.folded, Within::AnyPart);
            if (typos <= typosForgiven(folded.size())) {
                ranked.emplace_back(typos + typoCount(folded, entry.folded, Within::WholeName),
                                    entry.species);
            }
        }
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& match) { return match.first; });

    std::vector<NamedSpecies> found;
    std::set<SpeciesId> seen;
    for (const auto& [rank, species] : ranked) {
        if (seen.insert(species.id).second) {
            found.push_back(species);
        }
    }
    return found;
}

} // namespace grownups
