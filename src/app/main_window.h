#pragma once

#include "app/preferences.h"
#include "document/document.h"

#include <QMainWindow>

namespace grownups {

namespace Ui {
class MainWindow;
}
class FileActions;
class LessonActions;
class Page;
class PetMenu;
class Workspace;

/// The menus around a workspace.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// `theme` is the one in force.
    explicit MainWindow(Document& document, ThemeChoice theme = Preferences::theme(),
                        QWidget* parent = nullptr);
    ~MainWindow() override;

    Page& currentPage() const;
    FileActions& files() { return *m_files; }
    LessonActions& lessons() { return *m_lessons; }

    /// The text that is selected in any program, where the system has such a thing.
    std::function<QString()> selectedText;

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void connectEditMenu();
    void connectMonsterMenu();

    void connectFileMenu();
    void connectSourceActions();
    void fillMenus();
    void makeUndoActions();

    void refresh();
    void checkSettings();

    Document& m_document;
    std::unique_ptr<Ui::MainWindow> m_ui;
    Workspace* m_workspace = nullptr;
    FileActions* m_files = nullptr;
    LessonActions* m_lessons = nullptr;
    PetMenu* m_pets = nullptr;
    QList<QAction*> m_undoActions;
    ThemeChoice m_theme;
    bool m_pastingSelection = false;
};

} // namespace grownups
