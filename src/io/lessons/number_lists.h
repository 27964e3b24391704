#pragma once

#include "core/range.h"

#include <QCoreApplication>

#include <vector>

namespace grownups::io {

/// Lists of numbers as a teacher types them. Whatever is not one throws InputError.
class NumberLists
{
    Q_DECLARE_TR_FUNCTIONS(NumberLists)

public:
    /// The faces that real dice showed, apart by spaces or punctuation. "6:4" stands for four
    /// sixes. A die of up to nine sides needs nothing between its faces.
    static std::vector<int> faces(const QString& typed, int sides);
    /// What each press of a clicker does.
    static std::vector<int> presses(const QString& typed);

private:
    static int number(const QString& word, Range range, const QString& complaint);
};

} // namespace grownups::io
