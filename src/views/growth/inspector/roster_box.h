#pragma once

#include "document/document.h"

#include <QComboBox>
#include <QCoreApplication>

namespace grownups {

/// Lets a combo box show the roster, and switch between its monsters.
class RosterBox
{
    Q_DECLARE_TR_FUNCTIONS(RosterBox)

public:
    static void attach(QComboBox* box, Document& document);
};

} // namespace grownups
