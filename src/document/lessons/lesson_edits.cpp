#include "document/lessons/lesson_edits.h"

namespace grownups {

namespace {

std::size_t indexAt(int place)
{
    return static_cast<std::size_t>(place);
}

} // namespace

const Slide* LessonEdits::current() const
{
    return count() == 0 ? nullptr : &m_document.lesson().slides[indexAt(place())];
}

void LessonEdits::showSlides()
{
    m_document.updateView([](ViewState& view) {
        view.page = PageId::Lessons;
        view.lessonsTab = LessonsTab::Slides;
    });
}

void LessonEdits::showSlidesIfAny()
{
    if (count() > 0) {
        showSlides();
    }
}

void LessonEdits::select(int place)
{
    m_document.updateView([place](ViewState& view) { view.slide = place; });
}

void LessonEdits::add(const Slide& slide)
{
    insert(tr("Add slide"), slide);
}

void LessonEdits::duplicate()
{
    if (const Slide* slide = current()) {
        insert(tr("Duplicate slide"), *slide);
    }
}

void LessonEdits::insert(const QString& label, const Slide& slide)
{
    if (hasRoom()) {
        Lesson lesson = m_document.lesson();
        lesson.slides.insert(indexAt(place() + 1), {slide});
        m_document.setLesson(label, std::move(lesson), place() + 1);
    }
}

void LessonEdits::remove()
{
    if (count() > 0) {
        Lesson lesson = m_document.lesson();
        lesson.slides.erase(indexAt(place()));
        m_document.setLesson(tr("Delete slide"), std::move(lesson),
                             std::max(0, std::min(place(), count() - 2)));
    }
}

void LessonEdits::move(int from, int to)
{
    const Range places{0, count() - 1};
    if (!places.contains(from) || !places.contains(to)) {
        return;
    }
    Lesson lesson = m_document.lesson();
    const Slides moved{lesson.slides[indexAt(from)]};
    lesson.slides.erase(indexAt(from));
    lesson.slides.insert(indexAt(to), moved);
    m_document.setLesson(tr("Move slide"), std::move(lesson), to);
    // Swapping two equal slides changes nothing in the lesson.
    select(to);
}

void LessonEdits::changeSlide(const std::function<void(Slide&)>& change, const QString& typingIn)
{
    if (count() > 0) {
        Lesson lesson = m_document.lesson();
        change(lesson.slides.edit(indexAt(place())));
        m_document.setLesson(tr("Edit slide"), std::move(lesson), place(),
                             typingIn.isEmpty() ? typingIn : typingIn + QString::number(place()));
    }
}

void LessonEdits::changeLesson(const std::function<void(Lesson&)>& change, const QString& typingIn)
{
    Lesson lesson = m_document.lesson();
    change(lesson);
    m_document.setLesson(tr("Edit lesson"), std::move(lesson), m_document.view().slide, typingIn);
}

} // namespace grownups
