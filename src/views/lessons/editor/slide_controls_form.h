#pragma once

#include "document/lessons/live_slide.h"

#include <QWidget>

namespace grownups {

/// Chooses the controls that the current slide offers, how far they go, and what a clicker does.
class SlideControlsForm : public QWidget
{
    Q_OBJECT

public:
    /// The preview tells each control's range.
    SlideControlsForm(Document& document, std::shared_ptr<LiveSlide> preview,
                      QWidget* parent = nullptr);

private:
    QWidget* makeControl(Control control);
    QWidget* makePresses();

    Document& m_document;
    std::shared_ptr<LiveSlide> m_preview;
};

} // namespace grownups
