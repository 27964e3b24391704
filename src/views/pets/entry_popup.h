#pragma once

#include "document/document.h"

#include <QCoreApplication>

class QWidget;

namespace grownups {

/// Drops down the fields of the selected row of a followed pet's history. Each change is live.
class EntryPopup
{
    Q_DECLARE_TR_FUNCTIONS(EntryPopup)

public:
    static void open(Document& document, QWidget* anchor);
};

} // namespace grownups
