#pragma once

#include "document/document.h"

#include <QCoreApplication>

namespace grownups {

/// The file behind a document. Whatever fails throws InputError, and changes nothing.
class DocumentFile
{
    Q_DECLARE_TR_FUNCTIONS(DocumentFile)

public:
    explicit DocumentFile(Document& document) : m_document(document) {}

    /// A file as it was read, with its histories played.
    struct Opened {
        io::SavedWork work;
        std::shared_ptr<const Results> results;
        QString path; ///< Empty for a code, which saving must not replace with another format.
        QByteArray fingerprint;
    };

    // These can take long, and may run on any thread.
    static Opened read(const QString& path, const GameCatalog& catalog,
                       const Progress& progress = neverStop);
    static Opened readCode(const QString& text, const GameCatalog& catalog,
                           const Progress& progress);
    /// Returns the fingerprint of what it wrote.
    static QByteArray write(const QString& path, const io::SavedWork& work,
                            const GameCatalog& catalog);

    /// Empty for untitled work.
    const QString& path() const { return m_path; }
    bool isModified() const { return !m_document.undoStack().isClean(); }

    void startAfresh();
    void open(const Opened& opened);
    /// Takes work that is in no file, or newer than its file, as modified.
    void adopt(const io::SavedWork& work, const QString& path = {},
               const QByteArray& fingerprint = {});
    const QByteArray& fingerprint() const { return m_fingerprint; }

    /// Why the user should be asked before this file is overwritten; empty if there is no reason.
    QString objectionToSaving(const QString& path) const;
    /// Notes that `write` has put this work there.
    void markSaved(const QString& path, const io::SavedWork& work, const QByteArray& fingerprint);

private:
    Document& m_document;
    QString m_path;
    QByteArray m_fingerprint; ///< Of the file as it was last read or written.
};

} // namespace grownups
