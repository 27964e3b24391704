#pragma once

#include "core/species/vocabulary.h"
#include "text/species/word_list.h"

#include <QString>
#include <QStringList>

// Translated words for the core's closed lists. See word_list.h for the open ones.

namespace grownups::text {

QString label(Sex value);
QString label(Size value);
QString label(Color value);

/// The words for a whole enum, in its order.
template <WordEnum E>
QStringList labels(QString (*labelOf)(E) = label)
{
    QStringList words;
    for (const E value : allOf<E>()) {
        words << labelOf(value);
    }
    return words;
}

} // namespace grownups::text
