#pragma once

#include "document/document.h"

#include <QCoreApplication>

class QWidget;

namespace grownups {

/// Whom the monster kills from here on, under a heading that sums it up.
class VictimsSection
{
    Q_DECLARE_TR_FUNCTIONS(VictimsSection)

public:
    /// Where the slider is for victims that are all of one level.
    enum class Level : std::uint8_t { Inside, Elsewhere };

    static QWidget* make(Document& document, Level level);
};

} // namespace grownups
