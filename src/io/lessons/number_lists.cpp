#include "io/lessons/number_lists.h"

#include "core/lessons/lesson.h"
#include "io/input_error.h"
#include "text/fill.h"

#include <QRegularExpression>

namespace grownups::io {

using namespace Qt::StringLiterals;
using text::fill;

namespace {

QStringList itemsIn(const QString& typed)
{
    static const QRegularExpression aroundColon(uR"( *: *)"_s);
    static const QRegularExpression between(uR"([\s,;、]+)"_s);
    // This also turns the wide digits of a Japanese keyboard into plain ones.
    return typed.normalized(QString::NormalizationForm_KC)
        .replace(aroundColon, u":"_s)
        .split(between, Qt::SkipEmptyParts);
}

} // namespace

int NumberLists::number(const QString& word, Range range, const QString& complaint)
{
    constexpr qsizetype longestQuote = 20;
    bool isNumber = false;
    const int value = word.toInt(&isNumber);
    if (!isNumber || !range.contains(value)) {
        throw InputError(fill(complaint, word.left(longestQuote), range.min, range.max));
    }
    return value;
}

std::vector<int> NumberLists::faces(const QString& typed, int sides)
{
    constexpr int mostOneDigitSides = 9;
    constexpr auto most = static_cast<int>(mostTries);
    std::vector<int> faces;
    const auto add = [&](const QString& face, int times) {
        faces.insert(
            faces.end(), static_cast<std::size_t>(times),
            number(face, {1, sides}, tr("“%1” is not on this die, which shows %2 to %3.")));
        if (faces.size() > mostTries) {
            throw InputError(fill(tr("That is more than %1 rolls, which is the limit."), most));
        }
    };
    for (const QString& item : itemsIn(typed)) {
        if (item.contains(u':')) {
            add(item.section(u':', 0, 0),
                number(item.section(u':', 1), {0, most}, tr("“%1” is not a count from %2 to %3.")));
        } else if (sides <= mostOneDigitSides) {
            std::ranges::for_each(item, [&](QChar digit) { add(digit, 1); });
        } else {
            add(item, 1);
        }
    }
    return faces;
}

std::vector<int> NumberLists::presses(const QString& typed)
{
    std::vector<int> sizes;
    for (const QString& item : itemsIn(typed)) {
        sizes.push_back(number(item, pressSizeRange, tr("“%1” is not a count from %2 to %3.")));
    }
    if (sizes.size() > mostPresses) {
        throw InputError(
            fill(tr("A slide takes at most %1 presses."), static_cast<int>(mostPresses)));
    }
    return sizes;
}

} // namespace grownups::io
