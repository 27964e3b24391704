#pragma once

#include "core/lesson.h"
#include "core/results.h"

#include <QCoreApplication>

namespace grownups::text {

/// The words of slides.
class Captions
{
    Q_DECLARE_TR_FUNCTIONS(Captions)

public:
    static QString label(Exhibit exhibit);
    static QString label(Control control);

    /// The words that may stand in braces.
    static QStringList figureNames();
    /// Replaces each of them by its value of the moment. Other braces stay as they are.
    static QString withFigures(const std::string& words, const Catalog& catalog,
                               const Scenario& scenario, const ViewState& view,
                               const Results& results);
};

} // namespace grownups::text
