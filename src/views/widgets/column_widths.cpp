#include "views/widgets/column_widths.h"

#include "views/widgets/table_header.h"

#include <QStringTokenizer>

#include <map>
#include <numeric>

namespace grownups {

namespace {

constexpr char16_t firstCjkCharacter = 0x3000;

/// The few longest of many texts. Measuring them all would take many frames.
class LongestTexts
{
public:
    void offer(QStringView words)
    {
        constexpr std::size_t mostKept = 12;
        if (m_byLength.size() < mostKept || words.size() > m_byLength.begin()->first) {
            m_byLength.emplace(words.size(), words.toString());
        }
        if (m_byLength.size() > mostKept) {
            m_byLength.erase(m_byLength.begin());
        }
    }

    int widest(const QFontMetrics& metrics) const
    {
        int width = 0;
        for (const auto& [length, words] : m_byLength) {
            width = std::max(width, metrics.horizontalAdvance(words));
        }
        return width;
    }

private:
    std::set<std::pair<qsizetype, QString>> m_byLength;
};

/// Widens columns toward these goals, the smallest wishes first. Returns the room that is left.
int widenToward(std::vector<int>& widths, const std::vector<int>& goals, int spare)
{
    std::multimap<int, std::size_t> wishes;
    for (std::size_t column = 0; column < widths.size(); ++column) {
        wishes.emplace(goals[column] - widths[column], column);
    }
    for (auto waiting = static_cast<int>(wishes.size()); const auto& [wish, column] : wishes) {
        const int given = std::min(wish, spare / waiting--);
        widths[column] += given;
        spare -= given;
    }
    return spare;
}

} // namespace

ColumnNeed ColumnNeed::of(const text::Table& table, std::size_t column, const QFontMetrics& metrics,
                          const TableHeader& header)
{
    constexpr std::size_t mostRead = 1000;
    LongestTexts texts;
    LongestTexts words;
    for (std::size_t row = 0; row < table.rows.size(); row += table.rows.size() / mostRead + 1) {
        const QString cell = text::cellText(table.columns[column], table.rows[row][column]);
        texts.offer(cell);
        for (const QStringView word : QStringTokenizer(cell, u' ')) {
            // Japanese has no spaces, and breaks between any two characters.
            if (!word.isEmpty() && word.back().unicode() < firstCjkCharacter) {
                words.offer(word);
            }
        }
    }
    // A species' name stays on one line. Other texts take three, and more only if they are long.
    const int line = metrics.height();
    const int whole = texts.widest(metrics);
    const int narrow =
        table.columns[column].namesSpecies ? 12 * line : std::clamp(whole / 3, 4 * line, 14 * line);
    const int wrapped = std::min(whole, std::max(narrow, words.widest(metrics)));
    const int margins = 2 * TableHeader::padding + 2;
    const QString& title = table.columns[column].title;
    const int least = std::max(wrapped + margins, header.widthFor(title, 3));
    const int cells = std::max(least, whole + margins);
    return {least, cells, std::max(cells, header.widthFor(title, 1))};
}

std::vector<int> widthsFor(const std::vector<ColumnNeed>& needs, int room)
{
    const auto all = [&](int ColumnNeed::*need) {
        std::vector<int> widths;
        std::ranges::transform(needs, std::back_inserter(widths), need);
        return widths;
    };
    std::vector<int> widths = all(&ColumnNeed::least);
    int spare = std::max(0, room - std::accumulate(widths.begin(), widths.end(), 0));
    for (const std::vector<int>& goals : {all(&ColumnNeed::cells), all(&ColumnNeed::heading),
                                          std::vector<int>(needs.size(), room)}) {
        spare = spare > 0 ? widenToward(widths, goals, spare) : 0;
    }
    return widths;
}

} // namespace grownups
