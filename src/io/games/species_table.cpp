#include "io/games/species_table.h"

#include "core/overloaded.h"
#include "io/arguments.h"
#include "io/safe_file.h"
#include "io/species/sheet.h"
#include "io/species/species_cells.h"
#include "text/fill.h"
#include "text/species/word_list.h"

namespace grownups::io {

using namespace Qt::StringLiterals;

namespace {

// Every start of a program reads a game, and the reader that forgives users' spellings takes three
// times as long. So cells that are spelled exactly as an export spells them are read here. These
// functions give nothing for any other cell.

std::optional<int> exactDiceNumber(QStringView cell)
{
    bool isNumber = false;
    const int number = cell.toInt(&isNumber);
    return isNumber && attackDiceRange.contains(number) ? std::optional(number) : std::nullopt;
}

template <class Known>
std::optional<Word<Known>> exactWord(QStringView word)
{
    static const QHash<QStringView, std::string> listed = [] {
        QHash<QStringView, std::string> all;
        for (const QString& each : text::WordList::of<Known>().words()) {
            all.insert(each, each.toStdString());
        }
        return all;
    }();
    const auto found = listed.constFind(word);
    return found != listed.cend() ? std::optional(Word<Known>(*found)) : std::nullopt;
}

template <class Known>
std::optional<FieldValue> exactWords(QStringView cell)
{
    WordSet<Known> words;
    for (const QStringView each : cell.tokenize(u' ', Qt::SkipEmptyParts)) {
        const auto word = exactWord<Known>(each);
        if (!word) {
            return std::nullopt;
        }
        words.set(*word);
    }
    return words;
}

std::optional<FieldValue> exactAttacks(QStringView cell)
{
    Attacks attacks;
    for (const QStringView attack : cell.tokenize(u' ', Qt::SkipEmptyParts)) {
        const QList<QStringView> parts = attack.split(u':');
        const QList<QStringView> dice = parts.back().split(u'd');
        const auto kind = exactWord<AttackKind>(parts.front());
        const auto damage = exactWord<Damage>(parts.value(1));
        const auto count = exactDiceNumber(dice.front());
        const auto sides = exactDiceNumber(dice.back());
        if (parts.size() != 3 || dice.size() != 2 || !kind || !damage || !count || !sides
            || attacks.size() == maxAttacks) {
            return std::nullopt;
        }
        attacks.push_back({*kind, *damage, *count, *sides});
    }
    return attacks;
}

std::optional<FieldValue> exactValue(const FieldValue& ofItsType, const QString& cell)
{
    return std::visit<std::optional<FieldValue>>(
        Overloaded{[&](const Attacks&) { return exactAttacks(cell); },
                   [&]<class E>(const WordSet<E>&) { return exactWords<E>(cell); },
                   [&]<class T>(const T&) -> std::optional<FieldValue> {
                       if constexpr (WordEnum<T>) {
                           return fromWord<T>(cell.toStdString());
                       } else {
                           return std::nullopt;
                       }
                   }},
        ofItsType);
}

} // namespace

Bestiary readSpeciesTable(const QString& path)
{
    const std::vector<SheetRow> rows = Sheet::readPlainTsv(SafeFile::read(path));
    const QStringList header = rows.empty() ? QStringList() : rows.front().cells;
    std::vector<SpeciesField> fields;
    for (const QString& title : header) {
        fields.push_back(Arguments::choice<SpeciesField>(path, title));
    }
    if (rows.size() < 2 || fields.front() != SpeciesField::Name) {
        throw InputError(text::fill(
            QCoreApplication::translate(
                "GameData", "%1 needs a \"name\" column first, and at least one species."),
            path));
    }

    // All the names come first, since a row may grow into a later one.
    std::vector<Species> all(rows.size() - 1);
    QHash<QString, SpeciesId> ids;
    for (std::uint32_t place = 0; place < all.size(); ++place) {
        ids.insert(rows[place + 1].cells.front(), all[place].id = SpeciesId{place});
    }
    const SpeciesCells::FindSpecies find = [&ids](const QString& name) {
        return ids.contains(name) ? std::optional(ids.value(name)) : std::nullopt;
    };
    for (std::size_t place = 0; place < all.size(); ++place) {
        const SheetRow& row = rows[place + 1];
        try {
            for (qsizetype column = 0; const SpeciesField field : fields) {
                const QString cell = row.cells.value(column++);
                const std::optional<FieldValue> exact =
                    exactValue(fieldOf(all[place], field), cell);
                setField(all[place], field,
                         exact ? *exact : SpeciesCells::read(field, cell, find).value);
            }
        } catch (const InputError& error) {
            throw InputError(text::fill(u"%1:%2: %3"_s, path, row.line, error.message()));
        }
    }
    return Bestiary(std::move(all));
}

} // namespace grownups::io
