#pragma once

#include "views/theme/theme.h"

class QTextDocument;

namespace grownups {

/// Gives a page of Markdown its spacing, tables and colours, and its headings their anchors.
/// Qt applies no style sheet to Markdown.
void styleManualPage(QTextDocument& page, const Theme& theme);

} // namespace grownups
