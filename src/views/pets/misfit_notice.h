#pragma once

#include "document/document.h"

#include <QWidget>

namespace grownups {

/// Names the first entry of a followed pet's history that cannot be, and offers to drop it. It
/// takes no room while there is none.
class MisfitNotice : public QWidget
{
    Q_OBJECT

public:
    explicit MisfitNotice(Document& document, QWidget* parent = nullptr);
};

} // namespace grownups
