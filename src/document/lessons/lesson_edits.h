#pragma once

#include "document/document.h"

namespace grownups {

/// The changes to a document's lesson, each under its name in the undo history. The current slide
/// is the one that the view state names.
class LessonEdits
{
    Q_DECLARE_TR_FUNCTIONS(LessonEdits)

public:
    explicit LessonEdits(Document& document) : m_document(document) {}

    int count() const { return static_cast<int>(m_document.lesson().slides.size()); }
    /// -1 if there are no slides.
    int place() const { return std::min(m_document.view().slide, count() - 1); }
    /// Null if there are no slides.
    const Slide* current() const;
    bool hasRoom() const { return m_document.lesson().slides.size() < mostSlides; }

    /// Turns the window to the lesson's slides.
    void showSlides();
    void showSlidesIfAny();
    void select(int place);

    /// After the current slide, if there is room.
    void add(const Slide& slide);
    void duplicate();
    void remove();
    void move(int from, int to);
    /// Changes in a row that name the same box make one undo step.
    void changeSlide(const std::function<void(Slide&)>& change, const QString& typingIn = {});
    void changeLesson(const std::function<void(Lesson&)>& change, const QString& typingIn);

private:
    void insert(const QString& label, const Slide& slide);

    Document& m_document;
};

} // namespace grownups
