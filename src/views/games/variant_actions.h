#pragma once

#include "document/document.h"

#include <QCoreApplication>
#include <QMap>

namespace grownups {

/// What the user does with variants. Those that were saved or opened are remembered, so that they
/// stand among the games in later scenarios too.
class VariantActions
{
    Q_DECLARE_TR_FUNCTIONS(VariantActions)

public:
    /// `window` is the parent of dialogs and messages.
    VariantActions(Document& document, QWidget* window) : m_document(document), m_window(window) {}

    /// The file of each variant, by its name.
    static QMap<QString, QString> remembered();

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
    static void setRemembered(const QString& name, const std::optional<QString>& path);

    Document& m_document;
    QWidget* m_window;
};

} // namespace grownups
