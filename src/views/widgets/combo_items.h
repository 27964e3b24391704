#pragma once

#include "models/species/glyph.h"
#include "views/widgets/translation.h"

#include <QComboBox>

namespace grownups {

struct ComboItem {
    QString words;
    std::optional<Glyph> glyph;
    QVariant key;
};

/// Changes only the items that differ, so that an open list stays open and in place.
void setItems(QComboBox* box, const std::vector<ComboItem>& items, const QVariant& currentKey);

/// Gives a box its choices, and keeps them translated.
void setChoices(QComboBox* box, const Phrases& choices);

} // namespace grownups
