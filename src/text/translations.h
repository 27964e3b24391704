#pragma once

namespace grownups::text {

/// Gives the running application its plural forms, which the strings in the source lack.
void installTranslations();

} // namespace grownups::text
