#pragma once

#include "document/document.h"

#include <QWidget>

class QStackedWidget;

namespace grownups {

namespace Ui {
class Workspace;
}
class SpeciesBrowser;

/// The inside of the window: the pages, between the panels that stay with all of them.
class Workspace : public QWidget
{
    Q_OBJECT

public:
    Workspace(Document& document, QWidget* parent = nullptr);
    ~Workspace() override;

    void setUndoActions(QAction* undo, QAction* redo);
    void focusSearch();
    void showPanels(bool shown);
    /// Shows a message above the page, until the next change.
    void announce(const QString& message);
    void setTrouble(const QString& message);
    QWidget* currentPage() const;

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void setUpSpeciesPanel();
    void setUpPlayPanel();
    QWidget* makePage(Page page);
    void refresh();
    void arrangePanels();

    Document& m_document;
    std::unique_ptr<Ui::Workspace> m_ui;
    SpeciesBrowser* m_species;
    QStackedWidget* m_pages;
    bool m_sized = false;
    bool m_panelsShown = true;
    QString m_trouble;
};

} // namespace grownups
