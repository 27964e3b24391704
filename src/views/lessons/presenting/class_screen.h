#pragma once

#include "document/lessons/presentation.h"

#include <QWidget>

class QLabel;

namespace grownups {

class SlideView;

/// One of the windows of a presentation. Closing either ends it.
class PresentingWindow : public QWidget
{
    Q_OBJECT

public:
    SlideView& slide() const { return *m_slide; }

Q_SIGNALS:
    void closed();

protected:
    explicit PresentingWindow(Presentation& presentation);

    void closeEvent(QCloseEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    SlideView* m_slide;
};

/// What the class sees.
class ClassScreen : public PresentingWindow
{
    Q_OBJECT

public:
    /// The buttons are for a teacher who has no other screen.
    ClassScreen(Presentation& presentation, QWidget* buttons);

    bool isBlank() const { return m_blank->isVisible(); }
    void setBlank(bool blank);
    void setTeacherIsHere(bool isHere);
    /// Does nothing while the teacher has a screen of their own.
    void toggleNotes();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* m_buttons;
    QWidget* m_notes;
    QWidget* m_blank;
};

} // namespace grownups
