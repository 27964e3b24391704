#pragma once

#include <QCoreApplication>

namespace grownups::io {

class SafeFile
{
    Q_DECLARE_TR_FUNCTIONS(SafeFile)

public:
    /// Throws InputError, and without reading it for a file past the limit.
    static QByteArray read(const QString& path);
    static QByteArray readStandardInput();
    /// Writes all of it, or throws InputError and leaves the old file as it was.
    static void write(const QString& path, const QByteArray& bytes);
};

} // namespace grownups::io
