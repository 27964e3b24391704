#pragma once

#include "document/lessons/live_slide.h"

#include <QDialog>

namespace grownups {

/// Takes the rolls of a class's own dice, many at a time, and hands them to the slide.
class RealDiceDialog : public QDialog
{
    Q_OBJECT

public:
    /// The slide's experiment must have a die that a real one can stand in for.
    RealDiceDialog(LiveSlide& live, QWidget* parent);
};

} // namespace grownups
