#include "io/species/species_sheet.h"

#include "io/input_error.h"
#include "io/limits.h"
#include "io/species/column_headings.h"
#include "io/species/game_constants.h"
#include "io/species/species_cells.h"
#include "text/fill.h"
#include "text/tables/table_formats.h"

#include <QMimeDatabase>
#include <QRegularExpression>

namespace grownups::io {

using namespace Qt::StringLiterals;
using text::fill;

namespace {

int scoreByKnownHeadings(const QStringList& cells)
{
    bool hasName = false;
    int known = 0;
    for (const QString& cell : cells) {
        if (const auto meanings = meaningsOfHeading(cell); !meanings.empty()) {
            hasName = hasName || meanings.front().field == SpeciesField::Name;
            ++known;
        }
    }
    // A title such as "Species" alone is not the header.
    return hasName && known > 1 ? known : 0;
}

int scoreByAnyHeadings(const QStringList& cells)
{
    const auto filled = static_cast<int>(cells.size() - cells.count(QString()));
    return filled > 1 ? filled : 0;
}

bool readsAs(SpeciesField field, const QString& cell)
{
    static const QRegularExpression noName(uR"(^(yes|no|true|false|.|[0-9.,]+)$)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    try {
        const SpeciesCells::Reading reading = SpeciesCells::read(
            field, GameConstants::inPlainWords(field, cell).cell,
            [](const QString& name) { return name.contains(noName) ? NextForm() : SpeciesId(); });
        return reading.newWords.isEmpty() && reading.unreadableWords.isEmpty();
    } catch (const InputError&) {
        return false;
    }
}

/// Other people's headings can mean other things: "Class" may hold "canine", and "Adult" "yes". So
/// at least half of a column's first cells must fit. An empty column must not clear a field.
bool cellsFit(const std::vector<SheetRow>& rows, qsizetype column, SpeciesField field)
{
    constexpr int mostTried = 20;
    int tried = 0;
    int fitting = 0;
    for (auto row = rows.begin(); row != rows.end() && tried < mostTried; ++row) {
        if (const QString cell = text::unguardCell(row->cells.value(column)); !cell.isEmpty()) {
            ++tried;
            fitting += readsAs(field, cell) ? 1 : 0;
        }
    }
    return tried > 0 ? 2 * fitting >= tried : rows.empty() || !SpeciesCells::clearsWhenEmpty(field);
}

bool isTableKind(const QMimeType& kind)
{
    return kind.inherits(u"text/csv"_s) || kind.inherits(u"text/tab-separated-values"_s);
}

/// Throws if the file's name or its first bytes show it to be something else than a table.
void refuseOtherKinds(const QString& fileName, const QByteArray& bytes)
{
    const QMimeDatabase kinds;
    for (const QMimeType& kind : {kinds.mimeTypeForFile(fileName, QMimeDatabase::MatchExtension),
                                  kinds.mimeTypeForData(bytes)}) {
        if (!bytes.isEmpty() && !kind.isDefault() && kind.name() != u"text/plain"
            && !isTableKind(kind)) {
            throw InputError(
                fill(SpeciesSheet::tr("This kind of file (%1) cannot be imported. Save "
                                      "it as CSV, with a row of headings and then a "
                                      "row for each species."),
                     kind.comment()));
        }
    }
}

} // namespace

SpeciesSheet SpeciesSheet::read(const QByteArray& bytes, const Game& game, const Options& options)
{
    // A workbook is an archive, in which a table could be found by chance.
    if (const QMimeType kind = QMimeDatabase().mimeTypeForData(bytes);
        kind.inherits(u"application/zip"_s) || kind.inherits(u"application/x-ole-storage"_s)) {
        refuseOtherKinds(options.fileName, bytes);
    }
    const DecodedText file = DecodedText::of(bytes, options.encoding);
    const std::size_t mostRows = mostSpecies + game.bestiary.size();
    std::vector<SheetRow> rows = Sheet::read(file.text, scoreByKnownHeadings, mostRows);
    if (rows.empty()) {
        refuseOtherKinds(options.fileName, bytes);
    }
    if (rows.empty() && options.allowsUnknownHeadings) {
        rows = Sheet::read(file.text, scoreByAnyHeadings, mostRows);
    }
    if (rows.empty()) {
        throw InputError(
            tr("It has no header row with a \"name\" column and another, such as \"base_level\". "
               "Rename its headings, or say with --column what they hold."));
    }

    SpeciesSheet sheet;
    sheet.m_encoding = {.name = file.encoding, .isChosen = !options.encoding.isEmpty()};
    const SheetRow header = rows.front();
    std::erase_if(rows, [&header](const SheetRow& row) { return row.cells == header.cells; });
    sheet.m_rows = std::move(rows);
    sheet.takeHeader(header, game.rules);
    for (const SheetRow& row : sheet.m_rows) {
        sheet.m_columns.resize(
            std::max(sheet.m_columns.size(), static_cast<std::size_t>(row.cells.size())));
        for (std::size_t place = 0; const QString& cell : row.cells) {
            QString& example = sheet.m_columns[place++].example;
            example = example.isEmpty() ? cell : example;
            sheet.m_encoding.consider(cell, file);
        }
    }
    return sheet;
}

void SpeciesSheet::takeHeader(const SheetRow& header, const RuleSet& rules)
{
    using enum HeadingMeaning::Certainty;
    struct Claim {
        std::size_t column;
        HeadingMeaning meaning;
    };
    std::vector<Claim> claims;
    m_headerLine = header.line;
    for (const QString& heading : header.cells) {
        for (const HeadingMeaning& meaning : meaningsOfHeading(heading)) {
            if (rules.uses(meaning.field)
                && (meaning.certainty == Own
                    || cellsFit(m_rows, std::ssize(m_columns), meaning.field))) {
                claims.push_back({m_columns.size(), meaning});
            }
        }
        m_columns.push_back({heading});
    }
    std::ranges::stable_sort(claims, {},
                             [](const Claim& claim) { return claim.meaning.certainty; });
    std::map<SpeciesField, HeadingMeaning::Certainty> taken;
    for (const auto& [column, meaning] : claims) {
        if (m_columns[column].field) {
            continue;
        }
        const auto [holder, isFree] = taken.emplace(meaning.field, meaning.certainty);
        if (!isFree && meaning.certainty == Own) {
            throw InputError(fill(tr("line %1: two columns are \"%2\"."), header.line,
                                  text::keyOf(meaning.field)));
        }
        if (isFree || (isList(meaning.field) && holder->second != Own)) {
            m_columns[column].field = meaning.field;
        }
    }
}

bool SpeciesSheet::has(SpeciesField field) const
{
    return std::ranges::count(m_columns, std::optional(field), &Column::field) > 0;
}

QString SpeciesSheet::nameOf(std::size_t column) const
{
    const QString& heading = m_columns.at(column).heading;
    return heading.isEmpty() ? fill(tr("Column %1"), static_cast<int>(column) + 1) : heading;
}

bool SpeciesSheet::isLeftOut(const Column& column)
{
    // An exported table names its game in a column, which is no fact about a species.
    return !column.field && column.heading != u"game"
           && !(column.heading + column.example).isEmpty();
}

QStringList SpeciesSheet::columnsLeftOut() const
{
    QStringList names;
    for (std::size_t place = 0; place < m_columns.size(); ++place) {
        if (isLeftOut(m_columns[place])) {
            names << nameOf(place);
        }
    }
    return names;
}

void SpeciesSheet::assign(std::size_t column, std::optional<SpeciesField> field)
{
    for (Column& other : m_columns) {
        if (field && other.field == field && !isList(*field)) {
            other.field.reset();
        }
    }
    m_columns.at(column).field = field;
}

void SpeciesSheet::accept(const text::Finding::Suggestion& suggestion)
{
    const QString typed = QRegularExpression::escape(suggestion.typed);
    const QRegularExpression slip(isList(suggestion.field)
                                      ? uR"((?<![\w-])%1(?![\w-]))"_s.arg(typed)
                                      : QRegularExpression::anchoredPattern(typed));
    for (SheetRow& row : m_rows) {
        for (std::size_t place = 0; QString & cell : row.cells) {
            if (m_columns[place++].field == suggestion.field) {
                cell = cell.split(slip).join(suggestion.meant);
            }
        }
    }
}

std::vector<SpeciesRow> SpeciesSheet::rows() const
{
    std::vector<SpeciesRow> result;
    if (!has(SpeciesField::Name)) {
        return result;
    }
    for (const SheetRow& row : m_rows) {
        SpeciesRow& species = result.emplace_back(SpeciesRow{.place = {.line = row.line}});
        const auto append = [&species](SpeciesField field, const QString& cell) {
            QString& whole = species.cells[field];
            whole += whole.isEmpty() || cell.isEmpty() ? cell : u" | "_s + cell;
        };
        for (std::size_t place = 0; const QString& cell : row.cells) {
            if (const std::optional<SpeciesField> field = m_columns[place++].field) {
                append(*field, text::unguardCell(cell));
            }
        }
        for (const QString& flag : GameConstants::flagsIn(species.cell(SpeciesField::Frequency))) {
            append(SpeciesField::Traits, flag);
        }
    }
    tellNamesakesApart(result);
    return result;
}

std::vector<text::Finding> SpeciesSheet::findings() const
{
    std::vector<text::Finding> found;
    const auto report = [&](bool isError, const QString& code, const QString& message) {
        found.push_back({.isError = isError,
                         .code = code,
                         .place = {.line = m_headerLine},
                         .message = message});
    };
    if (const auto doubt = m_encoding.finding()) {
        found.push_back(*doubt);
    }
    if (!has(SpeciesField::Name)) {
        report(true, u"unreadable-value"_s, tr("Choose the column that has the species' names."));
    }
    for (int number = 0; const Column& column : m_columns) {
        ++number;
        if (!isLeftOut(column)) {
            continue;
        }
        if (!column.heading.isEmpty()) {
            report(false, u"unknown-column"_s,
                   fill(tr("The column \"%1\" is left out."), column.heading));
        } else {
            report(false, u"untitled-column"_s,
                   fill(tr("Column %1 has no heading, and is left out. It begins with \"%2\"."),
                        number, column.example.left(longestWord)));
        }
    }
    return found;
}

} // namespace grownups::io
