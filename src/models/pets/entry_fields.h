#pragma once

#include "models/fields/field.h"

#include <QCoreApplication>

namespace grownups {

/// The fields by which a followed pet's history is corrected.
class EntryFields
{
    Q_DECLARE_TR_FUNCTIONS(EntryFields)

public:
    /// Of the selected row. Only those that its kind of entry has apply.
    static Fields ofSelectedRow();

    // For slides, whichever row is selected.
    static Field killsSeen();
    static Field startHp();

private:
    static Fields ofStart();
    static Fields ofEvents();
    static Fields ofEvidence();
};

} // namespace grownups
