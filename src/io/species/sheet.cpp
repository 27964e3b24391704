#include "io/species/sheet.h"

#include "io/input_error.h"
#include "text/fill.h"

#include <QRegularExpression>

#include <csv.h>

namespace grownups::io {

namespace {

constexpr qsizetype mostCells = 2000;

/// libcsv, fed a line at a time so that each row knows where it began.
class RowParser
{
public:
    explicit RowParser(char separator)
    {
        csv_init(&m_parser, strict);
        csv_set_delim(&m_parser, static_cast<unsigned char>(separator));
        csv_set_space_func(&m_parser, [](unsigned char letter) { return letter == ' ' ? 1 : 0; });
        csv_set_blk_size(&m_parser, std::size_t{1} << 16U);
    }
    ~RowParser() { csv_free(&m_parser); }
    Q_DISABLE_COPY_MOVE(RowParser)

    bool feed(QStringView line, int number)
    {
        if (!std::exchange(m_inRow, true)) {
            m_row.line = number;
        }
        const QByteArray bytes = line.toUtf8() + '\n';
        m_inRow = !line.trimmed().isEmpty() || m_row.line != number;
        for (QByteArrayView rest = bytes; !(rest = rest.sliced(parse(rest))).isEmpty();
             rest = rest.sliced(1)) {
            if (m_parser.quoted != 0) {
                return false;
            }
            // A quotation mark within an unquoted cell, as in 9" worm, is only a character.
            csv_set_opts(&m_parser, 0);
            parse(rest.first(1));
            csv_set_opts(&m_parser, strict);
        }
        return true;
    }
    bool finish() { return csv_fini(&m_parser, takeCell, endRow, this) == 0; }

    int line() const { return m_row.line; }

    std::vector<SheetRow> rows;

private:
    static constexpr unsigned char strict = CSV_STRICT | CSV_STRICT_FINI;

    /// Returns how many of the bytes came before a fault.
    qsizetype parse(QByteArrayView bytes)
    {
        return static_cast<qsizetype>(csv_parse(&m_parser, bytes.data(),
                                                static_cast<std::size_t>(bytes.size()), takeCell,
                                                endRow, this));
    }

    static void takeCell(void* data, std::size_t size, void* self)
    {
        // Past this, a row is refused for its length anyway.
        if (QStringList& cells = static_cast<RowParser*>(self)->m_row.cells;
            cells.size() <= mostCells) {
            cells << QString::fromUtf8(static_cast<const char*>(data), static_cast<qsizetype>(size))
                         .simplified();
        }
    }

    static void endRow(int /*terminator*/, void* self)
    {
        RowParser& parser = *static_cast<RowParser*>(self);
        // A line that is only being tried as the header counts even when it is empty.
        if (parser.m_row.line == 0 || !std::ranges::all_of(parser.m_row.cells, &QString::isEmpty)) {
            parser.rows.push_back(parser.m_row);
        }
        parser.m_row.cells.clear();
        parser.m_inRow = false;
    }

    csv_parser m_parser{};
    SheetRow m_row;
    bool m_inRow = false;
};

/// The separator that makes the first of these lines the best header, if any does.
std::optional<char> separatorOf(QStringView lines,
                                const std::function<int(const QStringList&)>& headerScore)
{
    std::optional<char> best;
    int bestScore = 0;
    for (const char separator : {',', ';', '\t', '|'}) {
        RowParser parser(separator);
        parser.feed(lines, 0);
        const int score = !parser.rows.empty() ? headerScore(parser.rows.front().cells) : 0;
        if (score > bestScore) {
            bestScore = score;
            best = separator;
        }
    }
    return best;
}

} // namespace

std::vector<SheetRow> Sheet::read(const QString& contents,
                                  const std::function<int(const QStringList&)>& headerScore,
                                  std::size_t mostRows)
{
    constexpr int mostLinesAboveHeader = 200;
    constexpr qsizetype mostHeaderLength = 4000;
    // One spelling of each accent, and none of the padding or colour codes that tools leave behind.
    static const QRegularExpression debris(
        QStringLiteral(R"(\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x{200b}]|^```.*$)"),
        QRegularExpression::MultilineOption);
    const QString text = contents.normalized(QString::NormalizationForm_C).remove(debris);
    std::optional<RowParser> parser;
    int number = 0;
    for (const QStringView line : text.tokenize(u'\n')) {
        if (++number > mostLinesAboveHeader && !parser) {
            break;
        }
        // A title may wrap inside its quotes, so the header can take several lines.
        const QStringView rest = QStringView(text).mid(line.data() - text.data());
        if (const auto separator =
                parser ? std::nullopt : separatorOf(rest.left(mostHeaderLength), headerScore);
            separator && !line.isEmpty()) {
            parser.emplace(*separator);
        }
        if (parser && !parser->feed(line, number)) {
            throw InputError(text::fill(tr("line %1: a quotation mark is out of place. Inside a "
                                           "quoted cell, write it twice."),
                                        parser->line()));
        }
        if (parser && parser->rows.size() > mostRows + 1) {
            throw InputError(text::fill(tr("It has more than %1 rows, which is the limit."),
                                        static_cast<int>(mostRows)));
        }
    }
    if (!parser) {
        return {};
    }
    if (const int line = parser->line(); !parser->finish()) {
        throw InputError(text::fill(tr("line %1: a quotation mark is never closed."), line));
    }
    return std::move(parser->rows);
}

std::vector<SheetRow> Sheet::readPlainTsv(const QByteArray& bytes)
{
    std::vector<SheetRow> rows;
    const QString text = QString::fromUtf8(bytes);
    for (int number = 0; const QStringView line : text.tokenize(u'\n')) {
        SheetRow row;
        row.line = ++number;
        for (const QStringView cell : line.tokenize(u'\t')) {
            row.cells << cell.trimmed().toString();
        }
        if (!line.trimmed().isEmpty()) {
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

} // namespace grownups::io
