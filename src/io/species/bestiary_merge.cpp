#include "io/species/bestiary_merge.h"

#include "core/species/names.h"
#include "io/input_error.h"
#include "io/limits.h"
#include "io/species/game_constants.h"
#include "io/species/species_cells.h"
#include "io/species/spelling.h"
#include "text/fill.h"

#include <QSet>

namespace grownups::io {

using namespace Qt::StringLiterals;
using namespace text;

namespace {

class Importer
{
    Q_DECLARE_TR_FUNCTIONS(Importer)

public:
    Importer(const Game& original, const GameEdits& edits, NameMatching matching)
        : m_original(original),
          m_before(applyEdits(original, edits)),
          m_names(m_before.bestiary, matching),
          m_result{.edits = edits}
    {
    }

    BestiaryImport run(const std::vector<SpeciesRow>& rows, const Progress& progress)
    {
        // All the names first, since a row may grow into a later one.
        std::vector<std::pair<const SpeciesRow*, Species>> targets;
        QSet<QString> flags;
        for (const SpeciesRow& row : rows) {
            checkIn(progress, 0);
            if (std::optional<Species> species = speciesFor(row)) {
                targets.emplace_back(&row, std::move(*species));
            }
            for (const QString& flag : GameConstants::flagsIn(row.cell(SpeciesField::Traits))) {
                flags << flag;
            }
        }
        if (!flags.isEmpty()) {
            m_traitsInFlags = GameConstants::traitsCoveredBy(flags);
            for (const Species& species : m_before.bestiary.all()) {
                m_traitsInGame.insert(species.traits.words().begin(), species.traits.words().end());
            }
        }
        for (auto& [row, species] : targets) {
            checkIn(progress, 0.5);
            readCells(*row, species);
            storeSpecies(m_result.edits, m_original, species);
        }
        suggestSpellings(m_result.findings, m_slips, applyEdits(m_original, m_result.edits));
        m_result.add(findingsOnConstants());
        return std::move(m_result);
    }

private:
    Finding& report(bool isError, const QString& code, const SpeciesRow& row,
                    const QString& message)
    {
        return m_result.findings.emplace_back(Finding{
            isError, code, row.cell(SpeciesField::Name).left(longestName), row.place, message});
    }

    /// For the finding that was reported last.
    void suspectSlip(SpeciesField field, const QString& typed)
    {
        m_slips.push_back({m_result.findings.size() - 1, field, typed});
    }

    /// A were-creature's symbol tells which of its two forms a row is.
    std::optional<SpeciesId> knownSpeciesOf(const SpeciesRow& row) const
    {
        const QString name = row.cell(SpeciesField::Name);
        const std::optional<QString> humanoid = humanoidName(name, row.symbol());
        const std::optional<SpeciesId> other = humanoid ? m_names.find(*humanoid) : std::nullopt;
        return other && !m_result.listed.contains(*other) ? other : m_names.find(name);
    }

    /// No level is ever made up, so a new species without one is left out.
    bool hasBaseLevel(const SpeciesRow& row)
    {
        const QString level = row.cell(SpeciesField::BaseLevel);
        if (level.isEmpty()) {
            report(true, u"missing-base-level"_s, row,
                   tr("A new species needs a base_level, so this one is left out."));
            suspectSlip(SpeciesField::Name, row.cell(SpeciesField::Name));
            return false;
        }
        try {
            SpeciesCells::read(SpeciesField::BaseLevel, level, {});
            return true;
        } catch (const InputError& error) {
            report(true, u"unreadable-value"_s, row,
                   fill(tr("base_level: %1 The species is left out."), error.message()));
            return false;
        }
    }

    std::optional<Species> speciesFor(const SpeciesRow& row)
    {
        const QString name = row.cell(SpeciesField::Name);
        if (name.size() > longestName || foldName(name.toStdString()).empty()) {
            report(true, u"unreadable-value"_s, row,
                   tr("The row needs a name, of at most 200 characters."));
            return std::nullopt;
        }
        const std::optional<SpeciesId> known = knownSpeciesOf(row);
        if (known && m_result.listed.contains(*known)) {
            const int line = m_result.listed.at(*known).place.line;
            const bool isAlias = m_before.bestiary.contains(*known)
                                 && foldName(m_before[*known].name) != foldName(name.toStdString());
            report(true, u"duplicate-name"_s, row,
                   isAlias ? fill(tr("In %1 this is the species %2, and so is line %3. Is the "
                                     "table for another game?"),
                                  m_before.title, m_before[*known].name, line)
                           : fill(tr("Line %1 has this name already."), line));
            return std::nullopt;
        }
        if (!known && !hasBaseLevel(row)) {
            return std::nullopt;
        }
        if (!known && m_result.edits.invented.size() >= mostSpecies) {
            throw InputError(fill(tr("%1: a game holds at most %2 added species."),
                                  Findings::place(row.place), static_cast<int>(mostSpecies)));
        }
        const Species& species =
            known
                ? m_before[*known]
                : m_result.edits.invented.at(inventSpecies(m_result.edits, {}, name.toStdString()));
        m_result.listed[species.id] = {row.place, row.pairPlace.value_or(row.place)};
        m_names.add(species);
        return species;
    }

    void readCells(const SpeciesRow& row, Species& species)
    {
        for (const auto& [field, cell] : row.cells) {
            if (field != SpeciesField::Name
                && (!cell.isEmpty() || SpeciesCells::clearsWhenEmpty(field))) {
                readCell(row, field, species);
            }
        }
        if (m_traitsInFlags && m_before.bestiary.contains(species.id)) {
            keepTraitsBeyondFlags(species);
        }
        if (species.fixedHp > 0 && row.cells.contains(SpeciesField::FixedHp)
            && !species.is(Trait::Golem) && !m_before.rules.anySpeciesHasFixedHp()) {
            report(false, u"unused-value"_s, row,
                   tr("fixed_hp: only a golem has one, so it is left out."));
        }
    }

    /// Many traits are written as code in the games, and no flag speaks of those. And a game lists
    /// some traits, such as "orc", only if one of its rules reads them.
    void keepTraitsBeyondFlags(Species& species) const
    {
        for (const std::string& word : m_before[species.id].traits.words()) {
            if (const Word<Trait> trait(word); !m_traitsInFlags->has(trait)) {
                species.traits.set(trait);
            }
        }
        for (const std::string& word : m_traitsInFlags->words()) {
            if (const Word<Trait> trait(word);
                !m_traitsInGame.contains(word) && species.traits.has(trait)) {
                species.traits.set(trait, false);
            }
        }
    }

    void readCell(const SpeciesRow& row, SpeciesField field, Species& species)
    {
        const auto [cell, unknownConstants] = GameConstants::inPlainWords(field, row.cell(field));
        for (const QString& constant : unknownConstants) {
            m_unknownConstants[GameConstants::familyOf(constant)].emplace(constant, row.place);
        }
        try {
            const SpeciesCells::Reading reading = SpeciesCells::read(
                field, cell, [this](const QString& name) { return m_names.find(name); });
            setField(species, field, reading.value);
            if (!reading.newWords.isEmpty()) {
                report(false, u"unknown-word"_s, row,
                       fill(tr("%1: new words, which are kept but which no rule reads: %2."),
                            keyOf(field), reading.newWords.join(u", ")));
            }
            for (const QString& word : reading.newWords) {
                suspectSlip(field, word);
            }
            if (!reading.unreadableWords.isEmpty()) {
                report(false, u"unknown-word"_s, row,
                       fill(tr("%1: unknown, and left out: %2."), keyOf(field),
                            reading.unreadableWords.join(u", ")));
            }
        } catch (const InputError& error) {
            const bool isForm = std::ranges::count(nextFormFields, field) > 0;
            report(true, isForm ? u"unknown-next-form"_s : u"unreadable-value"_s, row,
                   keyOf(field) + u": "_s + error.message())
                .cell = {species.id, field};
            suspectSlip(field, cell);
        }
    }

    /// One for each family, with the line on which each constant first stands.
    std::vector<Finding> findingsOnConstants() const
    {
        std::vector<Finding> found;
        for (const auto& [family, constants] : m_unknownConstants) {
            std::multimap<FilePlace, QString> byPlace;
            for (const auto& [constant, place] : constants) {
                byPlace.emplace(place, fill(tr("%1 (line %2)"), constant, place.line));
            }
            QStringList parts;
            for (const auto& [place, words] : byPlace) {
                parts << words;
            }
            const bool isAttack = family == u"AT_" || family == u"AD_";
            found.push_back(
                {.code = u"unknown-constant"_s,
                 .place = byPlace.begin()->first,
                 .message = fill(isAttack ? tr("Unknown, and read as \"exotic\": %1.")
                                          : tr("No rule reads these, so they are left out: %1."),
                                 parts.join(u", "))});
        }
        return found;
    }

    const Game& m_original;
    Game m_before;
    RowNames m_names;
    BestiaryImport m_result;
    std::optional<Traits> m_traitsInFlags; ///< Set if the rows state traits as the games' flags.
    std::set<std::string> m_traitsInGame;
    std::map<QString, std::map<QString, FilePlace>> m_unknownConstants; ///< By family.
    std::vector<PossibleSlip> m_slips;
};

} // namespace

BestiaryImport mergeRows(const std::vector<SpeciesRow>& rows, const Game& original,
                         const GameEdits& edits, NameMatching matching, const Progress& progress)
{
    return Importer(original, edits, matching).run(rows, progress);
}

} // namespace grownups::io
