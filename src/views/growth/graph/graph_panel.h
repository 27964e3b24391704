#pragma once

#include "document/document.h"
#include "views/widgets/card.h"

namespace grownups {

/// The growth graph, under its legend and its controls.
class GraphPanel : public Card
{
    Q_OBJECT

public:
    explicit GraphPanel(Document& document, QWidget* parent = nullptr);
};

} // namespace grownups
