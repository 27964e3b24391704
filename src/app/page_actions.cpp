#include "app/page_actions.h"

#include "app/pages.h"
#include "app/top_bar.h"

#include <QMenu>
#include <QTabBar>

namespace grownups {

PageActions::PageActions(Document& document, Workspace& workspace, QMenu& menu)
    : QObject(&menu), m_workspace(workspace), m_menu(menu), m_firstOfMenu(menu.actions().front())
{
    for (std::size_t place = 0; const Pages::Entry& page : Pages::all()) {
        const auto digit = static_cast<Qt::Key>(Qt::Key_1 + place);
        add([id = page.id] { return titleOf(id); }, {Qt::CTRL | digit},
            [&document, &workspace, id = page.id] {
                // Left on a control that goes away, the focus would pass to whichever comes next.
                workspace.topBar().setFocus(Qt::ShortcutFocusReason);
                document.updateView([id](ViewState& view) { view.page = id; });
            });
        ++place;
    }
    addSeparator();
    m_tabActions = {
        add([] { return tr("&Next Tab"); }, {Qt::CTRL | Qt::Key_PageDown, Qt::CTRL | Qt::Key_Tab},
            [this] { stepTab(1); }),
        add([] { return tr("Pre&vious Tab"); },
            {Qt::CTRL | Qt::Key_PageUp, Qt::CTRL | Qt::SHIFT | Qt::Key_Tab},
            [this] { stepTab(-1); }),
    };
    add([] { return tr("&Go to the Picture"); }, {Qt::Key_F6},
        [this] {
            if (const auto main = m_workspace.currentPage().mainExhibit()) {
                main->view.widget->setFocus(Qt::ShortcutFocusReason);
            }
        });
    addSeparator();
    m_zoomActions = {
        add([] { return tr("Zoom &In"); }, {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
            [this] { zoom(Zoom::In); }),
        add([] { return tr("Zoom &Out"); }, {Qt::CTRL | Qt::Key_Minus},
            [this] { zoom(Zoom::Out); }),
        add([] { return tr("&Actual Size"); }, {Qt::CTRL | Qt::Key_0},
            [this] { zoom(Zoom::ActualSize); }),
        add([] { return tr("&Fit All"); }, {Qt::CTRL | Qt::Key_9}, [this] { zoom(Zoom::FitAll); }),
    };
    // They are greyed only while the menu is open, so that their keys never find them out of date.
    connect(&menu, &QMenu::aboutToShow, this, &PageActions::refresh);
    connect(&menu, &QMenu::aboutToHide, this, [this] {
        for (QAction* action : m_tabActions + m_zoomActions) {
            action->setEnabled(true);
        }
    });
}

QAction* PageActions::add(const Phrase& words, const QList<QKeySequence>& keys,
                          const std::function<void()>& run)
{
    auto* action = new QAction(this);
    action->setShortcuts(keys);
    keepTranslated(&m_menu, [action, words] { action->setText(words()); });
    connect(action, &QAction::triggered, this, run);
    m_menu.insertAction(m_firstOfMenu, action);
    return action;
}

void PageActions::addSeparator()
{
    m_menu.insertSeparator(m_firstOfMenu);
}

void PageActions::stepTab(int step)
{
    if (QTabBar* tabs = m_workspace.currentPage().tabs()) {
        tabs->setFocus(Qt::ShortcutFocusReason);
        tabs->setCurrentIndex((tabs->currentIndex() + tabs->count() + step) % tabs->count());
    }
}

void PageActions::zoom(Zoom how)
{
    for (const Page::Placed& placed : m_workspace.currentPage().shownExhibits()) {
        if (placed.view.zoom) {
            placed.view.zoom(how);
        }
    }
}

void PageActions::refresh()
{
    const Page& page = m_workspace.currentPage();
    const bool zooms = std::ranges::any_of(page.shownExhibits(), [](const Page::Placed& placed) {
        return placed.view.zoom != nullptr;
    });
    for (QAction* action : std::as_const(m_zoomActions)) {
        action->setEnabled(zooms);
    }
    for (QAction* action : std::as_const(m_tabActions)) {
        action->setEnabled(page.tabs() != nullptr);
    }
    for (QAction* action : std::exchange(m_ownActions, page.actions())) {
        m_menu.removeAction(action);
    }
    m_menu.insertActions(m_firstOfMenu, m_ownActions);
}

} // namespace grownups
