#pragma once

#include "document/document.h"

#include <QCoreApplication>

namespace grownups {

/// What the user does with variants. Those that are saved or opened are remembered.
class VariantActions
{
    Q_DECLARE_TR_FUNCTIONS(VariantActions)

public:
    /// `window` is the parent of dialogs and messages.
    VariantActions(Document& document, QWidget* window) : m_document(document), m_window(window) {}

    /// False too if it cannot be read.
    static bool fileHolds(const QString& path, GameId variant, const GameCatalog& catalog);

    /// Whether the game on show is a variant, or has edits that could make one.
    bool canSave() const;
    void askToSave();
    /// These two throw InputError.
    void save(const QString& name, const QString& path);
    void open(const QString& path);
    /// One whose file can no longer be read is forgotten, with a message.
    void openRemembered(const QString& name);
    /// Takes the variant on show off the list of games. Its file stays.
    void remove();

private:
    std::optional<QString> askName() const;

    Document& m_document;
    QWidget* m_window;
};

} // namespace grownups
