#pragma once

#include "document/document.h"

namespace grownups::test {

/// Does one of the things that a user can do to a document.
void useAtRandom(Document& document, Random& random);

} // namespace grownups::test
