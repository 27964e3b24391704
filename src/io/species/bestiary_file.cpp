#include "io/species/bestiary_file.h"

#include "io/input_error.h"
#include "io/limits.h"
#include "io/safe_file.h"
#include "io/species/bestiary_merge.h"
#include "io/species/sheet.h"
#include "io/species/species_cells.h"
#include "text/fill.h"
#include "text/tables/report_tables.h"
#include "text/tables/table_formats.h"

namespace grownups::io {

using namespace Qt::StringLiterals;
using namespace text;

namespace {

int headerScore(const QStringList& cells)
{
    const bool hasName = std::ranges::any_of(cells, [](const QString& cell) {
        return SpeciesCells::column(cell) == SpeciesField::Name;
    });
    const auto known = std::ranges::count_if(
        cells, [](const QString& cell) { return SpeciesCells::column(cell).has_value(); });
    // A title such as "Species" alone is not the header.
    return hasName && known > 1 ? static_cast<int>(known) : 0;
}

} // namespace

BestiaryImport BestiaryFile::read(const QByteArray& bytes, const Game& original,
                                  const GameEdits& edits, const Progress& progress)
{
    return mergeRows(Sheet::read(bytes, headerScore, mostSpecies + original.bestiary.size()),
                     original, edits, progress);
}

BestiaryImport BestiaryFile::open(const QString& path, const Game& original, const GameEdits& edits,
                                  const Progress& progress)
{
    const QByteArray bytes = SafeFile::read(path);
    return withSourceInErrors(path, [&] { return read(bytes, original, edits, progress); });
}

GameEdits BestiaryFile::openClean(const QString& path, const Game& original, const GameEdits& edits)
{
    BestiaryImport import = open(path, original, edits);
    if (const auto error = std::ranges::find_if(import.findings, &Finding::isError);
        error != import.findings.end()) {
        throw InputError(fill(tr("%1: %2 \"grownups-cli check\" lists all that it finds."), path,
                              Findings::line(*error)));
    }
    return std::move(import.edits);
}

void BestiaryFile::save(const QString& path, const Game& game, const GameEdits* only)
{
    SafeFile::write(path,
                    write(game, path.endsWith(u".tsv", Qt::CaseInsensitive) ? u'\t' : u',', only));
}

QByteArray BestiaryFile::write(const Game& game, QChar separator, const GameEdits* only)
{
    Table table = ReportTables::of(TableKind::Species, game);
    if (only != nullptr) {
        std::vector<Table::Row> all = std::exchange(table.rows, {});
        for (std::size_t row = 0; row < all.size(); ++row) {
            if (only->isOwn(table.subjects.at(row))) {
                table.rows.push_back(std::move(all[row]));
            }
        }
    }
    return forSpreadsheets(
        toSeparatedValues(game.id.isVariant() ? table.withGameColumn() : table, separator));
}

} // namespace grownups::io
