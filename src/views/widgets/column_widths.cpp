#include "views/widgets/column_widths.h"

#include "views/widgets/table_header.h"

#include <map>
#include <numeric>

namespace grownups {

namespace {

/// The few longest texts of a column. Measuring them all would take many frames.
QStringList longestCellsOf(const text::Table& table, std::size_t column)
{
    constexpr std::size_t mostRead = 1000;
    constexpr qsizetype mostKept = 12;
    std::set<std::pair<qsizetype, QString>> byLength;
    for (std::size_t row = 0; row < table.rows.size(); row += table.rows.size() / mostRead + 1) {
        const QString words = text::cellText(table.columns[column], table.rows[row][column]);
        byLength.emplace(words.size(), words);
        if (std::ssize(byLength) > mostKept) {
            byLength.erase(byLength.begin());
        }
    }
    QStringList longest;
    for (const auto& [length, words] : byLength) {
        longest << words;
    }
    return longest;
}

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
    int whole = 0;
    int wrapped = 0;
    for (const QString& words : longestCellsOf(table, column)) {
        const int width = metrics.horizontalAdvance(words);
        // Up to three lines for a short text, and more only for a long one.
        const int narrow = std::clamp(width / 3, 3 * metrics.height(), 14 * metrics.height());
        whole = std::max(whole, width);
        wrapped = std::max(
            {wrapped, std::min(width, narrow),
             metrics.boundingRect(QRect(0, 0, narrow, 0), Qt::TextWordWrap, words).width()});
    }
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
