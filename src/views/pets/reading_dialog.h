#pragma once

#include "core/growth/monster.h"

#include <QCoreApplication>

class QWidget;

namespace grownups {

/// Takes a stethoscope's figures from those who cannot copy its line.
class ReadingDialog
{
    Q_DECLARE_TR_FUNCTIONS(ReadingDialog)

public:
    /// It opens with the figures of `guess`. Nothing if the user cancels.
    static std::optional<Vitals> ask(const Monster& guess, QWidget* parent);
};

} // namespace grownups
