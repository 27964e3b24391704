#pragma once

#include "document/document.h"

#include <QWidget>

class QToolButton;
namespace grownups {

/// The bar above every page: the game, the search, the pages, undo and Present. Nothing in it moves
/// when the page changes.
class TopBar : public QWidget
{
    Q_OBJECT

public:
    /// It lays out the search box, which is made elsewhere.
    TopBar(Document& document, QWidget* search);

    void setUndoActions(QAction* undo, QAction* redo);

Q_SIGNALS:
    void presentRequested();

private:
    QToolButton* m_undo;
    QToolButton* m_redo;
};

} // namespace grownups
