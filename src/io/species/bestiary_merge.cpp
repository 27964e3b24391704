#include "io/species/bestiary_merge.h"

#include "core/species/names.h"
#include "io/input_error.h"
#include "io/limits.h"
#include "io/species/species_cells.h"
#include "text/fill.h"
#include "text/species/species_text.h"
#include "text/tables/table_formats.h"

namespace grownups::io {

using namespace Qt::StringLiterals;
using namespace text;

namespace {

class Importer
{
public:
    Importer(const Game& original, const GameEdits& edits)
        : m_original(original), m_before(applyEdits(original, edits)), m_result{.edits = edits}
    {
        for (const Species& species : m_before.bestiary.all()) {
            remember(species);
        }
        // The names that the game prints for a male or a female mean that species, unless another
        // has them.
        for (const Species& species : m_before.bestiary.all()) {
            for (const std::string& gendered : {species.maleName, species.femaleName}) {
                if (!gendered.empty()) {
                    m_folded.emplace(foldName(gendered), species.id);
                }
            }
        }
    }

    BestiaryImport run(const std::vector<SheetRow>& rows, const Progress& progress)
    {
        readHeader(rows.front());
        // All the names first, since a row may grow into a later one.
        std::vector<std::pair<const SheetRow*, Species>> targets;
        for (const SheetRow& row : std::span(rows).subspan(1)) {
            checkIn(progress, 0);
            if (auto species = row.cells == rows.front().cells ? std::nullopt : speciesFor(row)) {
                targets.emplace_back(&row, std::move(*species));
            }
        }
        for (auto& [row, species] : targets) {
            checkIn(progress, 0.5);
            readCells(*row, species);
            storeSpecies(m_result.edits, m_original, species);
        }
        const Game after = applyEdits(m_original, m_result.edits);
        listChanges(after);
        suggestForms(after);
        for (const SpeciesWarning& warning : warningsAdded(m_before, after)) {
            const auto own = m_lines.find(warning.species);
            m_result.findings.push_back(Findings::of(warning, after));
            m_result.findings.back().line =
                own != m_lines.end() ? own->second : m_lines[warning.other];
        }
        std::ranges::stable_sort(m_result.findings, {}, &Finding::line);
        return std::move(m_result);
    }

private:
    void remember(const Species& species)
    {
        m_exact.emplace(species.name, species.id);
        m_folded.emplace(foldName(toText(species.name).toCaseFolded().toStdString()), species.id);
    }

    std::optional<SpeciesId> find(const QString& name) const
    {
        if (const auto exact = m_exact.find(name.toStdString()); exact != m_exact.end()) {
            return exact->second;
        }
        const auto folded = m_folded.find(foldName(name.toCaseFolded().toStdString()));
        return folded == m_folded.end() ? std::nullopt : std::optional(folded->second);
    }

    void report(bool isError, const QString& code, const SheetRow& row, const QString& message)
    {
        m_result.findings.push_back(
            {isError, code,
             &row == m_header
                 ? QString()
                 : cellOf(row, SpeciesField::Name).value_or(QString()).left(longestName),
             row.line, message});
    }

    std::optional<QString> cellOf(const SheetRow& row, SpeciesField field) const
    {
        const auto column = m_columns.find(field);
        return column == m_columns.end() || column->second >= row.cells.size()
                   ? std::nullopt
                   : std::optional(unguardCell(row.cells[column->second]));
    }

    void readHeader(const SheetRow& header)
    {
        m_header = &header;
        for (qsizetype place = 0; place < header.cells.size(); ++place) {
            const QString& title = header.cells[place];
            std::optional<SpeciesField> field = SpeciesCells::column(title);
            if (field && !m_before.rules.uses(*field)) {
                field.reset();
            }
            if (field && !m_columns.emplace(*field, place).second) {
                throw InputError(fill(BestiaryFile::tr("line %1: two columns are \"%2\"."),
                                      header.line, keyOf(*field)));
            }
            // An exported table names its game in a column.
            if (!field && !title.isEmpty() && title != u"game") {
                report(false, u"unknown-column"_s, header,
                       fill(BestiaryFile::tr("The column \"%1\" is unknown, and is left out."),
                            title));
            }
        }
    }

    std::optional<Species> speciesFor(const SheetRow& row)
    {
        const auto refuse = [&](const QString& code, const QString& message) {
            report(true, code, row, message);
            return std::nullopt;
        };
        bool hasStrayCell = false;
        for (qsizetype place = 0; place < row.cells.size(); ++place) {
            // A spreadsheet may number its rows in an untitled first column.
            hasStrayCell = hasStrayCell
                           || (place > 0 && !row.cells[place].isEmpty()
                               && m_header->cells.value(place).isEmpty());
        }
        if (hasStrayCell) {
            return refuse(u"unreadable-value"_s,
                          BestiaryFile::tr("The row has more cells than the header. Put a cell "
                                           "that holds the separator in quotes."));
        }
        const QString name = cellOf(row, SpeciesField::Name).value_or(QString());
        if (name.size() > longestName || foldName(name.toStdString()).empty()) {
            return refuse(u"unreadable-value"_s,
                          BestiaryFile::tr("The row needs a name, of at most 200 characters."));
        }

        const std::optional<SpeciesId> known = find(name);

        if (known && m_lines.contains(*known)) {
            return refuse(
                u"duplicate-name"_s,
                fill(BestiaryFile::tr("Line %1 has this name already."), m_lines.at(*known)));
        }
        if (!known && cellOf(row, SpeciesField::BaseLevel).value_or(QString()).isEmpty()) {
            report(true, u"missing-base-level"_s, row,
                   BestiaryFile::tr("A new species needs a base_level."));
        }
        if (!known && m_result.edits.invented.size() >= mostSpecies) {
            throw InputError(
                fill(BestiaryFile::tr("line %1: a game holds at most %2 added species."), row.line,
                     static_cast<int>(mostSpecies)));
        }
        const Species& species =
            known
                ? m_before[*known]
                : m_result.edits.invented.at(inventSpecies(m_result.edits, {}, name.toStdString()));
        m_lines[species.id] = row.line;
        remember(species);
        return species;
    }

    void readCells(const SheetRow& row, Species& species)
    {
        for (const auto& [field, place] : m_columns) {
            const std::optional<QString> cell = cellOf(row, field);
            if (field == SpeciesField::Name || !cell
                || (cell->isEmpty() && !SpeciesCells::clearsWhenEmpty(field))) {
                continue;
            }
            try {
                const SpeciesCells::Reading reading = SpeciesCells::read(
                    field, *cell, [this](const QString& name) { return find(name); });
                setField(species, field, reading.value);
                if (!reading.newWords.isEmpty()) {
                    report(false, u"unknown-word"_s, row,
                           fill(BestiaryFile::tr(
                                    "%1: new words, which are kept but which no rule reads: %2."),
                                keyOf(field), reading.newWords.join(u", ")));
                }
                if (!reading.unreadableWords.isEmpty()) {
                    report(false, u"unknown-word"_s, row,
                           fill(BestiaryFile::tr("%1: unknown, and left out: %2."), keyOf(field),
                                reading.unreadableWords.join(u", ")));
                }
            } catch (const InputError& error) {
                const bool isForm = std::ranges::count(nextFormFields, field) > 0;
                report(true, isForm ? u"unknown-next-form"_s : u"unreadable-value"_s, row,
                       keyOf(field) + u": "_s + error.message());
                m_result.findings.back().cell = {species.id, field};
                if (isForm) {
                    m_unknownForms.emplace_back(m_result.findings.size() - 1, *cell);
                }
            }
        }
        if (species.fixedHp > 0 && !species.is(Trait::Golem)
            && !m_before.rules.anySpeciesHasFixedHp()) {
            report(false, u"unused-value"_s, row,
                   BestiaryFile::tr("fixed_hp: only a golem has one, so it is left out."));
        }
    }

    void suggestForms(const Game& after)
    {
        // Each search reads every name.
        constexpr std::size_t mostSuggestions = 20;
        if (m_unknownForms.empty()) {
            return;
        }
        m_unknownForms.resize(std::min(m_unknownForms.size(), mostSuggestions));
        const NameIndex names(after, {});
        for (const auto& [finding, typed] : m_unknownForms) {
            if (const auto near = names.search(typed.toStdString()); !near.empty()) {
                m_result.findings[finding].message +=
                    u' '
                    + fill(BestiaryFile::tr("Did you mean \"%1\"?"), after[near.front().id].name);
            }
        }
    }

    void listChanges(const Game& after)
    {
        m_result.changes.columns = {{u"species"_s, BestiaryFile::tr("Species")},
                                    {u"change"_s, BestiaryFile::tr("Change")}};
        for (const auto& [id, line] : m_lines) {
            const bool isNew = !m_before.bestiary.contains(id);
            QStringList parts;
            for (const SpeciesField field : allOf<SpeciesField>()) {
                if (!isNew && m_before[id] != after[id]
                    && fieldOf(m_before[id], field) != fieldOf(after[id], field)) {
                    parts << fill(u"%1: %2 → %3"_s, SpeciesText::label(field),
                                  SpeciesText::value(fieldOf(m_before[id], field), after),
                                  SpeciesText::value(fieldOf(after[id], field), after));
                }
            }
            if (isNew) {
                parts << fill(BestiaryFile::tr("New, with base level %1"), after[id].baseLevel);
            }
            if (!parts.isEmpty()) {
                m_result.changes.rows.push_back({toText(after[id].name), parts.join(u"; ")});
                ++(isNew ? m_result.added : m_result.changed);
            }
        }
    }

    const Game& m_original;
    Game m_before;
    BestiaryImport m_result;
    const SheetRow* m_header = nullptr;
    std::map<SpeciesField, qsizetype> m_columns;
    std::unordered_map<std::string, SpeciesId> m_exact;
    std::unordered_map<std::string, SpeciesId> m_folded;
    std::map<SpeciesId, int> m_lines;
    std::vector<std::pair<std::size_t, QString>> m_unknownForms; ///< A finding, and what was typed.
};

} // namespace

BestiaryImport mergeRows(const std::vector<SheetRow>& rows, const Game& original,
                         const GameEdits& edits, const Progress& progress)
{
    return Importer(original, edits).run(rows, progress);
}

} // namespace grownups::io
