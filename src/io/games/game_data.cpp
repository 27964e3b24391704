#include "io/games/game_data.h"

#include "core/overloaded.h"
#include "core/species/species_field.h"
#include "io/input_error.h"
#include "text/fill.h"

#include <QCoreApplication>
#include <QResource>

#include <charconv>
#include <unordered_map>

namespace grownups::io {
namespace {

using Cells = std::vector<std::string_view>;
using IdsByName = std::unordered_map<std::string_view, SpeciesId>;

[[noreturn]] void reject(std::string_view value)
{
    throw InputError(text::fill(
        QCoreApplication::translate("GameData", "The game data has an unexpected value: \"%1\"."),
        value));
}

Cells split(std::string_view line, char separator)
{
    Cells cells;
    if (line.empty()) {
        return cells;
    }
    for (std::size_t end = 0; (end = line.find(separator)) != std::string_view::npos;
         line.remove_prefix(end + 1)) {
        cells.push_back(line.substr(0, end));
    }
    cells.push_back(line);
    return cells;
}

Cells splitExactly(std::string_view line, char separator, std::size_t count)
{
    Cells cells = split(line, separator);
    if (cells.size() != count) {
        reject(line);
    }
    return cells;
}

std::vector<Cells> rowsUnderHeader(std::string_view table, std::size_t columns)
{
    std::vector<Cells> rows;
    for (const std::string_view line : split(table.substr(table.find('\n') + 1), '\n')) {
        if (!line.empty()) {
            rows.push_back(splitExactly(line, '\t', columns));
        }
    }
    return rows;
}

int toNumber(std::string_view cell)
{
    int number = 0;
    const char* end = std::to_address(cell.end());
    if (!cell.empty() && std::from_chars(cell.data(), end, number).ptr != end) {
        reject(cell);
    }
    return number;
}

template <WordEnum E>
E toEnum(std::string_view word)
{
    const std::optional<E> value = fromWord<E>(word);
    if (!value) {
        reject(word);
    }
    return *value;
}

Attack toAttack(std::string_view word)
{
    const Cells parts = splitExactly(word, ':', 3);
    const Cells dice = splitExactly(parts[2], 'd', 2);
    return {toEnum<AttackKind>(parts[0]), toEnum<Damage>(parts[1]), toNumber(dice[0]),
            toNumber(dice[1])};
}

void readCell(Species& species, SpeciesField field, std::string_view cell, const IdsByName& ids)
{
    FieldValue value = fieldOf(species, field);
    std::visit(
        Overloaded{
            [&](int& number) { number = toNumber(cell); },
            [&](char& symbol) { symbol = cell == ghostSymbolWord ? ghostSymbol : cell.at(0); },
            [&](std::string& name) { name = cell; },
            [&]<WordEnum E>(E& word) { word = toEnum<E>(cell); },
            [&](NextForm& form) {
                if (const auto found = ids.find(cell); found != ids.end()) {
                    form = found->second;
                } else if (!cell.empty()) {
                    reject(cell);
                }
            },
            [&](Attacks& attacks) {
                std::ranges::transform(split(cell, ' '), std::back_inserter(attacks), toAttack);
            },
            [&]<class E>(EnumSet<E>& set) {
                for (const std::string_view word : split(cell, ' ')) {
                    set.set(toEnum<E>(word));
                }
            },
        },
        value);
    setField(species, field, value);
}

QByteArray readResource(std::string_view name)
{
    return QResource(text::fill(QStringLiteral(":/games/%1.tsv"), name)).uncompressedData();
}

std::string_view viewOf(const QByteArray& bytes)
{
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

} // namespace

Bestiary parseSpecies(std::string_view table)
{
    const std::vector<Cells> rows = rowsUnderHeader(table, enumCount<SpeciesField>);
    std::vector<Species> all(rows.size());
    IdsByName ids;
    for (std::uint32_t row = 0; row < rows.size(); ++row) {
        all[row].id = SpeciesId{row};
        ids[rows[row].front()] = all[row].id;
    }
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (const SpeciesField field : allOf<SpeciesField>()) {
            readCell(all[row], field, rows[row][indexOf(field)], ids);
        }
    }
    return Bestiary(std::move(all));
}

Bestiary loadBestiary(GameId game)
{
    return parseSpecies(viewOf(readResource(wordOf(game))));
}

std::vector<Rename> loadRenames()
{
    const QByteArray table = readResource("renames");
    std::vector<Rename> renames;
    for (const Cells& row : rowsUnderHeader(viewOf(table), 4)) {
        Rename& rename = renames.emplace_back();
        rename.names = {std::string(row[0]), std::string(row[2]), std::string(row[3])};
        if (!row[1].empty()) {
            rename.sex = row[1] == "f" ? Sex::Female : Sex::Male;
        }
    }
    return renames;
}

GameCatalog loadCatalog()
{
    GameCatalog catalog{.renames = loadRenames()};
    std::ranges::transform(allOf<GameId>(), catalog.bestiaries.begin(), loadBestiary);
    return catalog;
}

} // namespace grownups::io
