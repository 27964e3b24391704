#pragma once

#include "document/document.h"

#include <QCoreApplication>
#include <QWidget>

namespace grownups {

/// What the check finds in the game as the user has edited it, live.
class CheckView
{
    Q_DECLARE_TR_FUNCTIONS(CheckView)

public:
    static QWidget* make(Document& document);
};

} // namespace grownups
