#pragma once

#include "document/derived.h"
#include "document/document.h"

#include <QWidget>

class QAbstractItemView;

namespace grownups {

// A view shows its source through one of these. `refresh` is called when the source, the language
// or the theme changes, but only while the widget can be seen: a hidden one catches up when it is
// shown.

void follow(const Document& document, Changes parts, QWidget* widget,
            std::function<void()> refresh);

/// Calls `choose` when the user moves a view's current row. It does not when the row moves because
/// the view is catching up with the document.
void onUserChoice(const Document& document, QAbstractItemView* view,
                  std::function<void(const QModelIndex&)> choose);

/// The widget watches the value while it can be seen. A change of status calls `refresh` too.
void follow(DerivedValue& value, QWidget* widget, std::function<void()> refresh);

/// Calls `show` only with a value that is current.
template <class Inputs, class Output, class Show>
void followValue(Derived<Inputs, Output>& value, QWidget* widget, Show show)
{
    follow(value, widget, [&value, show] {
        if (const std::shared_ptr<const Output> output = value.current()) {
            show(*output);
        }
    });
}

} // namespace grownups
