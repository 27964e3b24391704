#pragma once

namespace grownups {

/// Makes Qt draw without a display, and without its remarks about that. Call it before Qt starts.
void useNoDisplay();

} // namespace grownups
