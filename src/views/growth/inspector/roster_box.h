#pragma once

#include "document/document.h"

#include <QComboBox>

namespace grownups {

/// Chooses the monster on show among the user's own.
class RosterBox : public QComboBox
{
    Q_OBJECT

public:
    explicit RosterBox(Document& document, QWidget* parent = nullptr);
};

} // namespace grownups
