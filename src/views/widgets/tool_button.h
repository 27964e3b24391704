#pragma once

#include "views/widgets/translation.h"

#include <QToolButton>

namespace grownups {

/// A small button whose name is its tool tip, and what a screen reader says. `key` is its object
/// name.
QToolButton* makeToolButton(const QString& key, const Phrase& name);
/// The same with one of the product's line icons.
QToolButton* makeIconButton(const QString& key, const QString& icon, const Phrase& name);

} // namespace grownups
