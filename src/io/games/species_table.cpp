#include "io/games/species_table.h"

#include "io/arguments.h"
#include "io/safe_file.h"
#include "io/species/species_cells.h"
#include "text/fill.h"

#include <charconv>

namespace grownups::io {

using namespace Qt::StringLiterals;

namespace {

using Pieces = std::vector<std::string_view>;

/// Reuses `pieces`, since a large game has a hundred thousand of them.
Pieces& splitInto(Pieces& pieces, std::string_view text, char separator)
{
    pieces.clear();
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        pieces.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return pieces;
}

/// Every start of a program reads a game, and the reader that forgives users' spellings takes many
/// times as long. So cells that are spelled exactly as an export spells them are read here, from
/// their bytes. Each `read` returns false for any other cell.
class ExactCells
{
public:
    explicit ExactCells(const std::unordered_map<std::string_view, SpeciesId>& ids) : m_ids(ids) {}

    bool read(Species& species, SpeciesField field, std::string_view cell)
    {
        return visitMember(species, field, [&]<class T>(T& member) {
            if constexpr (std::is_same_v<T, int>) {
                return (cell.empty() && field == SpeciesField::FixedHp)
                       || read(member, cell, rangeOf(field));
            } else {
                return this->read(member, cell);
            }
        });
    }

private:
    static bool isPlain(std::string_view words)
    {
        return std::ranges::all_of(words, [](char letter) {
            return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= ':')
                   || letter == '-' || letter == ' ';
        });
    }

    static bool read(int& number, std::string_view cell, Range range)
    {
        const auto [end, error] =
            std::from_chars(std::to_address(cell.begin()), std::to_address(cell.end()), number);
        return error == std::errc() && end == std::to_address(cell.end()) && range.contains(number);
    }

    static bool read(std::string& name, std::string_view cell)
    {
        name = cell;
        return true;
    }

    static bool read(char& symbol, std::string_view cell)
    {
        symbol = cell.empty() ? symbol : cell.front();
        return cell.size() == 1;
    }

    template <WordEnum E>
    static bool read(E& value, std::string_view cell)
    {
        const std::optional<E> word = fromWord<E>(cell);
        value = word.value_or(value);
        return word.has_value();
    }

    static bool read(Fraction& /*hpScale*/, std::string_view cell) { return cell.empty(); }

    bool read(HpGrowth& growth, std::string_view cell)
    {
        const Pieces& parts = splitInto(m_words, cell, ' ');
        return parts.size() == 4 && read(growth.start, parts[0], hpFactorRange)
               && read(growth.rate, parts[1], hpFactorRange)
               && read(growth.ceilingRate, parts[2], hpFactorRange)
               && read(growth.homeRate, parts[3], hpFactorRange);
    }

    bool read(NextForm& form, std::string_view cell) const
    {
        if (const auto found = m_ids.find(cell); found != m_ids.end()) {
            form = found->second;
        }
        return form || cell.empty();
    }

    bool read(Attacks& attacks, std::string_view cell)
    {
        attacks.reserve(splitInto(m_words, cell, ' ').size());
        for (const std::string_view word : m_words) {
            const Pieces& parts = splitInto(m_parts, word, ':');
            const std::size_t die = parts.size() == 3 ? parts[2].find('d') : std::string_view::npos;
            if (die == std::string_view::npos) {
                return false;
            }
            Attack& attack = attacks.emplace_back(Attack{Word<AttackKind>(std::string(parts[0])),
                                                         Word<Damage>(std::string(parts[1]))});
            if (!read(attack.dice, parts[2].substr(0, die), attackDiceRange)
                || !read(attack.sides, parts[2].substr(die + 1), attackDiceRange)) {
                return false;
            }
        }
        return isPlain(cell) && attacks.size() <= maxAttacks;
    }

    /// Species with the same words share one set.
    template <class Known>
    bool read(WordSet<Known>& words, std::string_view cell)
    {
        if (cell.empty() || !isPlain(cell)) {
            return cell.empty();
        }
        const auto [set, isNew] = std::get<Sets<Known>>(m_sets).try_emplace(cell);
        if (isNew) {
            std::erase(splitInto(m_words, cell, ' '), "");
            set->second = WordSet<Known>(m_words);
        }
        words = set->second;
        return true;
    }

    template <class Known>
    using Sets = std::unordered_map<std::string_view, WordSet<Known>>;

    const std::unordered_map<std::string_view, SpeciesId>& m_ids;
    std::tuple<Sets<Resistance>, Sets<Trait>> m_sets;
    Pieces m_words;
    Pieces m_parts;
};

} // namespace

Bestiary readSpeciesTable(const QString& path)
{
    const QByteArray bytes = SafeFile::read(path);
    Pieces lines;
    Pieces cells;
    splitInto(lines, std::string_view(bytes.constData(), static_cast<std::size_t>(bytes.size())),
              '\n');
    for (std::string_view& line : lines) {
        line.remove_suffix(line.ends_with('\r') ? 1 : 0);
    }
    std::vector<SpeciesField> fields;
    for (const std::string_view title :
         splitInto(cells, lines.empty() ? "" : lines.front(), '\t')) {
        fields.push_back(Arguments::choice<SpeciesField>(path, text::toText(title)));
    }

    // All the names come first, since a row may grow into a later one.
    std::vector<std::size_t> rows;
    std::unordered_map<std::string_view, SpeciesId> ids(lines.size());
    for (std::size_t line = 1; line < lines.size(); ++line) {
        if (!lines[line].empty()) {
            ids[lines[line].substr(0, lines[line].find('\t'))] =
                static_cast<SpeciesId>(rows.size());
            rows.push_back(line);
        }
    }
    if (rows.empty() || fields.empty() || fields.front() != SpeciesField::Name) {
        throw InputError(text::fill(
            QCoreApplication::translate(
                "GameData", "%1 needs a \"name\" column first, and at least one species."),
            path));
    }
    const SpeciesCells::FindSpecies find = [&ids](const QString& name) {
        const auto found = ids.find(name.toStdString());
        return found != ids.end() ? std::optional(found->second) : std::nullopt;
    };

    ExactCells exact(ids);
    SharedTable<Species> all;
    for (const std::size_t line : rows) {
        Species species{.id = static_cast<SpeciesId>(all.size())};
        splitInto(cells, lines[line], '\t').resize(fields.size());
        try {
            for (std::size_t column = 0; column < fields.size(); ++column) {
                if (!exact.read(species, fields[column], cells[column])) {
                    setField(species, fields[column],
                             SpeciesCells::read(fields[column],
                                                text::toText(cells[column]).trimmed(), find)
                                 .value);
                }
            }
        } catch (const InputError& error) {
            throw InputError(
                text::fill(u"%1:%2: %3"_s, path, static_cast<int>(line + 1), error.message()));
        }
        all.push_back(std::move(species));
    }
    return Bestiary(std::move(all));
}

} // namespace grownups::io
