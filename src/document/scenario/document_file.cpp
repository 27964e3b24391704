#include "document/scenario/document_file.h"

#include "io/input_error.h"
#include "io/limits.h"
#include "io/safe_file.h"
#include "io/scenario/share_code.h"
#include "io/text_decoding.h"
#include "text/fill.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace grownups {

namespace {

QByteArray fingerprintOf(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

std::shared_ptr<const Results> resultsOf(const io::SavedWork& work, const GameCatalog& catalog,
                                         const Progress& progress)
{
    return std::make_shared<const Results>(
        evaluate(catalog, work.scenario, work.view, nullptr, progress));
}

} // namespace

void DocumentFile::startAfresh()
{
    m_path.clear();
    m_document.replace(io::SavedWork::fresh(m_document.catalog(), m_document.scenario().game));
}

DocumentFile::Opened DocumentFile::read(const QString& path, const GameCatalog& catalog,
                                        const Progress& progress)
{
    const QByteArray bytes = io::SafeFile::read(path);
    const QString text = io::withSourceInErrors(path, [&] { return io::decodeText(bytes); });
    const io::SavedWork work =
        io::withSourceInErrors(path, [&] { return io::ShareCode::readAnyFile(text, catalog); });
    return {work, resultsOf(work, catalog, progress),
            io::ShareCode::isInFile(text) ? QString() : QFileInfo(path).absoluteFilePath(),
            fingerprintOf(bytes)};
}

DocumentFile::Opened DocumentFile::readCode(const QString& text, const GameCatalog& catalog,
                                            const Progress& progress)
{
    const io::SavedWork work = io::ShareCode::read(text, catalog);
    return {work, resultsOf(work, catalog, progress)};
}

QByteArray DocumentFile::write(const QString& path, const io::SavedWork& work,
                               const GameCatalog& catalog)
{
    const QByteArray bytes = io::ScenarioFile::write(work, catalog);
    io::SafeFile::write(path, bytes);
    return fingerprintOf(bytes);
}

void DocumentFile::open(const Opened& opened)
{
    m_path = opened.path;
    m_fingerprint = opened.fingerprint;
    m_document.prepare(opened.results);
    m_document.replace(opened.work);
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

void DocumentFile::markSaved(const QString& path, const io::SavedWork& work,
                             const QByteArray& fingerprint)
{
    m_path = QFileInfo(path).absoluteFilePath();
    m_fingerprint = fingerprint;
    if (work.scenario == m_document.scenario() && work.lesson == m_document.lesson()) {
        m_document.undoStack().setClean();
    } else {
        m_document.undoStack().resetClean();
    }
}

} // namespace grownups
