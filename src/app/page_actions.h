#pragma once

#include "app/workspace.h"

class QMenu;
namespace grownups {

/// The top of the View menu: the pages, their tabs, zooming, and the current page's own actions.
class PageActions : public QObject
{
    Q_OBJECT

public:
    /// The menu owns it.
    PageActions(Document& document, Workspace& workspace, QMenu& menu);

private:
    QAction* add(const Phrase& words, const QList<QKeySequence>& keys,
                 const std::function<void()>& run);
    void addSeparator();
    void stepTab(int step);
    void zoom(Zoom how);
    void refresh();

    Workspace& m_workspace;
    QMenu& m_menu;
    QAction* m_firstOfMenu; ///< These all go before it.
    QList<QAction*> m_tabActions;
    QList<QAction*> m_zoomActions;
    QList<QAction*> m_ownActions;
};

} // namespace grownups
