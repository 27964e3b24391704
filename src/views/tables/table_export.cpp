#include "views/tables/table_export.h"

#include "io/safe_file.h"
#include "text/tables/table_formats.h"
#include "views/widgets/messages.h"
#include "views/widgets/waiting.h"

#include <QClipboard>
#include <QGuiApplication>

namespace grownups {

using namespace Qt::StringLiterals;

namespace {

/// The other formats have a caption for the game.
QString exported(const text::Table& table, TableFormat format)
{
    const bool needsColumn = format == TableFormat::Csv || format == TableFormat::Json;
    return text::formatTable(needsColumn ? table.withGameColumn() : table, format);
}

} // namespace

void TableExport::fill(QMenu* menu, const std::function<text::Table()>& table)
{
    const std::array<std::pair<TableFormat, FileKind>, 4> formats{{
        {TableFormat::Csv, {u"CSV"_s, u"csv"_s}},
        {TableFormat::Markdown, {u"Markdown"_s, u"md"_s}},
        {TableFormat::MediaWiki, {u"MediaWiki"_s, u"wiki"_s}},
        {TableFormat::Json, {u"JSON"_s, u"json"_s}},
    }};
    for (const auto& [format, kind] : formats) {
        menu->addAction(tr("Copy as %1").arg(kind.name), [menu, table, format] {
            attempt(menu->parentWidget(), tr("Not Copied"), [&] {
                QGuiApplication::clipboard()->setText(
                    awaitJob(menu->parentWidget(), Cancelling::NotAllowed,
                             [format, shown = table()](const Progress&) {
                                 return exported(shown, format);
                             }));
            });
        });
    }
    menu->addSeparator();
    for (const auto& [format, kind] : formats) {
        menu->addAction(tr("Save as %1…").arg(kind.name), [menu, table, format, kind] {
            const QString path =
                askWhereToSave(menu->parentWidget(), tr("Save the Table"), u"table"_s, {kind});
            if (!path.isEmpty()) {
                attempt(menu->parentWidget(), tr("Not Saved"), [&] {
                    awaitJob(menu->parentWidget(), Cancelling::NotAllowed,
                             [path, format, shown = table()](const Progress&) {
                                 save(path, shown, format);
                                 return true;
                             });
                });
            }
        });
    }
}

void TableExport::save(const QString& path, const text::Table& table, TableFormat format)
{
    const QString words = exported(table, format);
    io::SafeFile::write(path,
                        format == TableFormat::Csv ? text::forSpreadsheets(words) : words.toUtf8());
}

} // namespace grownups
