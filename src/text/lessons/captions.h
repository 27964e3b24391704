#pragma once

#include "core/lessons/lesson.h"

#include <QCoreApplication>

namespace grownups::text {

/// The names of what a slide can show and offer.
class Captions
{
    Q_DECLARE_TR_FUNCTIONS(Captions)

public:
    static QString label(Control control);
};

} // namespace grownups::text
