#pragma once

#include <QWidget>

namespace grownups {

enum class Typing : std::uint8_t { KeepsKeys, YieldsKeys };

/// A text box claims undo and a few other shortcuts for itself. This leaves them to the window,
/// except, if so asked, while something is half typed.
void leaveKeysToWindow(QWidget* box, Typing typing = Typing::KeepsKeys);

} // namespace grownups
