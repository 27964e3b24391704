#pragma once

#include "document/document.h"
#include "document/gremlins/gremlin_values.h"

#include <QCoreApplication>
#include <QWidget>

namespace grownups {

/// What each light would do to the colony at this turn, with a button to do it.
class CrowdLightView
{
    Q_DECLARE_TR_FUNCTIONS(CrowdLightView)

public:
    static QWidget* make(Document& document);

private:
    static QWidget* makeLine(LightSource source, Document& document);
};

} // namespace grownups
