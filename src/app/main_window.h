#pragma once

#include "document/document.h"

#include <QMainWindow>

namespace grownups {

namespace Ui {
class MainWindow;
}
class Workspace;

/// The menus around a workspace.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(Document& document, QWidget* parent = nullptr);
    ~MainWindow() override;

    QWidget* currentPage() const;

protected:
    bool focusNextPrevChild(bool next) override;

private:
    void connectEditMenu();
    void connectMonsterMenu();
    void connectViewMenu();
    void exportPicture();
    void showAbout();
    void refresh();

    Document& m_document;
    std::unique_ptr<Ui::MainWindow> m_ui;
    Workspace* m_workspace = nullptr;
};

} // namespace grownups
