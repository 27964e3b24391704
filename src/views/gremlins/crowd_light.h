#pragma once

#include "document/gremlins/gremlin_values.h"
#include "views/pages/exhibit.h"

class QGridLayout;

namespace grownups {

/// What each light would do to the colony at this turn, with a button to do it.
class CrowdLightView
{
    Q_DECLARE_TR_FUNCTIONS(CrowdLightView)

public:
    static ExhibitView make(Document& document);

private:
    static void addLine(QGridLayout& grid, LightSource source, Document& document);
    static QString remarks(const Colony& colony);
    static text::Table table(const Document& document);
};

} // namespace grownups
