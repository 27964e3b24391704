#include "io/species/sheet.h"

#include "io/input_error.h"
#include "text/fill.h"

#include <QRegularExpression>

namespace grownups::io {

namespace {

/// Empty cells past this many are dropped, and any other is refused.
constexpr qsizetype mostCells = 2000;

/// Takes rows off the front of delimited text. Quoting is that of RFC 4180, except that a quotation
/// mark within an unquoted cell, as in 9" worm, is only a character.
class RowReader
{
public:
    RowReader(QStringView text, QChar separator, int firstLine)
        : m_rest(text), m_separator(separator), m_line(firstLine)
    {
    }

    bool atEnd() const { return m_rest.isEmpty(); }

    /// Throws InputError.
    SheetRow takeRow()
    {
        SheetRow row{.line = m_line};
        for (bool hasMore = true; hasMore; hasMore = skip(m_separator)) {
            skipSpaces();
            const QString cell = skip(u'"') ? takeQuotedCell(row.line) : takePlainCell();
            if (row.cells.size() < mostCells) {
                row.cells << cell.simplified();
            } else if (!cell.trimmed().isEmpty()) {
                throw InputError(
                    text::fill(Sheet::tr("line %1 has more than %2 cells, which is the limit."),
                               row.line, static_cast<int>(mostCells)));
            }
        }
        if (!atEnd() && !skip(u'\n')) {
            throw InputError(text::fill(Sheet::tr("line %1: a quotation mark is out of place. "
                                                  "Inside a quoted cell, write it twice."),
                                        row.line));
        }
        ++m_line;
        return row;
    }

private:
    bool skip(QChar letter)
    {
        const bool isNext = m_rest.startsWith(letter);
        m_rest = m_rest.sliced(isNext ? 1 : 0);
        return isNext;
    }

    void skipSpaces()
    {
        while (skip(u' ')) {
        }
    }

    QString take(qsizetype length)
    {
        return std::exchange(m_rest, m_rest.sliced(length)).first(length).toString();
    }

    QString takePlainCell()
    {
        const auto endsCell = [this](QChar each) { return each == m_separator || each == u'\n'; };
        return take(std::ranges::find_if(m_rest, endsCell) - m_rest.begin());
    }

    QString takeQuotedCell(int rowLine)
    {
        QStringList pieces;
        for (bool isDoubled = true; isDoubled; isDoubled = skip(u'"')) {
            const qsizetype mark = m_rest.indexOf(u'"');
            if (mark < 0) {
                throw InputError(
                    text::fill(Sheet::tr("line %1: a quotation mark is never closed."), rowLine));
            }
            pieces << take(mark);
            m_line += static_cast<int>(pieces.back().count(u'\n'));
            skip(u'"');
        }
        skipSpaces();
        return pieces.join(u'"');
    }

    QStringView m_rest;
    QChar m_separator;
    int m_line;
};

/// The separator that makes the first of these lines the best header, if any does.
std::optional<QChar> separatorOf(QStringView lines,
                                 const std::function<int(const QStringList&)>& headerScore)
{
    std::optional<QChar> best;
    int bestScore = 0;
    for (const QChar separator : QStringView(u",;\t|")) {
        try {
            const int score = headerScore(RowReader(lines, separator, 1).takeRow().cells);
            if (score > bestScore) {
                bestScore = score;
                best = separator;
            }
        } catch (const InputError&) {
            continue; // Under the wrong separator, a header's quotation marks are out of place.
        }
    }
    return best;
}

/// A reader that stands at the header, or at the end if there is none.
RowReader readerAtHeader(QStringView text,
                         const std::function<int(const QStringList&)>& headerScore)
{
    constexpr int mostLinesAboveHeader = 200;
    constexpr qsizetype mostHeaderLength = 4000;
    for (int number = 0; const QStringView line : text.tokenize(u'\n')) {
        if (++number > mostLinesAboveHeader) {
            break;
        }
        // A title may wrap inside its quotes, so the header can take several lines.
        const QStringView rest = text.sliced(line.data() - text.data());
        if (const auto separator = separatorOf(rest.left(mostHeaderLength), headerScore)) {
            return {rest, *separator, number};
        }
    }
    return {{}, {}, 1};
}

} // namespace

std::vector<SheetRow> Sheet::read(const QString& contents,
                                  const std::function<int(const QStringList&)>& headerScore,
                                  std::size_t mostRows)
{
    // One spelling of each accent, and none of the padding or colour codes that tools leave behind.
    static const QRegularExpression debris(
        QStringLiteral(R"(\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x{200b}]|^```.*$)"),
        QRegularExpression::MultilineOption);
    const QString text = contents.normalized(QString::NormalizationForm_C).remove(debris);
    std::vector<SheetRow> rows;
    for (RowReader reader = readerAtHeader(text, headerScore); !reader.atEnd();) {
        if (SheetRow row = reader.takeRow(); !std::ranges::all_of(row.cells, &QString::isEmpty)) {
            rows.push_back(std::move(row));
        }
        if (rows.size() > mostRows + 1) {
            throw InputError(text::fill(tr("It has more than %1 rows, which is the limit."),
                                        static_cast<int>(mostRows)));
        }
    }
    return rows;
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
