#pragma once

#include "text/tables/table.h"

#include <QFontMetrics>

#include <array>

namespace grownups {

class TableHeader;

/// The widths that a column would like, each at least the one before.
struct ColumnNeed {
    /// Measures a column's cells and its heading.
    static ColumnNeed of(const text::Table& table, std::size_t column, const QFontMetrics& metrics,
                         const TableHeader& header);

    int least = 0;   ///< Its cells wrap between words, and its heading takes three lines.
    int cells = 0;   ///< No cell wraps.
    int heading = 0; ///< Its heading does not wrap either.
};

/// Meets all the least needs, then as many of the next as there is room for, and so on. The widths
/// add up to more than the room only if the least needs do.
std::vector<int> widthsFor(const std::vector<ColumnNeed>& needs, int room);

} // namespace grownups
