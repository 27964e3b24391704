#pragma once

#include "views/pages/page.h"
#include "views/pets/pet_commands.h"

class QSplitter;
class QStackedWidget;
namespace grownups {

class Notice;
class PageBanner;
class SpeciesSearch;
class TopBar;

/// The inside of the window: the top bar, over the current page and its side panel.
class Workspace : public QWidget
{
    Q_OBJECT

public:
    Workspace(Document& document, LessonCommands lessons, PetCommands pets,
              QWidget* parent = nullptr);

    TopBar& topBar() const { return *m_topBar; }
    Page& currentPage() const;
    void focusSearch();
    void allowSidePanel(bool allowed);
    /// Shows a message over the page, until the next change.
    void announce(const QString& message);
    /// A message that stays for as long as its cause does.
    void setTrouble(const QString& message);

Q_SIGNALS:
    /// A page is made when it is first shown.
    void pageMade(QWidget* page);

protected:
    void showEvent(QShowEvent* event) override;

private:
    Page* makePage(int place);
    void showSidePanel();
    void showTrouble();

    Document& m_document;
    LessonCommands m_lessons;
    PetCommands m_pets;
    SpeciesSearch* m_search;
    TopBar* m_topBar;
    PageBanner* m_banner;
    QStackedWidget* m_pages;
    QStackedWidget* m_sidePanels;
    QSplitter* m_columns;
    Notice* m_notice = nullptr;
    QWidget* m_inspector = nullptr;
    bool m_sized = false;
    bool m_allowsSidePanel = true;
    QString m_trouble;
};

} // namespace grownups
