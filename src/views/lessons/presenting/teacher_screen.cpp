#include "views/lessons/presenting/teacher_screen.h"

#include "text/fill.h"
#include "views/lessons/slide/paragraphs.h"
#include "views/lessons/slide/slide_view.h"
#include "views/lessons/slide/thumbnails.h"
#include "views/theme/theme.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"

#include <QScrollArea>
#include <QTime>

namespace grownups {

using namespace Qt::StringLiterals;

TeacherScreen::TeacherScreen(Presentation& presentation, QWidget* buttons, QElapsedTimer sinceStart)
    : PresentingWindow(presentation),
      m_presentation(presentation),
      m_sinceStart(sinceStart),
      m_frame(new SlideFrame(&slide())),
      m_clock(new QLabel),
      m_blankNote(new QLabel(tr("The class sees a blank screen."))),
      m_answerHeading(new ParagraphLabel(u"answerHeading"_s)),
      m_answer(new ParagraphLabel(u"teacherAnswer"_s)),
      m_notes(new ParagraphLabel(u"teacherNotes"_s)),
      m_nextHeading(new QLabel),
      m_nextSlide(new QLabel),
      m_thumbnails(new Thumbnails(presentation.live()->document().catalog(),
                                  Thumbnails::Look::WholeSlide, {640, 360}, this))
{
    setWindowTitle(tr("Teacher's Screen"));
    m_clock->setObjectName("clock");
    m_nextSlide->setObjectName("nextSlide");
    m_nextSlide->setScaledContents(true);
    m_answer->setForegroundRole(QPalette::Link);
    m_blankNote->setForegroundRole(QPalette::LinkVisited);
    m_blankNote->hide();
    auto* notesHeading = new QLabel(tr("Your notes"));
    for (QLabel* heading :
         std::initializer_list<QLabel*>{m_answerHeading, notesHeading, m_nextHeading}) {
        heading->setForegroundRole(QPalette::PlaceholderText);
    }
    QScrollArea* words =
        scrolling(column({m_answerHeading, m_answer, notesHeading, m_notes, nullptr}));
    words->setFocusPolicy(Qt::TabFocus);
    words->setAccessibleName(tr("The answer and your notes"));
    m_side =
        onCard(column({m_clock, makeRule(), {words, 1}, makeRule(), m_nextHeading, m_nextSlide}));

    auto* layout = new QHBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(column({{m_frame, 1}, m_blankNote, row({nullptr, buttons, nullptr})}), 1);
    layout->addWidget(m_side);

    auto* ticks = new QTimer(this);
    ticks->callOnTimeout(this, &TeacherScreen::showTime);
    ticks->start(std::chrono::milliseconds(500));
    connect(presentation.live().get(), &LiveSlide::changed, this, &TeacherScreen::refresh);
    connect(m_thumbnails, &Thumbnails::drawn, this, &TeacherScreen::showNextSlide);
}

void TeacherScreen::setClassShape(QSize shape)
{
    m_frame->setShape(shape);
}

void TeacherScreen::setClassIsBlank(bool isBlank)
{
    m_blankNote->setVisible(isBlank);
}

void TeacherScreen::setTextScale(double scale)
{
    m_textScale = scale;
    slide().setTextScale(scale);
    applySizes();
}

void TeacherScreen::resizeEvent(QResizeEvent* /*event*/)
{
    applySizes();
}

void TeacherScreen::showEvent(QShowEvent* /*event*/)
{
    showTime();
    refresh();
}

void TeacherScreen::refresh()
{
    const LiveSlide& live = *m_presentation.live();
    const SlideWords words = live.words();
    m_answerHeading->setText(live.hidesAnswer() ? tr("The answer, which the class does not see yet")
                                                : tr("The answer"));
    m_answerHeading->setVisible(!words.answer.isEmpty());
    setOptionalText(m_answer, words.answer);
    m_notes->setText(words.notes.isEmpty() ? u"–"_s : words.notes);
    showNextSlide();
}

void TeacherScreen::showNextSlide()
{
    const auto next = static_cast<std::size_t>(m_presentation.place()) + 1;
    const Slides& slides = m_presentation.lesson().slides;
    const bool hasNext = next < slides.size();
    m_nextHeading->setText(hasNext ? tr("The next slide") : tr("This is the last slide."));
    m_nextSlide->setAccessibleName(hasNext ? text::toText(slides[next].title) : QString());
    m_nextSlide->setPixmap(hasNext ? QPixmap::fromImage(m_thumbnails->imageOf(slides[next]))
                                   : QPixmap());
}

void TeacherScreen::showTime()
{
    using namespace std::chrono;
    const auto passed =
        static_cast<int>(duration_cast<minutes>(milliseconds(m_sinceStart.elapsed())).count());
    const int planned = m_presentation.lesson().minutes;
    const QString now = QLocale().toString(QTime::currentTime(), QLocale::ShortFormat);
    m_clock->setText(planned > 0 ? text::fill(tr("%1 · %2 of %3 min"), now, passed, planned)
                                 : text::fill(tr("%1 · %2 min"), now, passed));
}

void TeacherScreen::applySizes()
{
    const double usual = std::max(1.0, height() / 42.0 / fontMetrics().height());
    const int sideWidth = width() * 3 / 10;
    const int inside = sideWidth - m_side->layout()->contentsMargins().left() * 2;
    m_side->setFixedWidth(sideWidth);
    m_side->setFont(scaled(font(), usual));
    m_clock->setFont(scaled(font(), usual * 1.25, QFont::Bold));
    m_answer->setFont(scaled(font(), usual * m_textScale, QFont::DemiBold));
    m_notes->setFont(scaled(font(), usual * m_textScale));
    m_frame->parentWidget()->setFont(scaled(font(), usual));
    m_nextSlide->setFixedSize(inside, inside * 9 / 16);
}

} // namespace grownups
