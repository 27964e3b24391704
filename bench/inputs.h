#pragma once

#include "document/document.h"

namespace grownups::bench {

// The large and the hard inputs that several groups use.

/// A bestiary file of short or long chains. Adults come first, which is the harder order to sort.
QByteArray bestiaryInChains(int species, int formsInChain);

enum class Shape : std::uint8_t { Chain, Ring };
/// A bestiary file in which each species grows into the next.
QByteArray bestiaryInOne(Shape shape, int species);

/// Lays a bestiary file over the document's game, and shows its first species.
void importBestiary(Document& document, const QByteArray& file);

/// Shows the crocodile, in a document of Hack'EM. Its forms run in a loop, so it has no cap.
void previewCrocodile(Document& document);
/// The same, on its way to the highest level, on whoever turns up at depth 40.
void askHardForecast(Document& document);

} // namespace grownups::bench
