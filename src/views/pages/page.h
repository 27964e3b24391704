#pragma once

#include "views/lessons/lesson_commands.h"
#include "views/pages/exhibit.h"

#include <QWidget>

class QTabBar;

namespace grownups {

/// What the window gives to a page that it makes.
struct PageContext {
    Document& document;
    /// The one inspector, which several pages have as their side panel.
    std::function<QWidget*()> inspector;
    LessonCommands lessons;
};

/// One page of the window. The widget is its stage. It supplies its side panel and its exhibits,
/// and the View menu lists its actions.
class Page : public QWidget
{
    Q_OBJECT

public:
    struct Placed {
        ExhibitId id{};
        ExhibitView view;
    };

    explicit Page(Document& document);

    /// Makes an exhibit from the list, for the caller to lay out on this page.
    QWidget* place(ExhibitId id);
    /// Those that can be seen now, in the order in which they were placed.
    std::vector<Placed> shownExhibits() const;
    /// Those that it offers as pictures: by default, those that are shown.
    virtual std::vector<ExhibitId> pictures() const;
    /// What `--part chart1` and `chart2` mean: by default, the charts that are shown.
    virtual std::vector<ExhibitId> numberedCharts() const;
    /// The first of its pictures that is shown.
    std::optional<Placed> mainExhibit() const;
    Slide asSlide() const;
    /// Draws now whatever the page would draw when it had time, for a picture of the page.
    virtual void finishPictures() {}

    /// Whether the stage shows what the search finds, so that no list need drop down over it.
    virtual bool showsSearchResults() const { return false; }
    /// Null if it has none.
    QTabBar* tabs() const { return m_tabs; }
    /// Null while the stage has the whole width.
    QWidget* sidePanel() const { return m_sidePanel; }

Q_SIGNALS:
    void sidePanelChanged();

protected:
    Document& document() const { return m_document; }
    /// Fills the page, under its tabs if it has any.
    void setStage(QWidget* stage, QTabBar* tabs = nullptr);
    /// For tabs that are laid out inside the stage.
    void setTabs(QTabBar* tabs) { m_tabs = tabs; }
    /// The window takes a panel over when it first shows it.
    void setSidePanel(QWidget* panel);

private:
    Document& m_document;
    std::vector<Placed> m_placed;
    QTabBar* m_tabs = nullptr;
    QWidget* m_sidePanel = nullptr;
};

} // namespace grownups
