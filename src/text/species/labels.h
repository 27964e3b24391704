#pragma once

#include "core/species/vocabulary.h"

#include <QString>
#include <QStringList>

// Translated words for the core's vocabulary.

namespace grownups::text {

QString label(Sex value);
QString label(Size value);
QString label(Color value);
QString label(AttackKind value);
QString label(Damage value);
QString label(Resistance value);
QString label(Trait value);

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
