#pragma once

#include "document/document.h"

#include <QWidget>

namespace grownups {

/// Warns that a followed pet is shown by the rules of another game than its own, and offers the way
/// back. It takes no room otherwise.
class OtherGameNotice : public QWidget
{
    Q_OBJECT

public:
    explicit OtherGameNotice(Document& document, QWidget* parent = nullptr);
};

} // namespace grownups
