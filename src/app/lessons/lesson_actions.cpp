#include "app/lessons/lesson_actions.h"

#include "app/scenario/file_actions.h"
#include "document/lessons/lesson_edits.h"
#include "io/lessons/built_in_lessons.h"
#include "text/fill.h"
#include "text/tool_tip.h"
#include "views/lessons/papers/papers_dialog.h"
#include "views/lessons/presenting/presenter.h"

#include <QGuiApplication>
#include <QMenu>

namespace grownups {

LessonActions::LessonActions(Document& document, FileActions& files,
                             std::function<Slide()> currentView, QWidget* window)
    : QObject(window),
      m_document(document),
      m_files(files),
      m_currentView(std::move(currentView)),
      m_window(window)
{
    connect(&document, &Document::changed, this, [this] { m_justLeft.reset(); });
}

LessonCommands LessonActions::commands()
{
    return {.present = [this](const Lesson& lesson, int first) { present(lesson, first); },
            .print = [this](const Lesson& lesson) { print(lesson); },
            .edit =
                [this](const Lesson& lesson) {
                    if (m_files.mayDiscard()) {
                        openCopy(lesson);
                    }
                }};
}

void LessonActions::fillMenu(QMenu& menu)
{
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu.clear();
    menu.addAction(tr("&Present"), Qt::Key_F5, this, &LessonActions::presentOwn);
    listLessons(menu.addMenu(tr("Present a &Lesson")),
                [this](const Lesson& lesson) { present(lesson, 0); });
    listLessons(menu.addMenu(tr("Pri&nt a Lesson")),
                [this](const Lesson& lesson) { print(lesson); });
    menu.addSeparator();
    menu.addAction(tr("&Add This View as a Slide"), Qt::CTRL | Qt::Key_M, this,
                   &LessonActions::addCurrentView);
    menu.addAction(tr("&Edit the Slides"), Qt::CTRL | Qt::Key_L, this,
                   [this] { LessonEdits(m_document).showSlides(); });
    QAction* papers = menu.addAction(tr("P&rint Your Slides…"), Qt::CTRL | Qt::Key_P, this,
                                     [this] { print(m_document.lesson()); });
    const auto enable = [this, papers] { papers->setEnabled(!m_document.lesson().slides.empty()); };
    enable();
    connect(&m_document, &Document::changed, papers, enable);
}

void LessonActions::listLessons(QMenu* menu, const std::function<void(const Lesson&)>& use)
{
    // Not before it is opened, since reading the lessons would slow the start.
    connect(menu, &QMenu::aboutToShow, this, [this, menu, use] {
        menu->clear();
        for (const QString& key : io::BuiltInLessons::keys()) {
            const Lesson lesson = io::BuiltInLessons::open(key, m_document.catalog());
            menu->addAction(text::withoutMnemonics(text::toText(lesson.title)), this,
                            [use, lesson] { use(lesson); });
        }
    });
}

void LessonActions::presentOwn()
{
    if (const std::optional<LeftLesson> left = std::exchange(m_justLeft, std::nullopt)) {
        present(left->lesson, left->place);
        return;
    }
    const Lesson& own = m_document.lesson();
    present(own.slides.empty() ? Lesson{{m_currentView()}} : own, 0);
}

void LessonActions::openCopy(const Lesson& lesson)
{
    const Slide& first = lesson.slides.front();
    m_files.file().adopt({first.scenario, first.view, lesson});
    m_document.undoStack().setClean();
    m_files.showTitle();
    LessonEdits(m_document).showSlides();
}

void LessonActions::present(const Lesson& lesson, int first)
{
    if (m_presenter != nullptr) {
        return;
    }
    const QRect place = m_window->geometry();
    // Hidden, it cannot give an answer away when the screens are swapped or unplugged.
    m_window->hide();
    m_presenter = new Presenter(lesson, first, m_document.catalog(), this);
    connect(
        m_presenter, &Presenter::ended, this,
        [this, place] {
            const Presentation& left = m_presenter->presentation();
            m_justLeft = {left.lesson(),
                          left.nextStep() == Presentation::Step::Nothing ? 0 : left.place()};
            std::exchange(m_presenter, nullptr)->deleteLater();
            // Its screen may have been unplugged meanwhile.
            if (QGuiApplication::screenAt(place.center()) != nullptr) {
                m_window->setGeometry(place);
            }
            m_window->show();
            m_window->activateWindow();
        },
        Qt::QueuedConnection);
}

void LessonActions::print(const Lesson& lesson)
{
    auto* dialog = new PapersDialog(lesson, m_document.catalog(), m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void LessonActions::addCurrentView()
{
    LessonEdits edits(m_document);
    edits.add(m_currentView());
    edits.showSlides();
}

} // namespace grownups
