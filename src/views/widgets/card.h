#pragma once

#include <QWidget>

namespace grownups {

/// A rounded, outlined surface on a page.
class Card : public QWidget
{
public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace grownups
