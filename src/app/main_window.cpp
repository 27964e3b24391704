#include "app/main_window.h"

#include "app/help_windows.h"
#include "app/lessons/lesson_actions.h"
#include "app/page_actions.h"
#include "app/pages.h"
#include "app/pets/pet_menu.h"
#include "app/preferences.h"
#include "app/scenario/file_actions.h"
#include "app/top_bar.h"
#include "app/workspace.h"
#include "document/games/source_watch.h"
#include "document/scenario/user_actions.h"
#include "text/fill.h"
#include "ui_main_window.h"
#include "views/export/picture_dialog.h"
#include "views/games/source_actions.h"
#include "views/games/variant_actions.h"
#include "views/growth/inspector/newborn_section.h"
#include "views/manual/manual_window.h"
#include "views/species/species_menu.h"
#include "views/theme/motion.h"
#include "views/theme/painting.h"
#include "views/widgets/follower.h"
#include "views/widgets/layouts.h"
#include "views/widgets/tab_order.h"
#include "views/widgets/translation.h"

#include <QActionGroup>
#include <QClipboard>
#include <QDropEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QSplitter>
#include <QWindow>

namespace grownups {

namespace {

template <WordEnum E>
void fillChoices(QMenu& menu, const QStringList& titles, E current,
                 const std::function<void(E)>& choose)
{
    menu.clear();
    delete menu.findChild<QActionGroup*>();
    auto* group = new QActionGroup(&menu);
    for (const E choice : allOf<E>()) {
        QAction* action = group->addAction(menu.addAction(titles.value(static_cast<int>(choice)),
                                                          [choose, choice] { choose(choice); }));
        action->setCheckable(true);
        action->setChecked(choice == current);
    }
}

} // namespace

MainWindow::MainWindow(Document& document, ThemeChoice theme, QWidget* parent)
    : QMainWindow(parent),
      selectedText([] { return QApplication::clipboard()->text(QClipboard::Selection); }),
      m_document(document),
      m_ui(std::make_unique<Ui::MainWindow>()),
      m_theme(theme)
{
    setUpForm(*m_ui, this);
    m_files = new FileActions(document, this);
    m_lessons = new LessonActions(
        document, *m_files, [this] { return currentPage().asSlide(); }, this);
    m_pets = new PetMenu(document, *m_ui->petMenu, [this] { m_ui->pasteAction->trigger(); },
                         {m_ui->pasteAction, m_ui->saveAction});
    connect(m_pets, &PetMenu::compactWindowOpened, this,
            [this](QWindow* compact) { compact->installEventFilter(this); });
    m_workspace = new Workspace(document, m_lessons->commands(), m_pets->commands());
    setCentralWidget(m_workspace);
    setWindowIcon(QIcon(QStringLiteral(":/icons/grownups.svg")));
    connectEditMenu();
    connectMonsterMenu();
    new PageActions(document, *m_workspace, *m_ui->viewMenu);
    connect(m_ui->panelsAction, &QAction::toggled, m_workspace, &Workspace::allowSidePanel);
    SpeciesMenu::attach(m_ui->speciesMenu, document);

    connect(m_ui->quitAction, &QAction::triggered, this, &QWidget::close);
    connect(m_ui->aboutAction, &QAction::triggered, this, [this] { HelpWindows::about(this); });
    connect(m_ui->manualAction, &QAction::triggered, this,
            [this] { ManualWindow::showFor(this, Pages::of(m_document.view().page).manualPage); });
    connect(m_ui->shortcutsAction, &QAction::triggered, this,
            [this] { HelpWindows::shortcuts(this); });
    connect(m_ui->tablesAction, &QAction::triggered, this,
            [this] { HelpWindows::pageAsTables(currentPage(), m_document); });

    connectFileMenu();
    connectSourceActions();
    connect(&m_workspace->topBar(), &TopBar::presentRequested, m_lessons,
            &LessonActions::presentOwn);
    keepTranslated(this, [this] {
        fillMenus();
        makeUndoActions();
        m_files->showTitle();
    });
    m_workspace->focusSearch();
    follow(document, anyState, this, [this] { refresh(); });
}

MainWindow::~MainWindow() = default;

Page& MainWindow::currentPage() const
{
    return m_workspace->currentPage();
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() == QEvent::UpdateRequest) {
        finishLayouts();
    }
    return QMainWindow::event(event);
}

void MainWindow::showEvent(QShowEvent* /*event*/)
{
    windowHandle()->installEventFilter(this);
}

/// A middle click anywhere in the window pastes the selection, if that is the game's messages or a
/// code.
bool MainWindow::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const bool pressed = event->type() == QEvent::MouseButtonPress;
    if ((!pressed && event->type() != QEvent::MouseButtonRelease)
        || dynamic_cast<QMouseEvent&>(*event).button() != Qt::MiddleButton) {
        return false;
    }
    if (pressed) {
        return m_pastingSelection = FileActions::canPaste(selectedText());
    }
    if (m_pastingSelection) {
        QMetaObject::invokeMethod(
            this, [this] { m_files->paste(selectedText(), m_pets->windowInUse()); },
            Qt::QueuedConnection);
    }
    return std::exchange(m_pastingSelection, false);
}

bool MainWindow::focusNextPrevChild(bool next)
{
    orderTabsByLayout(m_workspace);
    return QMainWindow::focusNextPrevChild(next);
}

void MainWindow::connectEditMenu()
{
    connect(m_ui->findAction, &QAction::triggered, this, [this] { m_workspace->focusSearch(); });
}

void MainWindow::connectMonsterMenu()
{
    const auto runs = [this](QAction* action, const std::function<void(UserActions)>& command) {
        connect(action, &QAction::triggered, this,
                [this, command] { command(UserActions(m_document)); });
    };
    runs(m_ui->playAction, [](UserActions actions) { actions.play(Repeat::Once); });
    runs(m_ui->playTenAction, [](UserActions actions) { actions.play(Repeat::TenTimes); });
    runs(m_ui->playOnAction, [](UserActions actions) { actions.play(Repeat::ToNextForm); });
    runs(m_ui->rerollAction, &UserActions::reroll);
    runs(m_ui->clearAction, &UserActions::clearHistory);
    runs(m_ui->removeAction, &UserActions::removeMonster);
    NewbornSection::attach(m_ui->newbornMenu, m_document);
}

void MainWindow::makeUndoActions()
{
    QAction* undo = m_document.undoStack().createUndoAction(this, tr("&Undo"));
    QAction* redo = m_document.undoStack().createRedoAction(this, tr("&Redo"));
    undo->setIcon(lineIcon(QStringLiteral("undo")));
    redo->setIcon(lineIcon(QStringLiteral("redo")));
    undo->setShortcuts(QKeySequence::Undo);
    QList<QKeySequence> redoKeys = QKeySequence::keyBindings(QKeySequence::Redo);
    if (const QKeySequence common(Qt::CTRL | Qt::Key_Y); !redoKeys.contains(common)) {
        redoKeys << common;
    }
    redo->setShortcuts(redoKeys);

    // Qt fixes their wording when it makes them, so each language needs a new pair.
    qDeleteAll(std::exchange(m_undoActions, {undo, redo}));
    m_ui->editMenu->insertActions(m_ui->editMenu->actions().front(), m_undoActions);
    m_workspace->topBar().setUndoActions(undo, redo);
}

void MainWindow::fillMenus()
{
    m_lessons->fillMenu(*m_ui->lessonsMenu);

    fillChoices<ThemeChoice>(*m_ui->themeMenu,
                             {tr("&System"), tr("&Light"), tr("&Dark"), tr("&High Contrast")},
                             m_theme, [this](ThemeChoice choice) {
                                 Preferences::setTheme(m_theme = choice);
                                 applyTheme(choice);
                                 checkSettings();
                             });
    fillChoices<Motion>(*m_ui->motionMenu, {tr("&Off"), tr("&Slow"), tr("&Normal"), tr("&Fast")},
                        motion(), [this](Motion choice) {
                            setMotion(choice);
                            checkSettings();
                        });
    QStringList languages;
    for (const Language language : allOf<Language>()) {
        languages << (language == Language::English
                          ? QStringLiteral("English")
                          : QLocale(text::keyOf(language)).nativeLanguageName());
    }
    fillChoices<Language>(
        *m_ui->languageMenu, languages, text::currentLanguage(), [this](Language language) {
            Preferences::setLanguage(language);
            text::installTranslations(language);
            // Later, since the new language clears the notice.
            QMetaObject::invokeMethod(this, &MainWindow::checkSettings, Qt::QueuedConnection);
        });
}

void MainWindow::checkSettings()
{
    QSettings settings;
    settings.sync();
    if (settings.status() != QSettings::NoError) {
        m_workspace->announce(text::fill(
            tr("This will not be remembered: %1 could not be written."), settings.fileName()));
    }
}

void MainWindow::connectFileMenu()
{
    connect(m_files, &FileActions::noticed, this, [this](const QString& message) {
        m_workspace->announce(message);
        if (CompactWindow* compact = m_pets->compactWindow()) {
            compact->announce(message);
        }
    });
    connect(&m_files->autosave(), &Autosave::troubleChanged, this,
            [this](const QString& message) { m_workspace->setTrouble(message); });
    connect(m_ui->newAction, &QAction::triggered, m_files, &FileActions::startAfresh);
    connect(m_ui->openAction, &QAction::triggered, m_files, &FileActions::askToOpen);
    connect(m_ui->recoverAction, &QAction::triggered, m_files, &FileActions::offerRecovery);
    connect(m_ui->saveAction, &QAction::triggered, m_files, &FileActions::save);
    connect(m_ui->saveAsAction, &QAction::triggered, m_files, &FileActions::saveAs);
    connect(m_ui->saveVariantAction, &QAction::triggered, this,
            [this] { VariantActions(m_document, this).askToSave(); });
    connect(m_ui->importAction, &QAction::triggered, m_files, &FileActions::askToImport);
    connect(m_ui->exportAction, &QAction::triggered, this,
            [this] { m_files->exportSpecies(FileActions::Rows::All); });
    connect(m_ui->exportEditsAction, &QAction::triggered, this,
            [this] { m_files->exportSpecies(FileActions::Rows::Edited); });
    connect(m_ui->pictureAction, &QAction::triggered, this,
            [this] { PictureDialog::showFor(currentPage(), m_document); });
    connect(m_ui->copyCodeAction, &QAction::triggered, m_files, &FileActions::copyCode);
    connect(m_ui->pasteAction, &QAction::triggered, this, [this] {
        // Terminals put selected text in the selection, and not on the clipboard.
        const QString copied = QApplication::clipboard()->text();
        const bool takesSelection = !FileActions::canPaste(copied)
                                    && (copied.isEmpty() || FileActions::canPaste(selectedText()));
        m_files->paste(takesSelection ? selectedText() : copied, m_pets->windowInUse());
    });
    connect(m_ui->fileMenu, &QMenu::aboutToShow, this, [this] {
        m_ui->recoverAction->setVisible(!Autosave::leftovers().empty());
        m_ui->exportEditsAction->setEnabled(m_document.scenario().gameEdits().hasOwnSpecies());
        m_ui->saveVariantAction->setEnabled(VariantActions(m_document, this).canSave());
        m_files->fillRecentMenu(*m_ui->recentMenu);
    });
}

void MainWindow::connectSourceActions()
{
    connect(m_ui->openSourceAction, &QAction::triggered, m_files, &FileActions::askToOpenSource);
    connect(m_ui->reloadSourceAction, &QAction::triggered, this,
            [this] { SourceActions(m_document, this).reload(); });
    connect(m_ui->copyChangesAction, &QAction::triggered, this,
            [this] { m_workspace->announce(SourceActions(m_document, this).copyChanges()); });
    connect(&m_document.source(), &SourceWatch::changed, this, [this] {
        m_ui->reloadSourceAction->setVisible(m_document.source().link().has_value());
    });
    m_document.source().start();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    // What is half typed in a box counts as a change too.
    if (QWidget* typing = focusWidget()) {
        typing->clearFocus();
    }
    event->setAccepted(m_files->mayDiscard());
    if (event->isAccepted()) {
        m_pets->closeCompactWindow();
        Preferences::saveLayout(*this);
        Preferences::setGame(m_document.scenario().game);
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    const QMimeData* data = event->mimeData();
    if (data->urls().value(0).isLocalFile() || FileActions::canPaste(data->text())) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // Later, so that a question does not hold up the program that it was dragged from.
    QMetaObject::invokeMethod(
        this,
        [this, path = event->mimeData()->urls().value(0).toLocalFile(),
         text = event->mimeData()->text()] {
            if (path.isEmpty()) {
                m_files->paste(text);
            } else {
                m_files->open(path);
            }
        },
        Qt::QueuedConnection);
    event->acceptProposedAction();
}

void MainWindow::contextMenuEvent(QContextMenuEvent* event)
{
    if (const QWidget* clicked = childAt(event->pos()); currentPage().isAncestorOf(clicked)) {
        QMenu menu(this);
        PictureDialog::fillContextMenu(menu, clicked, currentPage(), m_document);
        menu.exec(event->globalPos());
    }
}

void MainWindow::refresh()
{
    const UserActions actions(m_document);
    m_ui->playAction->setEnabled(actions.canPlay(Repeat::Once));
    m_ui->playTenAction->setEnabled(actions.canPlay(Repeat::TenTimes));
    m_ui->playOnAction->setEnabled(actions.canPlay(Repeat::ToNextForm));
    m_ui->copyChangesAction->setEnabled(m_document.scenario().gameEdits().changesTheGame());
    m_ui->rerollAction->setEnabled(m_document.results().pet() == nullptr);
    m_ui->clearAction->setEnabled(m_document.results().timeline.size() > 1);
    m_ui->removeAction->setEnabled(
        std::holds_alternative<MonsterId>(m_document.view().selection.subject));
}

} // namespace grownups
