#include "document/scenario/autosave.h"

#include "io/input_error.h"
#include "io/safe_file.h"

#include <QDir>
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
    connect(&document, &Document::changed, this, schedule);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, [this, schedule](bool clean) {
        if (clean) {
            discard({m_copy});
        } else {
            schedule();
        }
    });
}

Autosave::~Autosave()
{
    discard({m_copy});
}

std::vector<Autosave::Leftover> Autosave::leftovers()
{
    std::vector<Leftover> found;
    for (const QFileInfo& copy :
         folder().entryInfoList({u"*.grownups"_s}, QDir::Files, QDir::Time)) {
        QLockFile lock(lockOf(copy.filePath()));
        // However old, a lock counts while its process lives.
        lock.setStaleLockTime(0);
        if (lock.tryLock()) {
            found.push_back({copy.filePath(), originValue(copy.filePath(), u"path"_s).toString(),
                             copy.lastModified()});
        }
    }
    return found;
}

void Autosave::recover(const Leftover& leftover)
{
    const QByteArray bytes = io::SafeFile::read(leftover.copy);
    m_file.adopt(
        io::withSourceInErrors(leftover.copy,
                               [&] { return io::ScenarioFile::read(bytes, m_document.catalog()); }),
        leftover.originalPath, originValue(leftover.copy, u"fingerprint"_s).toByteArray());
    if (save()) {
        discard(leftover);
    }
}

void Autosave::discard(const Leftover& leftover)
{
    QFile::remove(leftover.copy);
    QFile::remove(originOf(leftover.copy));
}

bool Autosave::save()
{
    if (!m_file.isModified()) {
        return true;
    }
    try {
        folder().mkpath(u"."_s);
        if (!m_lock.isLocked()) {
            m_lock.tryLock();
        }
        QSettings origin(originOf(m_copy), QSettings::IniFormat);
        origin.setValue(u"path"_s, m_file.path());
        origin.setValue(u"fingerprint"_s, m_file.fingerprint());
        origin.sync();
        io::SafeFile::write(m_copy,
                            io::ScenarioFile::write(m_document.work(), m_document.catalog()));
        Q_EMIT troubleChanged({});
        return true;
    } catch (const io::InputError& error) {
        Q_EMIT troubleChanged(tr("Autosave failed: %1").arg(error.message()));
        return false;
    }
}

} // namespace grownups
