#include "io/source/variant_source.h"

#include "io/input_error.h"
#include "io/source/monster_table.h"
#include "io/species/bestiary_merge.h"
#include "text/fill.h"

namespace grownups::io {

using namespace Qt::StringLiterals;
using text::fill;

namespace {

void append(std::vector<text::Finding>& findings, const std::vector<text::Finding>& more)
{
    findings.insert(findings.end(), more.begin(), more.end());
}

/// The pairs are in mondata.c, unless the table's own file has them.
std::optional<GrowthPairs> findPairs(SourceTree& tree, const QString& tableFile,
                                     const Preprocessor& tableCode, const Progress& progress)
{
    std::optional<GrowthPairs> pairs = GrowthPairs::read(tableCode);
    const std::optional<QString> file = tree.find(u"mondata.c"_s, tableFile);
    if (pairs || !file) {
        return pairs;
    }
    const Preprocessor code(tree, *file, MonsterTable::keeps, progress);
    pairs = GrowthPairs::read(code);
    if (pairs) {
        append(pairs->findings, code.findingsIn({pairs->place.file}));
    }
    return pairs;
}

std::optional<VariantSource> readFromFile(SourceTree& tree, const QString& file,
                                          const Progress& progress)
{
    const Preprocessor code(tree, file, MonsterTable::keeps, progress);
    MonsterTable table = MonsterTable::read(code, progress);
    if (table.rows.empty()) {
        append(table.findings, code.findingsIn({}));
        if (!table.findings.empty()) {
            throw InputError(text::Findings::line(table.findings.front()));
        }
        return std::nullopt;
    }
    VariantSource source{.name = tree.name(),
                         .rows = std::move(table.rows),
                         .constants = table.constants,
                         .findings = table.findings};
    tellNamesakesApart(source.rows);
    QSet<QString> tableFiles{file};
    source.encoding.name = tree.read(source.rows.front().place.file).encoding;
    for (qsizetype number = 0; const SpeciesRow& row : source.rows) {
        const QString name = row.cell(SpeciesField::Name);
        QString& constant = source.constants[number++];
        constant = constant.isEmpty() ? GrowthPairs::constantOf(name) : constant;
        source.encoding.consider(name, tree.read(row.place.file));
        tableFiles << row.place.file;
    }
    append(source.findings, code.findingsIn(tableFiles));

    if (std::optional<GrowthPairs> pairs = findPairs(tree, file, code, progress)) {
        source.secondPairs = pairs->link(source.rows, source.constants);
        source.pairTable = pairs->place;
        // Both files include config.h, and so have its findings.
        std::erase_if(pairs->findings, [&source](const text::Finding& finding) {
            return finding.code == u"not-understood"
                   && std::ranges::count(source.findings, finding.place, &text::Finding::place) > 0;
        });
        append(source.findings, pairs->findings);
    } else {
        source.findings.push_back(
            {.code = u"no-growth-pairs"_s,
             .message = VariantSource::tr("The table \"grownups\" of mondata.c was not found, so "
                                          "the species keep the game's own next forms.")});
    }
    return source;
}

/// In some games a female takes the second pair, and then it is no slip.
std::vector<text::Finding> findingsOnSecondPairs(const std::vector<GrowthPairs::Pair>& pairs,
                                                 const Game& game, const BestiaryImport& import)
{
    std::vector<text::Finding> found;
    for (const auto& [young, adult, place] : pairs) {
        const std::optional<SpeciesId> id = game.bestiary.named(young.toStdString());
        if (!id || !import.listed.contains(*id)) {
            continue;
        }
        if (const NextForm female = game[*id].femaleGrowsInto;
            !female || game[*female].name != adult.toStdString()) {
            found.push_back({false, u"two-pairs"_s, young, place,
                             fill(VariantSource::tr("Two pairs for one species: the one on line %1 "
                                                    "counts, and this one, into %2, does not."),
                                  import.listed.at(*id).pairPlace.line, adult)});
        }
    }
    return found;
}

/// Those of every growth pair count, since the author can mend them. That a demon lord has very
/// many HP is no news if the game has it so.
std::vector<SpeciesWarning> warningsForAuthor(const Game& original, const Game& after,
                                              const BestiaryImport& import)
{
    using enum SpeciesWarning::Kind;
    const std::vector<SpeciesWarning> usual = warningsIn(original);
    std::vector<SpeciesWarning> warnings = warningsIn(after);
    std::erase_if(warnings, [&](const SpeciesWarning& warning) {
        const bool isOfOwnPair = import.listed.contains(warning.species)
                                 && warning.kind != FixedHpBase && warning.kind != HpAboveCeiling;
        return !isOfOwnPair && std::ranges::count(usual, warning) > 0;
    });
    return warnings;
}

} // namespace

VariantSource VariantSource::open(const QString& path, const QString& encoding,
                                  const Progress& progress)
{
    VariantSource source =
        withSourceInErrors(path, [&] { return read(SourceTree::open(path, encoding), progress); });
    source.encoding.isChosen = !encoding.isEmpty();
    return source;
}

VariantSource VariantSource::read(SourceTree tree, const Progress& progress)
{
    const QStringList candidates = tree.tableFiles();
    for (const QString& file : candidates) {
        if (std::optional<VariantSource> source = readFromFile(tree, file, progress)) {
            for (const QString& read : tree.filesRead()) {
                source->files << tree.absolutePathOf(read);
            }
            return std::move(*source);
        }
    }
    throw InputError(
        candidates.isEmpty()
            ? tr("There is no monster table here: the folder has no monst.c or monsters.h.")
            : fill(tr("There is no monster table here: %1 has no MON(…) entries."),
                   candidates.front()));
}

QString VariantSource::caveat()
{
    return tr("Only the tables of monsters and growth pairs are read. Exceptions that are written "
              "as code, such as a golem's HP or a form that only females take, are not seen. Those "
              "of the chosen game stand in for them.");
}

std::vector<VariantSource::Likeness> VariantSource::likelyGames(const GameCatalog& catalog) const
{
    // The share of all the names of both decides. Equal levels and speeds settle what is close.
    constexpr double worthOfEqualStat = 0.1;
    std::vector<std::pair<double, Likeness>> scored;
    for (const GameId id : catalog.games()) {
        const Bestiary& bestiary = catalog[id].bestiary;
        IdsByName unmatched = bestiary.idsByName();
        int shared = 0;
        int equalStats = 0;
        for (const SpeciesRow& row : rows) {
            if (const auto match = unmatched.extract(row.cell(SpeciesField::Name).toStdString());
                !match.empty()) {
                const Species& species = bestiary[match.mapped()];
                ++shared;
                equalStats +=
                    row.cell(SpeciesField::BaseLevel) == text::toText(species.baseLevel) ? 1 : 0;
                equalStats += row.cell(SpeciesField::Speed) == text::toText(species.speed) ? 1 : 0;
            }
        }
        scored.emplace_back((shared + worthOfEqualStat * equalStats)
                                / static_cast<double>(rows.size() + unmatched.size()),
                            Likeness{id, shared});
    }
    std::ranges::stable_sort(scored, std::greater(), [](const auto& each) { return each.first; });
    std::vector<Likeness> games;
    games.reserve(scored.size());
    for (const auto& [score, likeness] : scored) {
        games.push_back(likeness);
    }
    return games;
}

BestiaryImport VariantSource::mergeInto(const Game& original, Unlisted unlisted,
                                        const Progress& progress) const
{
    BestiaryImport import = mergeRows(rows, original, {}, NameMatching::Exact, progress);
    std::vector<text::Finding> more = findings;
    // Older tables leave the difficulty to a program that runs during the build.
    if (!rows.front().cells.contains(SpeciesField::Difficulty) && !import.edits.invented.empty()) {
        for (std::size_t place = 0; place < import.edits.invented.size(); ++place) {
            Species& species = import.edits.invented.edit(place);
            species.difficulty = species.baseLevel;
        }
        more.push_back(
            {.code = u"no-difficulty"_s,
             .message = tr("The table states no difficulty. For %n new species the base level "
                           "stands in for it, so where they turn up is approximate.",
                           nullptr, static_cast<int>(import.edits.invented.size()))});
    }
    if (const std::optional<text::Finding> doubt = encoding.finding()) {
        more.push_back(*doubt);
    }
    const Game after = import.appliedTo(original, unlisted);
    append(more, findingsOnSecondPairs(secondPairs, after, import));
    import.add(more);
    import.add(warningsForAuthor(original, after, import), after);
    // What cannot be understood is often the cause of other errors.
    std::ranges::stable_partition(import.findings, [](const text::Finding& finding) {
        return finding.isError && finding.code == u"not-understood";
    });
    return import;
}

} // namespace grownups::io
