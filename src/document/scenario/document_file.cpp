#include "document/scenario/document_file.h"

#include "io/input_error.h"
#include "io/limits.h"
#include "io/safe_file.h"
#include "text/fill.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace grownups {

namespace {

QByteArray fingerprintOf(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

} // namespace

void DocumentFile::startAfresh()
{
    m_path.clear();
    m_document.replace(io::SavedWork::fresh(m_document.catalog(), m_document.scenario().game));
}

void DocumentFile::open(const QString& path)
{
    const QByteArray bytes = io::SafeFile::read(path);
    const io::SavedWork work = io::withSourceInErrors(
        path, [&] { return io::ScenarioFile::read(bytes, m_document.catalog()); });
    m_path = QFileInfo(path).absoluteFilePath();
    m_fingerprint = fingerprintOf(bytes);
    m_document.replace(work);
}

void DocumentFile::adopt(const io::SavedWork& work, const QString& path,
                         const QByteArray& fingerprint)
{
    m_path = path;
    m_fingerprint = fingerprint;
    m_document.replace(work);
    m_document.undoStack().resetClean();
}

QString DocumentFile::objectionToSaving(const QString& path) const
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return {};
    }
    const QByteArray bytes = file.read(io::largestInput + 1);
    const bool isOwn = QFileInfo(path) == QFileInfo(m_path);
    if (isOwn && fingerprintOf(bytes) == m_fingerprint) {
        return {};
    }
    if (io::ScenarioFile::isFromNewerVersion(bytes)) {
        return text::fill(tr("%1 was made by a newer version of Grownups."), path);
    }
    return isOwn ? text::fill(tr("%1 has changed on disk since it was opened."), path) : QString();
}

void DocumentFile::save(const QString& path)
{
    m_document.endDrag();
    const QByteArray bytes = io::ScenarioFile::write(m_document.work(), m_document.catalog());
    io::SafeFile::write(path, bytes);
    m_path = QFileInfo(path).absoluteFilePath();
    m_fingerprint = fingerprintOf(bytes);
    m_document.undoStack().setClean();
}

} // namespace grownups
