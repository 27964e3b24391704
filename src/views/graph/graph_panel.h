#pragma once

#include "document/document.h"

#include <QWidget>

namespace grownups {

/// The growth graph, under its legend and its controls.
class GraphPanel : public QWidget
{
    Q_OBJECT

public:
    explicit GraphPanel(Document& document, QWidget* parent = nullptr);
};

} // namespace grownups
