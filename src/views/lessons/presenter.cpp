#include "views/lessons/presenter.h"

#include "document/forecast/forecast_values.h"
#include "document/scenario/user_actions.h"
#include "text/fill.h"
#include "ui_presenter.h"
#include "views/lessons/dice_controls.h"
#include "views/lessons/slide_controls.h"
#include "views/lessons/slide_document.h"
#include "views/pages/exhibit.h"
#include "views/theme/theme.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/tab_order.h"

#include <QKeyEvent>

namespace grownups {

Presenter::Presenter(Slides slides, int first, const GameCatalog& catalog, QSize screenSize)
    : m_slides(std::move(slides)),
      m_catalog(catalog),
      m_usualFont(QApplication::font()),
      m_ui(std::make_unique<Ui::Presenter>())
{
    // Every view sizes itself by the font. At 1080 lines this is 30 pixels, and the smallest
    // type 24.
    QFont large = m_usualFont;
    // Parts of Qt scale a font by its points, and warn of one that is sized in pixels.
    constexpr double pointsPerInch = 72;
    large.setPointSizeF(std::min(screenSize.height() / 36, screenSize.width() / 52) * pointsPerInch
                        / logicalDpiY());
    QApplication::setFont(large);
    setFont(large);
    m_ui->setupUi(this);
    setFocusPolicy(Qt::ClickFocus);
    for (QLabel* label : {m_ui->slideTitle, m_ui->question}) {
        grownups::setStyle(label, LabelStyle::Heading);
    }
    for (QLabel* label : {m_ui->caption, m_ui->answer}) {
        grownups::setStyle(label, LabelStyle::Plain);
    }
    for (QLabel* label : {m_ui->position, m_ui->teacherNotes}) {
        grownups::setStyle(label, LabelStyle::Note);
    }
    m_ui->question->setFont(scaled(large, 1.5));
    m_ui->answer->setFont(scaled(large, 1, QFont::Bold));
    m_ui->answer->setForegroundRole(QPalette::Link);
    m_ui->position->setWordWrap(false);
    m_ui->position->setMinimumWidth(0);
    m_ui->teacherNotes->hide();
    m_ui->column->setSizeConstraint(QLayout::SetNoConstraint);
    m_blank = new QWidget(this);
    m_blank->setObjectName("blank");
    m_blank->setPalette(QPalette(Qt::black, Qt::black));
    m_blank->setAutoFillBackground(true);
    m_blank->hide();

    connect(m_ui->previous, &QPushButton::clicked, this, &Presenter::back);
    connect(m_ui->next, &QPushButton::clicked, this, &Presenter::forward);
    connect(m_ui->reset, &QPushButton::clicked, this, [this] { goTo(m_current); });
    connect(m_ui->leave, &QPushButton::clicked, this, &QWidget::close);
    QCoreApplication::instance()->installEventFilter(this);
    resize(screenSize);
    goTo(first);
}

Presenter::~Presenter()
{
    m_view.reset();
    QApplication::setFont(m_usualFont);
}

bool Presenter::eventFilter(QObject* watched, QEvent* event)
{
    // A clicker must work wherever the focus happens to be.
    const auto* widget =
        event->type() == QEvent::KeyPress ? qobject_cast<QWidget*>(watched) : nullptr;
    return widget != nullptr && widget->window() == this
           && takeKey(dynamic_cast<QKeyEvent&>(*event));
}

bool Presenter::focusNextPrevChild(bool next)
{
    orderTabsByLayout(this);
    return QWidget::focusNextPrevChild(next);
}

bool Presenter::takeKey(const QKeyEvent& key)
{
    const bool blank = m_blank->isVisible();
    const QWidget* focus = focusWidget();
    // Arrows belong to a control only if the keyboard was used to reach it.
    const bool steering =
        focus != nullptr && focus != this && testAttribute(Qt::WA_KeyboardFocusChange);
    const bool typing = focus != nullptr && focus->inherits("QAbstractSpinBox");
    const int code = key.key();
    if (code == Qt::Key_Escape) {
        close();
    } else if (blank || code == Qt::Key_B || code == Qt::Key_Period) {
        setBlank(!blank);
    } else if (code == Qt::Key_PageDown
               || (!steering
                   && (code == Qt::Key_Right || code == Qt::Key_Down || code == Qt::Key_Space))) {
        forward();
    } else if (code == Qt::Key_PageUp
               || (!steering && (code == Qt::Key_Left || code == Qt::Key_Up))) {
        back();
    } else {
        return (!typing || code >= Qt::Key_A) && takeLetter(code);
    }
    return true;
}

bool Presenter::takeLetter(int code)
{
    auto* dice = findChild<DiceControls*>();
    if (code == Qt::Key_R) {
        goTo(m_current);
    } else if (code == Qt::Key_N) {
        m_ui->teacherNotes->setVisible(m_ui->teacherNotes->isHidden());
    } else if (code == Qt::Key_D && dice != nullptr) {
        dice->findChild<QPushButton*>(QStringLiteral("rollDie"))->click();
    } else if (code >= Qt::Key_1 && code <= Qt::Key_9 && dice != nullptr) {
        dice->enter(code - Qt::Key_0);
    } else {
        return false;
    }
    return true;
}

void Presenter::goTo(int index)
{
    if (index < 0 || index >= std::ssize(m_slides)) {
        return;
    }
    setFocus();
    setAttribute(Qt::WA_KeyboardFocusChange, false);
    m_view.reset();
    m_current = index;
    m_document = documentFor(slide(), m_catalog, m_document.get());
    // Dice that fall alike in every class are no dice. A history keeps its luck, since the slide
    // shows it.
    const bool rolls = slide().controls.has(Control::Dice) || slide().controls.has(Control::Runs);
    if (rolls && m_document->results().eventCount == 0) {
        UserActions(*m_document).reroll();
    }
    // While a forecast is only briefly under way, the words that have its figures stay as they are.
    const auto refreshUnlessBrief = [this] {
        DerivedValue& forecast = m_document->forecasts().killsToGoal;
        if (forecast.isCurrent() || !forecast.status().isEmpty()) {
            refresh();
        }
    };
    connect(m_document.get(), &Document::changed, this, refreshUnlessBrief);
    connect(&m_document->forecasts().killsToGoal, &DerivedValue::changed, this, refreshUnlessBrief);
    if (slide().question.empty()) {
        reveal();
    }
    refresh();
}

void Presenter::forward()
{
    if (m_view) {
        goTo(m_current + 1);
    } else {
        reveal();
    }
}

void Presenter::back()
{
    goTo(m_view && !slide().question.empty() ? m_current : m_current - 1);
}

void Presenter::reveal()
{
    QWidget* exhibit = exhibitOf(slide().exhibit).make(*m_document, Venue::Slide).widget;
    exhibit->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_view.reset(column({{exhibit, 1}}));
    if (QWidget* controls = makeControls(slide().controls, *m_document)) {
        m_view->layout()->addWidget(controls);
    }
    m_ui->stage->addWidget(m_view.get(), 1);
    refresh();
}

void Presenter::setBlank(bool blank)
{
    m_blank->setGeometry(rect());
    m_blank->setVisible(blank);
    m_blank->raise();
}

void Presenter::refresh()
{
    const auto filled = [this](const std::string& words) {
        return withFigures(words, *m_document);
    };
    const bool revealed = m_view != nullptr;
    setOptionalText(m_ui->slideTitle, filled(slide().title));
    setOptionalText(m_ui->caption, (filled(slide().caption) + u' '
                                    + (revealed ? filled(slide().question) : QString()))
                                       .trimmed());
    setOptionalText(m_ui->question, revealed ? QString() : filled(slide().question));
    setOptionalText(m_ui->answer, revealed ? filled(slide().answer) : QString());
    m_ui->teacherNotes->setText(filled(slide().notes));
    m_ui->position->setText(
        text::fill(tr("%1 / %2"), slideNumber(), static_cast<int>(m_slides.size())));
    m_ui->previous->setEnabled(m_current > 0 || (revealed && !slide().question.empty()));
    m_ui->next->setText(revealed ? tr("Next") : tr("Reveal"));
    m_ui->next->setEnabled(!revealed || slideNumber() < std::ssize(m_slides));
}

} // namespace grownups
