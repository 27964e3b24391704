#pragma once

#include "document/document.h"

#include <QWidget>

namespace grownups {

/// A document of its own for a slide, so that working on it never alters the lesson.
/// `previous` only saves work: what the two have in common is not worked out again.
std::unique_ptr<Document> documentFor(const Slide& slide, const GameCatalog& catalog,
                                      const Document* previous = nullptr);
QString withFigures(const std::string& words, const Document& document);

} // namespace grownups
