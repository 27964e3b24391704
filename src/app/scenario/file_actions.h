#pragma once

#include "document/scenario/autosave.h"

#include <QWidget>

class QMenu;

namespace grownups {

/// What the File menu does: every way in and out of a window, with its questions and messages.
class FileActions : public QObject
{
    Q_OBJECT

public:
    FileActions(Document& document, QWidget* window);

    DocumentFile& file() { return m_file; }
    Autosave& autosave() { return m_autosave; }

    void startAfresh();
    void askToOpen();
    void askToOpenSource();
    /// A scenario, a variant, a bestiary or a source tree, by what is in it.
    void open(const QString& path);
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    /// Asks about unsaved work. False if the user wants to keep working on it.
    bool mayDiscard();
    void offerRecovery();
    void fillRecentMenu(QMenu& menu);

    void askToImport();
    enum class Rows : std::uint8_t { All, Edited };
    void exportSpecies(Rows rows);
    void copyCode();
    /// A code, or the game's messages. Questions are asked over `window`, by default the main one.
    void paste(const QString& text, QWidget* window = nullptr);
    static bool canPaste(const QString& text);

    void showTitle();

Q_SIGNALS:
    void noticed(const QString& message);

private:
    void noteRecent();
    DocumentFile::Opened read(const QString& path);

    Document& m_document;
    QWidget* m_window;
    DocumentFile m_file;
    Autosave m_autosave;
};

} // namespace grownups
