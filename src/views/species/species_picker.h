#pragma once

#include "document/document.h"

#include <QWidget>

namespace grownups {

struct SpeciesRequest {
    std::optional<SpeciesId> current;
    QString noneLabel; ///< If set, a button with this label answers with no species.
    std::function<void(std::optional<SpeciesId>)> answer;
};

/// Drops a searchable list of species down from a widget.
void pickSpecies(const Document& document, QWidget* anchor, const SpeciesRequest& request);

} // namespace grownups
