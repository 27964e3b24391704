#include "io/species/bestiary_file.h"

#include "io/safe_file.h"
#include "io/species/bestiary_merge.h"
#include "text/tables/report_tables.h"
#include "text/tables/table_formats.h"

namespace grownups::io {

using namespace text;

BestiaryImport BestiaryFile::read(const QByteArray& bytes, const Game& original,
                                  const GameEdits& edits, const Progress& progress)
{
    return merge(SpeciesSheet::read(bytes, original, {}), original, edits, progress);
}

BestiaryImport BestiaryFile::merge(const SpeciesSheet& sheet, const Game& original,
                                   const GameEdits& edits, const Progress& progress)
{
    BestiaryImport import =
        mergeRows(sheet.rows(), original, edits, NameMatching::Forgiving, progress);
    const Game after = applyEdits(original, import.edits);
    import.add(warningsAdded(applyEdits(original, edits), after), after);
    import.add(sheet.findings());
    return import;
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
