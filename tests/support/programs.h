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

/// `./run test` installs the programs that tests use, where it can.
bool isMissing(const QString& program);

} // namespace grownups::test
