#include "views/lessons/presenting/class_screen.h"

#include "views/lessons/slide/paragraphs.h"
#include "views/lessons/slide/slide_view.h"
#include "views/theme/theme.h"
#include "views/widgets/layouts.h"
#include "views/widgets/tab_order.h"
#include "views/widgets/translation.h"

#include <QCloseEvent>
#include <QScrollArea>

namespace grownups {

using namespace Qt::StringLiterals;

PresentingWindow::PresentingWindow(Presentation& presentation)
    : m_slide(new SlideView(presentation.live(), this))
{
    setAttribute(Qt::WA_QuitOnClose, false);
    setFocusPolicy(Qt::ClickFocus);
    const auto enterSlide = [this, &presentation] {
        m_slide->setFooter(presentation.lesson(), presentation.place());
        // The arrows belong to the clicker again, whichever control had them.
        setFocus();
        setAttribute(Qt::WA_KeyboardFocusChange, false);
    };
    enterSlide();
    connect(presentation.live().get(), &LiveSlide::slideShown, this, enterSlide);
}

void PresentingWindow::closeEvent(QCloseEvent* /*event*/)
{
    Q_EMIT closed();
}

bool PresentingWindow::focusNextPrevChild(bool next)
{
    orderTabsByLayout(this);
    return QWidget::focusNextPrevChild(next);
}

ClassScreen::ClassScreen(Presentation& presentation, QWidget* buttons)
    : PresentingWindow(presentation), m_buttons(buttons), m_blank(new QWidget(this))
{
    setWindowTitle(tr("Presentation"));
    slide().addToFooter(buttons);

    auto* notes = new ParagraphLabel(u"notesForAll"_s);
    notes->setForegroundRole(QPalette::PlaceholderText);
    m_notes = onCard(scrolling(column({notes, nullptr})));
    m_notes->hide();
    LiveSlide& live = *presentation.live();
    const auto showNotes = [&live, notes] {
        if (notes->isVisible()) {
            notes->setText(live.words().notes);
        }
    };
    connect(&live, &LiveSlide::changed, this, showNotes);
    onEvents(notes, {QEvent::Show}, showNotes);

    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(&slide(), 1);
    layout->addWidget(m_notes);
    slide().setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    m_blank->setObjectName("blank");
    m_blank->setPalette(QPalette(Qt::black, Qt::black));
    m_blank->setAutoFillBackground(true);
    m_blank->hide();
}

void ClassScreen::setBlank(bool blank)
{
    m_blank->setVisible(blank);
    m_blank->raise();
}

void ClassScreen::setTeacherIsHere(bool isHere)
{
    m_buttons->setVisible(isHere);
    m_notes->hide();
}

void ClassScreen::toggleNotes()
{
    m_notes->setVisible(m_notes->isHidden() && !m_buttons->isHidden());
}

void ClassScreen::resizeEvent(QResizeEvent* /*event*/)
{
    constexpr int notesPerHeight = 6;
    m_blank->setGeometry(rect());
    m_notes->setFixedHeight(height() / notesPerHeight);
    m_notes->setFont(scaled(font(), std::max(1.0, height() / 30.0 / fontMetrics().height())));
    slide().setScreenHeight(height());
}

} // namespace grownups
