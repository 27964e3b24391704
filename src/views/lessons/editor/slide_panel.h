#pragma once

#include "document/lessons/live_slide.h"

#include <QWidget>

class QTabBar;

namespace grownups {

class SlideWordsForm;

/// The editor's side panel: the current slide's words, its picture and controls, and what the
/// lesson says of itself.
class SlidePanel : public QWidget
{
    Q_OBJECT

public:
    SlidePanel(Document& document, const std::shared_ptr<LiveSlide>& preview,
               QWidget* parent = nullptr);

    /// Puts the cursor into the slide's title.
    void beginTyping();

private:
    QWidget* makePictureChoice();
    QWidget* makeHiddenChoice();
    QWidget* makeStateButtons();

    Document& m_document;
    QTabBar* m_tabs = nullptr;
    SlideWordsForm* m_words;
};

} // namespace grownups
