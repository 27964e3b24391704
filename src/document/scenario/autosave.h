#pragma once

#include "document/scenario/document_file.h"
#include "document/worker.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

#include <atomic>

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
    /// Opens what was read from a leftover, which then becomes this window's own copy.
    void recover(const Leftover& leftover, const DocumentFile::Opened& opened);
    static void discard(const Leftover& leftover);

    /// Saves no more. A window that only exports a picture must leave no copy to recover.
    void stop();

Q_SIGNALS:
    /// Empty when it works again.
    void troubleChanged(const QString& message);

private:
    void save();
    void lock();
    void removeCopy();

    Document& m_document;
    DocumentFile& m_file;
    QString m_copy;
    QLockFile m_lock;
    QTimer m_timer;
    /// Counted, so that a save that is under way does not bring back a copy removed since it began.
    std::shared_ptr<std::atomic<int>> m_removals = std::make_shared<std::atomic<int>>(0);
    Worker m_worker{this};
};

} // namespace grownups
