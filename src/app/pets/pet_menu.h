#pragma once

#include "views/pets/compact_window.h"
#include "views/widgets/translation.h"

#include <memory>

class QMenu;

namespace grownups {

/// The Pet menu, and the compact window, in which its keys work too.
class PetMenu : public QObject
{
    Q_OBJECT

public:
    /// The menu owns it. `shared` are the window's other actions that the compact window takes.
    PetMenu(Document& document, QMenu& menu, const std::function<void()>& paste,
            QList<QAction*> shared);

    PetCommands commands();
    /// Null unless it is open.
    CompactWindow* compactWindow() const;
    void closeCompactWindow();
    /// The one that questions should be asked over: the compact window, or else the main one.
    QWidget* windowInUse() const;

Q_SIGNALS:
    void compactWindowOpened(QWindow* window);

private:
    QAction* add(const Phrase& words, const QKeySequence& keys, const std::function<void()>& run);
    void showCompactWindow();

    Document& m_document;
    QMenu& m_menu;
    std::function<void()> m_paste;
    QList<QAction*> m_shared;
    std::unique_ptr<CompactWindow> m_compact;
};

} // namespace grownups
