#pragma once

#include "document/document.h"

#include <QWidget>

class QTabBar;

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
    Workspace(Document& document, QAction* undo, QAction* redo, QWidget* parent = nullptr);
    ~Workspace() override;

    void focusSearch();
    QWidget* currentPage() const;

private:
    void setUpSpeciesPanel();
    void setUpPlayPanel();
    void showPage(Page page);
    void refresh();

    Document& m_document;
    std::unique_ptr<Ui::Workspace> m_ui;
    SpeciesBrowser* m_species;
    QTabBar* m_tabs;
    std::array<QWidget*, enumCount<Page>> m_pages{}; ///< Each is made when first shown.
};

} // namespace grownups
