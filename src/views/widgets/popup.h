#pragma once

#include <QFrame>

namespace grownups {

/// A column of widgets that drops down from another. It deletes itself when it closes.
class Popup : public QFrame
{
public:
    explicit Popup(QWidget* anchor);

    void add(QWidget* widget);
    /// Below its anchor, or above where the screen ends. Without a size, it has room for a list.
    void open(QSize size = {});
};

} // namespace grownups
