#pragma once

#include "document/lessons/live_slide.h"

#include <QWidget>

namespace grownups {

/// The editor's side panel: the current slide's words, its picture and controls, and what the
/// lesson says of itself.
class SlidePanel : public QWidget
{
    Q_OBJECT

public:
    SlidePanel(Document& document, const std::shared_ptr<LiveSlide>& preview,
               QWidget* parent = nullptr);

private:
    QWidget* makePictureChoice();
    QWidget* makeHiddenChoice();
    QWidget* makeStateButtons();

    Document& m_document;
};

} // namespace grownups
