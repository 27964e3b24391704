#pragma once

#include "text/fill.h"

#include <QSettings>

namespace grownups::io {

/// A choice that is remembered by its word, so that the order of its enum may change.
template <WordEnum E>
struct WordSetting {
    QStringView key;

    E valueOr(E fallback) const
    {
        return fromWord<E>(QSettings().value(key.toString()).toString().toStdString())
            .value_or(fallback);
    }
    void set(E value) const { QSettings().setValue(key.toString(), text::keyOf(value)); }
};

} // namespace grownups::io
