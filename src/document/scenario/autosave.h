#pragma once

#include "document/scenario/document_file.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

namespace grownups {

/// Keeps a copy of unsaved work. Each window has its own, and locks it for as long as it runs, so
/// a copy without a living lock is what a crash has left.
class Autosave : public QObject
{
    Q_OBJECT

public:
    struct Leftover {
        QString copy;
        QString originalPath; ///< Empty for untitled work.
        QDateTime saved;
    };

    Autosave(Document& document, DocumentFile& file, QObject* parent = nullptr);
    /// An orderly end removes the copy.
    ~Autosave() override;

    /// The newest first.
    static std::vector<Leftover> leftovers();
    /// Throws InputError. The leftover goes only once this window has a copy of its own.
    void recover(const Leftover& leftover);
    static void discard(const Leftover& leftover);

Q_SIGNALS:
    /// Empty when it works again.
    void troubleChanged(const QString& message);

private:
    bool save();

    Document& m_document;
    DocumentFile& m_file;
    QString m_copy;
    QLockFile m_lock;
    QTimer m_timer;
};

} // namespace grownups
