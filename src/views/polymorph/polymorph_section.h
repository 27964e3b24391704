#pragma once

#include "document/document.h"

#include <QCoreApplication>

class QWidget;

namespace grownups {

/// The inspector's controls for a polymorph and for losing a level.
class PolymorphSection
{
    Q_DECLARE_TR_FUNCTIONS(PolymorphSection)

public:
    static QWidget* make(Document& document);

private:
    static QWidget* makeControls(Document& document);
};

} // namespace grownups
