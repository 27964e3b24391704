#include "io/safe_file.h"

#include "io/input_error.h"
#include "io/limits.h"
#include "text/fill.h"

#include <QFile>
#include <QSaveFile>

namespace grownups::io {

namespace {

QByteArray contentsOf(QFile& file, bool isOpen, const QString& name)
{
    // A pipe has no size to check beforehand.
    const qint64 most = file.size() > 0 ? file.size() : largestInput + 1;
    QByteArray bytes = isOpen && file.size() <= largestInput ? file.read(most) : QByteArray();
    if (file.error() != QFile::NoError) {
        throw InputError(
            text::fill(SafeFile::tr("%1 could not be read: %2."), name, file.errorString()));
    }
    if (std::max<qint64>(file.size(), bytes.size()) > largestInput) {
        throw InputError(
            text::fill(SafeFile::tr("%1 is larger than 16 MB, which is the limit."), name));
    }
    return bytes;
}

} // namespace

void SafeFile::write(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    // Without the flush, commit() reports success on a full disk and leaves the file empty.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush()
        || !file.commit()) {
        throw InputError(text::fill(tr("%1 could not be written: %2."), path, file.errorString()));
    }
}

QByteArray SafeFile::read(const QString& path)
{
    QFile file(path);
    return contentsOf(file, file.open(QIODevice::ReadOnly), path);
}

QByteArray SafeFile::readStandardInput()
{
    QFile file;
    return contentsOf(file, file.open(stdin, QIODevice::ReadOnly), tr("Standard input"));
}

} // namespace grownups::io
