#pragma once

#include "document/document.h"

#include <QWidget>

namespace grownups {

/// Calls `refresh` whenever the document, the language or the theme changes, but only while the
/// widget can be seen: a hidden one catches up when it is shown.
void follow(const Document& document, QWidget* widget, std::function<void()> refresh);

/// Makes the function that a change has to call.
std::function<void()> makeFollower(QWidget* widget, std::function<void()> refresh);

/// The same for any other source of changes.
template <class GainSource>
void follow(const GainSource* source, void (GainSource::*changed)(), QWidget* widget,
            std::function<void()> refresh)
{
    QObject::connect(source, changed, widget, makeFollower(widget, std::move(refresh)));
}

} // namespace grownups
