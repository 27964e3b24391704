#pragma once

#include "document/document.h"

#include <QCoreApplication>

namespace grownups {

/// What the user does with the source tree of the game on show.
class SourceActions
{
    Q_DECLARE_TR_FUNCTIONS(SourceActions)

public:
    /// `window` is the parent of dialogs and messages.
    SourceActions(Document& document, QWidget* window) : m_document(document), m_window(window) {}

    void reload();
    /// After a source is opened: goes to the first species that it adds, unless a monster of the
    /// user's own is on show.
    void showNewSpecies();
    /// Puts the user's edits on the clipboard, as changes to make in C. Returns a sentence on that.
    QString copyChanges();

private:
    void showFirstChange();

    Document& m_document;
    QWidget* m_window;
};

} // namespace grownups
