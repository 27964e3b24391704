#pragma once

#include "document/lessons/live_slide.h"
#include "views/lessons/lesson_commands.h"

#include <QWidget>

class QMenu;

namespace grownups {

class SlideList;
class SlideView;

/// The stage of the editor: the lesson's title, its slides, and the current one at work.
class LessonEditor : public QWidget
{
    Q_OBJECT

public:
    LessonEditor(Document& document, const LessonCommands& commands, QWidget* parent = nullptr);

    const std::shared_ptr<LiveSlide>& preview() const { return m_preview; }
    void finishPictures();

Q_SIGNALS:
    void slideAdded();

private:
    QWidget* makeTitleRow(const LessonCommands& commands);
    QWidget* makeSlideButtons();
    QWidget* makePreviewButtons(const LessonCommands& commands);
    void fillAddMenu(QMenu& menu);
    void showCurrentSlide();

    Document& m_document;
    std::shared_ptr<LiveSlide> m_preview;
    SlideList* m_list;
    SlideView* m_slide;
};

} // namespace grownups
