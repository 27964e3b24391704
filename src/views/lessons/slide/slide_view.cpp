#include "views/lessons/slide/slide_view.h"

#include "text/fill.h"
#include "views/lessons/slide/paragraphs.h"
#include "views/lessons/slide/scaled_exhibit.h"
#include "views/lessons/slide/slide_controls.h"
#include "views/theme/theme.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"

#include <QScopedValueRollback>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyle>

namespace grownups {

using namespace Qt::StringLiterals;

SlideView::SlideView(std::shared_ptr<LiveSlide> live, QWidget* parent)
    : QWidget(parent),
      m_live(std::move(live)),
      m_body(new QVBoxLayout),
      m_spaceAbove(new QWidget),
      m_spaceBelow(new QWidget),
      m_title(new ParagraphLabel(u"shownTitle"_s)),
      m_caption(new ParagraphLabel(u"shownCaption"_s)),
      m_question(new ParagraphLabel(u"shownQuestion"_s)),
      m_answer(new ParagraphLabel(u"shownAnswer"_s)),
      m_controlsRow(row({})),
      m_lessonTitle(new ParagraphLabel(u"shownLesson"_s)),
      m_position(new QLabel)
{
    setObjectName("slide");
    fillLikeCard(this);
    m_answer->setForegroundRole(QPalette::Link);
    m_position->setObjectName("position");
    for (QLabel* label : std::initializer_list<QLabel*>{m_lessonTitle, m_position}) {
        label->setForegroundRole(QPalette::PlaceholderText);
    }

    m_body->addWidget(m_spaceAbove, 2);
    for (ParagraphLabel* label : {m_title, m_caption, m_question, m_answer}) {
        m_body->addWidget(label);
    }
    m_body->addWidget(m_spaceBelow, 3);
    auto* body = new QWidget;
    body->setLayout(m_body);
    m_scroller = scrolling(body);

    QWidget* line = row({});
    auto* lineLayout = qobject_cast<QBoxLayout*>(line->layout());
    lineLayout->addWidget(m_lessonTitle, 1, Qt::AlignVCenter);
    lineLayout->addWidget(m_position);
    m_footer = column({makeRule(), line}, 0);
    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_scroller, 1);
    layout->addWidget(m_controlsRow);
    layout->addWidget(m_footer);

    connect(m_live.get(), &LiveSlide::slideLeft, this, &SlideView::clear);
    connect(m_live.get(), &LiveSlide::slideShown, this, &SlideView::build);
    connect(m_live.get(), &LiveSlide::changed, this, &SlideView::refresh);
    onEvents(this, {QEvent::LanguageChange, QEvent::Show}, [this] { refresh(); });
    build();
}

SlideView::~SlideView()
{
    clear();
}

void SlideView::setTextScale(double scale)
{
    m_textScale = scale;
    applySizes();
}

void SlideView::setScreenHeight(int height)
{
    m_screenHeight = height;
    applySizes();
}

void SlideView::setFooter(const Lesson& lesson, int place)
{
    m_lessonTitle->setText(text::toText(lesson.title).simplified());
    m_position->setText(
        text::fill(tr("%1 / %2"), place + 1, static_cast<int>(lesson.slides.size())));
}

void SlideView::addToFooter(QWidget* buttons)
{
    qobject_cast<QBoxLayout*>(m_position->parentWidget()->layout())->insertWidget(1, buttons);
}

void SlideView::showPictureAlone()
{
    m_isPictureAlone = true;
    m_footer->hide();
}

bool SlideView::hasMoreBelow() const
{
    const QScrollBar& bar = *m_scroller->verticalScrollBar();
    // The room that is kept for a hidden answer has nothing to read.
    const int blank = m_body->contentsMargins().bottom()
                      + (m_answer->isHidden() && m_answer->sizePolicy().retainSizeWhenHidden()
                             ? m_answer->heightForWidth(m_title->width()) + m_body->spacing()
                             : 0);
    return bar.value() + blank < bar.maximum();
}

bool SlideView::hasMoreAbove() const
{
    return m_scroller->verticalScrollBar()->value() > 0;
}

void SlideView::scrollPages(int pages)
{
    QScrollBar& bar = *m_scroller->verticalScrollBar();
    bar.setValue(bar.value() + pages * bar.pageStep() * 4 / 5);
}

void SlideView::resizeEvent(QResizeEvent* /*event*/)
{
    applySizes();
}

void SlideView::clear()
{
    delete std::exchange(m_picture, nullptr);
    delete std::exchange(m_controls, nullptr);
}

void SlideView::build()
{
    const Slide& slide = m_live->slide();
    m_hasWords = false;
    m_showsAnswer = m_live->isRevealed();
    if (!slide.controls.values().empty() && slide.kind != SlideKind::Title && !m_isPictureAlone) {
        m_controls = new SlideControls(*m_live);
        m_controlsRow->layout()->addWidget(m_controls);
    }
    m_controlsRow->setVisible(m_controls != nullptr);
    for (ParagraphLabel* label : {m_title, m_caption, m_question, m_answer}) {
        label->setAlignment(slide.kind == SlideKind::Title ? Qt::AlignHCenter : Qt::AlignLeft);
    }
    m_scroller->verticalScrollBar()->setValue(0);
}

void SlideView::refresh()
{
    // Making the picture and asking for figures can finish a value, which calls this again.
    m_isOutdated = true;
    if (!isVisible() || m_isRefreshing) {
        return;
    }
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    while (std::exchange(m_isOutdated, false)) {
        showPicture();
        showWords();
    }
    applySizes();
    const bool isJustRevealed =
        !std::exchange(m_showsAnswer, m_live->isRevealed()) && m_showsAnswer;
    if (isJustRevealed && m_answer->isVisible()) {
        finishLayouts();
        const int room = m_scroller->viewport()->height();
        m_scroller->verticalScrollBar()->setValue(
            std::min(m_answer->y(), m_answer->geometry().bottom() + m_body->spacing() - room));
    }
}

void SlideView::showPicture()
{
    const Slide& slide = m_live->slide();
    if (!m_live->showsPicture()) {
        delete std::exchange(m_picture, nullptr);
    } else if (m_picture == nullptr) {
        m_picture = new ScaledExhibit(exhibitOf(slide.exhibit), m_live->document());
        m_body->insertWidget(m_body->indexOf(m_answer), m_picture, 1);
        m_picture->show();
    }
    if (m_picture != nullptr) {
        m_picture->stage(stagingOf(slide, m_live->hidesAnswer()));
    }
    m_spaceAbove->setVisible(slide.kind == SlideKind::Title);
    m_spaceBelow->setVisible(m_picture == nullptr);
}

void SlideView::showWords()
{
    const SlideWords words = m_isPictureAlone ? SlideWords() : m_live->words();
    if (!std::exchange(m_hasWords, true) || !m_live->isBrieflyBusy()) {
        setOptionalText(m_title, words.title);
        setOptionalText(m_caption, words.caption);
        setOptionalText(m_question, words.question);
        m_answer->setText(words.answer);
    }
    // The answer's room is kept for it, so that the picture does not jump when it is revealed.
    QSizePolicy policy = m_answer->sizePolicy();
    policy.setRetainSizeWhenHidden(m_picture != nullptr && !words.answer.isEmpty());
    m_answer->setSizePolicy(policy);
    m_answer->setVisible(!m_live->hidesAnswer() && !words.answer.isEmpty());
}

void SlideView::applySizes()
{
    constexpr double captionsPerHeight = 28;
    constexpr double pointsPerInch = 72;
    const double unit = std::ceil(m_screenHeight.value_or(height()) / captionsPerHeight);
    const auto fontOf = [&](double size, QFont::Weight weight = QFont::Normal) {
        // Parts of Qt scale a font by its points, and warn of one that is sized in pixels.
        QFont sized;
        sized.setPointSizeF(std::max(1.0, std::round(unit * size)) * pointsPerInch / logicalDpiY());
        sized.setWeight(weight);
        return sized;
    };
    const SlideKind kind = m_live->slide().kind;
    constexpr std::array<double, enumCount<SlideKind>> titleSizes{1.4, 1.7, 2.3};
    m_title->setFont(fontOf(m_textScale * titleSizes.at(indexOf(kind)), QFont::Bold));
    // Words that have the slide to themselves grow for as long as they leave some of it empty.
    double words = m_textScale;
    const int side = m_isPictureAlone ? qRound(unit / 2) : width() / 28;
    const double room = height() - m_title->heightForWidth(width() - 2 * side)
                        - (m_controls != nullptr ? 9 : 5) * unit;
    for (const double larger : {1.4, 1.25, 1.1}) {
        const QString all =
            QStringList{m_caption->text(), m_question->text(), m_answer->text()}.join(u'\n');
        if (m_picture == nullptr
            && heightOfParagraphs(all, fontOf(m_textScale * larger), width() - 2 * side) <= room) {
            words *= larger;
            break;
        }
    }
    m_caption->setFont(fontOf(words));
    m_question->setFont(fontOf(words));
    m_answer->setFont(fontOf(words, QFont::DemiBold));
    // These do not scroll, so they grow more slowly.
    m_controlsRow->setFont(fontOf(0.76 * std::sqrt(m_textScale)));
    m_footer->setFont(fontOf(0.66 * std::sqrt(m_textScale)));
    if (m_picture != nullptr) {
        // A narrow screen has no room for a chart in type that is nearly a caption's.
        m_picture->setFont(fontOf(std::min(0.84, width() / (52 * unit)) * std::sqrt(m_textScale)));
        m_picture->setMinimumHeight(
            m_isPictureAlone ? 1 : qRound(height() * (0.36 + 0.5 * (m_textScale - 1))));
    }

    const int gap = qRound(unit * 0.35);
    m_body->setContentsMargins(side, m_isPictureAlone ? gap : qRound(unit * 0.8), side, gap);
    m_body->setSpacing(m_picture == nullptr ? qRound(unit) : gap);
    m_controlsRow->setContentsMargins(side, 0, side, gap);
    m_position->parentWidget()->setContentsMargins(side, gap / 2, side, gap / 2);
    m_position->setMinimumHeight(qRound(unit * 1.2));
}

SlideFrame::SlideFrame(SlideView* slide, QWidget* parent) : QWidget(parent), m_slide(slide)
{
    slide->setParent(this);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void SlideFrame::setShape(QSize shape)
{
    m_shape = shape;
    place();
}

void SlideFrame::resizeEvent(QResizeEvent* /*event*/)
{
    place();
}

void SlideFrame::place()
{
    const QSize inside = m_shape.scaled(size() - QSize(2, 2), Qt::KeepAspectRatio);
    m_slide->setGeometry(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, inside, rect()));
    update();
}

void SlideFrame::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(m_slide->geometry().adjusted(-1, -1, 1, 1), Theme::current().border);
}

} // namespace grownups
