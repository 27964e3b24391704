#pragma once

#include "core/enum_words.h"
#include "text/tables/table.h"

namespace grownups {

enum class TableFormat : std::uint8_t { Text, Json, Csv, Markdown, MediaWiki };
template <>
inline constexpr auto enumWords<TableFormat> =
    std::to_array<std::string_view>({"text", "json", "csv", "markdown", "mediawiki"});

namespace text {

/// JSON and CSV have keys and fixed words, for programs. The others have titles, for people. In all
/// of them a cell's text stays text.
QString formatTable(const Table& table, TableFormat format);
QString toSeparatedValues(const Table& table, QChar separator);

/// UTF-8, with the byte order mark if it goes beyond ASCII: without it spreadsheets misread that.
QByteArray forSpreadsheets(const QString& values);

/// Puts an apostrophe before what a spreadsheet would take for a formula.
QString guardCell(const QString& cell);
QString unguardCell(const QString& cell);

} // namespace text

} // namespace grownups
