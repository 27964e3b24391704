#include "io/safe_file.h"

#include "io/input_error.h"
#include "text/fill.h"

#include <QSaveFile>

namespace grownups::io {

void SafeFile::write(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    // Without the flush, commit() reports success on a full disk and leaves the file empty.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush()
        || !file.commit()) {
        throw InputError(text::fill(tr("%1 could not be written: %2."), path, file.errorString()));
    }
}

} // namespace grownups::io
