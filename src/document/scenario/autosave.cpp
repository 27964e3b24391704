#include "document/scenario/autosave.h"

#include "io/input_error.h"
#include "io/safe_file.h"

#include <QDir>
#include <QScopeGuard>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

namespace grownups {

using namespace Qt::StringLiterals;

namespace {

constexpr int delayMs = 2000;

QDir folder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)
            + u"/recovery"_s};
}
QString lockOf(const QString& copy)
{
    return copy + u".lock"_s;
}
QString originOf(const QString& copy)
{
    return copy + u".origin"_s;
}

QVariant originValue(const QString& copy, const QString& key)
{
    return QSettings(originOf(copy), QSettings::IniFormat).value(key);
}

} // namespace

Autosave::Autosave(Document& document, DocumentFile& file, QObject* parent)
    : QObject(parent),
      m_document(document),
      m_file(file),
      m_copy(folder().filePath(QUuid::createUuid().toString(QUuid::Id128) + u".grownups"_s)),
      m_lock(lockOf(m_copy))
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(delayMs);
    connect(&m_timer, &QTimer::timeout, this, &Autosave::save);
    // Not restarted by later changes, which could put it off for ever.
    const auto schedule = [this] {
        if (!m_timer.isActive()) {
            m_timer.start();
        }
    };
    connect(&document, &Document::changed, this, [schedule](Changes changes) {
        if (changes.testAnyFlags(Change::Scenario | Change::Lesson)) {
            schedule();
        }
    });
    connect(&m_worker, &Worker::stateChanged, this, [this] {
        if (!m_worker.isBusy()) {
            Q_EMIT troubleChanged(m_worker.state() == Worker::State::Failed
                                      ? tr("Autosave failed: %1").arg(m_worker.failure())
                                      : QString());
        }
    });
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, [this, schedule](bool clean) {
        if (clean) {
            removeCopy();
            Q_EMIT troubleChanged({});
        } else {
            schedule();
        }
    });
}

Autosave::~Autosave()
{
    removeCopy();
}

void Autosave::stop()
{
    m_document.disconnect(this);
    m_document.undoStack().disconnect(this);
    m_timer.stop();
}

std::vector<Autosave::Leftover> Autosave::leftovers()
{
    std::vector<Leftover> found;
    for (const QFileInfo& copy :
         folder().entryInfoList({u"*.grownups"_s}, QDir::Files, QDir::Time)) {
        QLockFile lock(lockOf(copy.filePath()));
        // What a lock says of its process is no help if it is empty or names another machine. So
        // any lock may be stale, and it is the system's own lock on the file that protects a living
        // one.
        lock.setStaleLockTime(1);
        if (lock.tryLock()) {
            found.push_back({copy.filePath(), originValue(copy.filePath(), u"path"_s).toString(),
                             copy.lastModified()});
        }
    }
    return found;
}

void Autosave::recover(const Leftover& leftover, const DocumentFile::Opened& opened)
{
    m_document.prepare(opened.results);
    m_file.adopt(opened.work, leftover.originalPath,
                 originValue(leftover.copy, u"fingerprint"_s).toByteArray());
    removeCopy();
    lock();
    if (QFile::rename(leftover.copy, m_copy)) {
        QFile::rename(originOf(leftover.copy), originOf(m_copy));
    }
}

void Autosave::discard(const Leftover& leftover)
{
    QFile::remove(leftover.copy);
    QFile::remove(originOf(leftover.copy));
}

void Autosave::lock()
{
    if (!m_lock.isLocked()) {
        folder().mkpath(u"."_s);
        m_lock.tryLock();
    }
}

void Autosave::removeCopy()
{
    ++*m_removals;
    discard({m_copy});
}

void Autosave::save()
{
    if (!m_file.isModified()) {
        return;
    }
    if (m_worker.isBusy()) {
        m_timer.start();
        return;
    }
    lock();
    m_worker.run(
        [removals = m_removals, removalsBefore = m_removals->load(), copy = m_copy,
         path = m_file.path(), fingerprint = m_file.fingerprint(), work = m_document.work(),
         &catalog = m_document.catalog()](const Progress&) {
            const QByteArray bytes = io::ScenarioFile::write(work, catalog);
            const auto dropIfRemoved = qScopeGuard([&] {
                if (*removals != removalsBefore) {
                    discard({copy});
                }
            });
            QSettings origin(originOf(copy), QSettings::IniFormat);
            origin.setValue(u"path"_s, path);
            origin.setValue(u"fingerprint"_s, fingerprint);
            origin.sync();
            io::SafeFile::write(copy, bytes);
            if (origin.status() != QSettings::NoError) {
                throw io::InputError(tr("%1 could not be written.").arg(origin.fileName()));
            }
            return true;
        },
        [](bool) {});
}

} // namespace grownups
