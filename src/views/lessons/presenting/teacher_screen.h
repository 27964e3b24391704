#pragma once

#include "views/lessons/presenting/class_screen.h"

#include <QElapsedTimer>

namespace grownups {

class ParagraphLabel;
class SlideFrame;
class Thumbnails;

/// What the teacher sees: the slide with its controls, and what the class must not see yet.
class TeacherScreen : public PresentingWindow
{
    Q_OBJECT

public:
    /// `sinceStart` has run since the lesson began.
    TeacherScreen(Presentation& presentation, QWidget* buttons, QElapsedTimer sinceStart);

    /// Gives the slide the shape that it has for the class.
    void setClassShape(QSize shape);
    void setClassIsBlank(bool isBlank);
    void setTextScale(double scale);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showNextSlide();
    void showTime();
    void applySizes();

    Presentation& m_presentation;
    QElapsedTimer m_sinceStart;
    double m_textScale = 1;
    SlideFrame* m_frame;
    QLabel* m_clock;
    QLabel* m_blankNote;
    ParagraphLabel* m_answerHeading;
    ParagraphLabel* m_answer;
    ParagraphLabel* m_notes;
    QLabel* m_nextHeading;
    QLabel* m_nextSlide;
    QWidget* m_side;
    Thumbnails* m_thumbnails;
};

} // namespace grownups
