#pragma once

#include <QProcess>

namespace grownups::test {

struct Exit {
    int status = -1; ///< -1 if it did not start, or crashed.
    QString output;
    QString error;
};

/// Runs a program with no display. The project's own programs come first on its path.
Exit runProgram(const QString& program, const QStringList& arguments, const QString& folder = {});

} // namespace grownups::test
