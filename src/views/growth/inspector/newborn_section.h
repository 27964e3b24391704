#pragma once

#include "document/document.h"

#include <QWidget>

class QMenu;

namespace grownups {

/// What newborns of the inspected species are like at a depth, and a button to roll one.
class NewbornSection : public QWidget
{
    Q_OBJECT

public:
    explicit NewbornSection(Document& document, QWidget* parent = nullptr);

    /// Keeps a menu of the newborns that can be rolled: this species, and the starting pets.
    static void attach(QMenu* menu, Document& document);
};

} // namespace grownups
