#include "views/lessons/presenting/presenter.h"

#include "text/fill.h"
#include "text/tool_tip.h"
#include "views/lessons/presenting/teacher_screen.h"
#include "views/lessons/slide/slide_controls.h"
#include "views/lessons/slide/slide_view.h"
#include "views/widgets/layouts.h"
#include "views/widgets/translation.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QMessageBox>
#include <QScreen>
#include <QSettings>

namespace grownups {

using namespace Qt::StringLiterals;

namespace {

constexpr QLatin1StringView classScreenKey("presenting/classScreen");
constexpr QLatin1StringView textSizeKey("presenting/textPercent");
constexpr Range textPercentRange{100, 200};
constexpr int textPercentStep = 20;

/// The primary one first. A projector that mirrors another screen is no place for secrets.
QList<QScreen*> separateScreens()
{
    QList<QScreen*> screens;
    for (QScreen* screen : QGuiApplication::screens()) {
        const auto mirrors = [screen](const QScreen* other) {
            return other->geometry().intersects(screen->geometry());
        };
        if (std::ranges::none_of(screens, mirrors)) {
            screens << screen;
        }
    }
    return screens;
}

void fillScreen(QWidget& window, QScreen& screen)
{
    if (window.isVisible() && window.screen() == &screen
        && window.geometry() == screen.geometry()) {
        return;
    }
    // A window manager will not move a window that already fills a screen.
    window.hide();
    window.setWindowState(Qt::WindowNoState);
    window.setScreen(&screen);
    window.setGeometry(screen.geometry());
    window.showFullScreen();
}

} // namespace

Presenter::Presenter(Lesson lesson, int first, const GameCatalog& catalog, QObject* parent)
    : QObject(parent),
      m_presentation(std::move(lesson), first, catalog),
      m_textPercent(textPercentRange.clamp(QSettings().value(textSizeKey).toInt())),
      m_class(std::make_unique<ClassScreen>(m_presentation, makeButtons()))
{
    m_sinceStart.start();
    connect(m_class.get(), &PresentingWindow::closed, this, &Presenter::end);
    for (const auto change : {&QGuiApplication::screenAdded, &QGuiApplication::screenRemoved}) {
        connect(
            qApp, change, this, [this] { useScreens(separateScreens()); }, Qt::QueuedConnection);
    }
    QCoreApplication::instance()->installEventFilter(this);
    useScreens(separateScreens());
}

Presenter::~Presenter()
{
    QCoreApplication::instance()->removeEventFilter(this);
}

void Presenter::useScreens(const QList<QScreen*>& screens)
{
    if (screens.isEmpty() || m_hasEnded) {
        return;
    }
    m_screens = {screens.begin(), screens.end()};
    m_teacherPlace = 0;
    const auto chosen =
        std::ranges::find(screens, QSettings().value(classScreenKey).toString(), &QScreen::name);
    m_classPlace = chosen != screens.end() ? chosen - screens.begin() : screens.size() - 1;
    placeWindows();
}

void Presenter::giveClassScreen(qsizetype place)
{
    if (!m_teacher) {
        return;
    }
    if (place == m_teacherPlace) {
        m_teacherPlace = m_classPlace;
    }
    m_classPlace = place;
    if (const QScreen* screen = m_screens.at(place)) {
        QSettings().setValue(classScreenKey, screen->name());
    }
    placeWindows();
}

void Presenter::placeWindows()
{
    if (m_screens.contains(nullptr)) {
        // One has just gone, and `useScreens` is about to be told.
        return;
    }
    if (m_teacherPlace == m_classPlace) {
        m_teacherPlace = (m_classPlace + 1) % m_screens.size();
    }
    const bool hasTwo = m_screens.size() > 1;
    if (!hasTwo) {
        m_teacher.reset();
    } else if (!m_teacher) {
        m_teacher = std::make_unique<TeacherScreen>(m_presentation, makeButtons(), m_sinceStart);
        connect(m_teacher.get(), &PresentingWindow::closed, this, &Presenter::end);
    }
    setTextPercent(m_textPercent);
    m_class->setTeacherIsHere(!hasTwo);
    fillScreen(*m_class, *m_screens.at(m_classPlace));
    if (m_teacher) {
        m_teacher->setClassShape(m_screens.at(m_classPlace)->size());
        m_teacher->setClassIsBlank(m_class->isBlank());
        fillScreen(*m_teacher, *m_screens.at(m_teacherPlace));
    }
    windows().back()->activateWindow();
}

std::vector<PresentingWindow*> Presenter::windows() const
{
    std::vector<PresentingWindow*> all{m_class.get()};
    if (m_teacher) {
        all.push_back(m_teacher.get());
    }
    return all;
}

QWidget* Presenter::makeButtons()
{
    const auto button = [this](const QString& key, const Phrase& words,
                               const std::function<void()>& run) {
        QPushButton* made = makeButton(key, words);
        connect(made, &QPushButton::clicked, this, run);
        return made;
    };
    QPushButton* previous = button(
        u"previous"_s, [] { return tr("Back"); }, [this] { back(); });
    QPushButton* next = button(
        u"next"_s, [this] { return nextStepName(); },
        [this] {
            // A clicker's press too many must not end the lesson, but this button says that it
            // will.
            if (m_presentation.nextStep() == Presentation::Step::Nothing) {
                askToEnd();
            } else {
                forward();
            }
        });
    QPushButton* reset = button(
        u"reset"_s, [] { return tr("Reset"); }, [this] { m_presentation.reset(); });
    QPushButton* more = makeButton(u"more"_s, [] { return tr("More"); });
    more->setMenu(new QMenu(more));
    connect(more->menu(), &QMenu::aboutToShow, this, [this, more] {
        more->menu()->setFont(more->font());
        fillMenu(*more->menu());
    });
    connect(m_presentation.live().get(), &LiveSlide::changed, next,
            [this, next] { next->setText(nextStepName()); });
    return row({more, reset, previous, next}, 4);
}

QString Presenter::nextStepName() const
{
    switch (m_presentation.nextStep()) {
    case Presentation::Step::Experiment:
        return SlideControls::describe(experimentOf(m_presentation.live()->slide()).value(),
                                       m_presentation.nextPressSize());
    case Presentation::Step::Reveal: return tr("Reveal");
    case Presentation::Step::NextSlide: return tr("Next");
    case Presentation::Step::Nothing: break;
    }
    return tr("Leave");
}

void Presenter::fillMenu(QMenu& menu)
{
    menu.clear();
    // Later, since some of them take away the window that the menu is in.
    const auto add = [this, &menu](const QString& words, const std::function<void()>& run) {
        QAction* action = menu.addAction(words);
        connect(action, &QAction::triggered, this, run, Qt::QueuedConnection);
        return action;
    };
    const auto addKey = [&](const QString& words, Qt::Key key) {
        return add(words + u'\t' + QKeySequence(key).toString(QKeySequence::NativeText),
                   [this, key] { takeCharacter(key); });
    };
    addKey(tr("Larger Text"), Qt::Key_Plus)->setEnabled(m_textPercent < textPercentRange.max);
    addKey(tr("Smaller Text"), Qt::Key_Minus)->setEnabled(m_textPercent > textPercentRange.min);
    addKey(tr("Blank the Screen"), Qt::Key_B);
    if (!m_teacher) {
        addKey(tr("Show Your Notes to Everyone"), Qt::Key_N);
    } else {
        addKey(tr("Swap the Screens"), Qt::Key_S);
        menu.addSeparator();
        for (qsizetype place = 0; const QPointer<QScreen>& screen : std::as_const(m_screens)) {
            QAction* action =
                add(text::withoutMnemonics(
                        text::fill(tr("The Class Sees %1"), screen ? screen->name() : QString())),
                    [this, place] { giveClassScreen(std::min(place, m_screens.size() - 1)); });
            action->setCheckable(true);
            action->setChecked(place++ == m_classPlace);
        }
    }
    menu.addSeparator();
    addKey(tr("Leave"), Qt::Key_Escape);
}

bool Presenter::eventFilter(QObject* watched, QEvent* event)
{
    // A clicker must work wherever the focus happens to be.
    const auto* widget =
        event->type() == QEvent::KeyPress ? qobject_cast<QWidget*>(watched) : nullptr;
    return widget != nullptr && std::ranges::count(windows(), widget->window()) > 0
           && takeKey(dynamic_cast<QKeyEvent&>(*event), *widget->window());
}

bool Presenter::takeKey(const QKeyEvent& key, const QWidget& window)
{
    const QWidget* focus = window.focusWidget();
    // Arrows belong to a control only if the keyboard was used to reach it.
    const bool steering =
        focus != nullptr && focus != &window && window.testAttribute(Qt::WA_KeyboardFocusChange);
    const bool typing = focus != nullptr && focus->inherits("QAbstractSpinBox");
    const int code = key.key();
    if (m_class->isBlank() && code != Qt::Key_Escape) {
        setBlank(false);
    } else if (code == Qt::Key_PageDown
               || (!steering
                   && (code == Qt::Key_Right || code == Qt::Key_Down || code == Qt::Key_Space))) {
        forward();
    } else if (code == Qt::Key_PageUp
               || (!steering && (code == Qt::Key_Left || code == Qt::Key_Up))) {
        back();
    } else {
        return (!typing || code >= Qt::Key_A) && takeCharacter(code);
    }
    return true;
}

bool Presenter::takeCharacter(int key)
{
    LiveSlide& live = *m_presentation.live();
    const bool canExperiment = live.canExperiment();
    if (const int face = key - Qt::Key_0; face >= 1 && key <= Qt::Key_9) {
        if (canExperiment) {
            live.enterRoll(face);
        }
        return true;
    }
    switch (key) {
    case Qt::Key_Escape: askToEnd(); break;
    case Qt::Key_B:
    case Qt::Key_Period: setBlank(!m_class->isBlank()); break;
    case Qt::Key_R: m_presentation.reset(); break;
    case Qt::Key_N: m_class->toggleNotes(); break;
    case Qt::Key_S: giveClassScreen(m_teacherPlace); break;
    case Qt::Key_D:
        if (canExperiment) {
            live.experiment(1);
        }
        break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: setTextPercent(m_textPercent + textPercentStep); break;
    case Qt::Key_Minus: setTextPercent(m_textPercent - textPercentStep); break;
    default: return false;
    }
    return true;
}

void Presenter::forward()
{
    if (!m_class->slide().hasMoreBelow()) {
        m_presentation.forward();
        return;
    }
    for (const PresentingWindow* window : windows()) {
        window->slide().scrollPages(1);
    }
}

void Presenter::back()
{
    if (!m_class->slide().hasMoreAbove()) {
        m_presentation.back();
        return;
    }
    for (const PresentingWindow* window : windows()) {
        window->slide().scrollPages(-1);
    }
}

void Presenter::setBlank(bool blank)
{
    m_class->setBlank(blank);
    if (m_teacher) {
        m_teacher->setClassIsBlank(blank);
    }
}

void Presenter::setTextPercent(int percent)
{
    if (const int allowed = textPercentRange.clamp(percent); allowed != m_textPercent) {
        QSettings().setValue(textSizeKey, m_textPercent = allowed);
    }
    m_class->slide().setTextScale(m_textPercent / 100.0);
    if (m_teacher) {
        m_teacher->setTextScale(m_textPercent / 100.0);
    }
}

void Presenter::askToEnd()
{
    if (!m_presentation.hasRealRolls()) {
        end();
        return;
    }
    auto* box =
        new QMessageBox(QMessageBox::Question, tr("Leave"),
                        tr("Leave the lesson? The rolls of the class's own dice will be lost."),
                        QMessageBox::Yes | QMessageBox::Cancel, windows().back());
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setDefaultButton(QMessageBox::Cancel);
    connect(box->button(QMessageBox::Yes), &QAbstractButton::clicked, this, &Presenter::end);
    box->open();
}

void Presenter::end()
{
    if (!std::exchange(m_hasEnded, true)) {
        std::ranges::for_each(windows(), &QWidget::hide);
        Q_EMIT ended();
    }
}

} // namespace grownups
