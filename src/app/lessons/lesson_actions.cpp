#include "app/lessons/lesson_actions.h"

#include "app/scenario/file_actions.h"
#include "document/lessons/lessons.h"
#include "io/safe_file.h"
#include "views/lessons/handout.h"
#include "views/lessons/lesson_editor.h"
#include "views/lessons/presenter.h"
#include "views/theme/theme.h"
#include "views/widgets/messages.h"

#include <QApplication>
#include <QFileInfo>
#include <QMenu>
#include <QScopeGuard>
#include <QScreen>

namespace grownups {

LessonActions::LessonActions(Document& document, FileActions& files,
                             std::function<Slide()> currentView, QWidget* window)
    : QObject(window),
      m_document(document),
      m_files(files),
      m_currentView(std::move(currentView)),
      m_window(window)
{
}

LessonActions::~LessonActions()
{
    if (m_presenter) {
        m_presenter->disconnect(this);
    }
    delete m_presenter;
}

void LessonActions::present(int first)
{
    commit();
    show(m_document.slides().empty() ? Slides{m_currentView()} : m_document.slides(), first);
}

void LessonActions::show(Slides slides, int first)
{
    if (m_presenter) {
        return;
    }
    const bool wasEditing = !m_editor.isNull() && m_editor->isVisible();
    const QRect place = m_window->geometry();
    QScreen* screen = m_window->screen();
    // Hidden, they neither follow the large font on screen nor give an answer away.
    m_window->hide();
    if (wasEditing) {
        m_editor->hide();
    }
    m_presenter = new Presenter(std::move(slides), first, m_document.catalog(), screen->size());
    m_presenter->setAttribute(Qt::WA_DeleteOnClose);
    m_presenter->setAttribute(Qt::WA_QuitOnClose, false);
    connect(
        m_presenter, &QObject::destroyed, this,
        [this, wasEditing, place] {
            m_window->setGeometry(place);
            m_window->show();
            m_window->activateWindow();

            if (wasEditing) {
                editor().show();
            }
        },
        Qt::QueuedConnection);
    m_presenter->move(screen->geometry().topLeft());
    m_presenter->showFullScreen();
    m_presenter->activateWindow();
}

void LessonActions::fillMenu(QMenu& menu)
{

    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu.clear();
    menu.addAction(tr("&Present"), Qt::Key_F5, this, [this] { present(); });
    fillLessons(*menu.addMenu(tr("Present a &Lesson")));
    QMenu* toEdit = menu.addMenu(tr("&Open a Lesson to Edit"));
    for (int lesson = 0; const QString& title : Lessons::titles()) {
        toEdit->addAction(title, this, [this, lesson] {
            if (m_files.mayDiscard()) {
                m_files.file().adopt(Lessons::make(lesson, m_document.catalog()));
                m_document.undoStack().setClean();
                m_files.showTitle();
                editor().show();
            }
        });
        ++lesson;
    }
    menu.addSeparator();
    menu.addAction(tr("&Add This View as a Slide"), Qt::CTRL | Qt::Key_M, this, [this] {
        editor().show();
        editor().addCurrentView();
    });
    menu.addAction(tr("&Edit the Slides…"), Qt::CTRL | Qt::Key_L, this,
                   [this] { editor().show(); });
    menu.addSeparator();
    for (const bool withAnswers : {false, true}) {
        QAction* action = menu.addAction(withAnswers ? tr("Save a Handout with A&nswers…")
                                                     : tr("Save a &Handout…"),
                                         this, [this, withAnswers] { exportHandout(withAnswers); });
        action->setEnabled(!m_document.slides().empty());
        connect(&m_document, &Document::changed, action,
                [this, action] { action->setEnabled(!m_document.slides().empty()); });
    }
}

void LessonActions::fillLessons(QMenu& menu)
{
    for (int lesson = 0; const QString& title : Lessons::titles()) {
        menu.addAction(title, this, [this, lesson] {
            show(Lessons::make(lesson, m_document.catalog()).slides, 0);
        });
        ++lesson;
    }
}

void LessonActions::commit()
{
    if (m_editor) {
        m_editor->commit();
    }
}

LessonEditor& LessonActions::editor()
{
    if (!m_editor) {
        m_editor = new LessonEditor(m_document, m_currentView, m_window);
        m_editor->setAttribute(Qt::WA_DeleteOnClose);
        // The window's own shortcuts do not reach another window.
        const auto addKeys = [this](const QKeySequence& keys, const std::function<void()>& action) {
            m_editor->addAction(
                QString(), keys, this,
                [this, action] {
                    commit();
                    action();
                },
                Qt::QueuedConnection);
        };
        addKeys(QKeySequence::Save, [this] { m_files.save(); });
        addKeys(QKeySequence::Undo, [this] { m_document.undoStack().undo(); });
        addKeys(QKeySequence::Redo, [this] { m_document.undoStack().redo(); });
        addKeys(Qt::Key_F5, [this] { present(); });
        connect(m_editor, &LessonEditor::presentRequested, this, &LessonActions::present,
                Qt::QueuedConnection);
    }
    return *m_editor;
}

void LessonActions::exportHandout(bool withAnswers)
{
    commit();
    const QString path = askWhereToSave(m_window, tr("Save a Handout"),
                                        withAnswers ? tr("Handout with answers") : tr("Handout"),
                                        {{QStringLiteral("PDF"), QStringLiteral("pdf")}});
    if (path.isEmpty()) {
        return;
    }
    // Paper is white, whatever the screen is.
    const QPalette usual = QApplication::palette();
    applyTheme(ThemeChoice::Light);
    attempt(m_window, tr("Not Saved"), [&] {
        const auto restoreTheme = qScopeGuard([&] { QApplication::setPalette(usual); });
        const QString title =
            QFileInfo(m_files.file().path().isEmpty() ? path : m_files.file().path())
                .completeBaseName();
        io::SafeFile::write(
            path, Handout::pdfOf(title, m_document.slides(), m_document.catalog(),
                                 withAnswers ? Handout::Answers::Shown : Handout::Answers::Hidden));
    });
}

} // namespace grownups
