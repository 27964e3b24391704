#include "support/programs.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace grownups::test {

Exit runProgram(const QString& program, const QStringList& arguments, const QString& folder)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    const QString built = QCoreApplication::applicationDirPath();
    environment.insert("PATH", built + QDir::listSeparator() + environment.value("PATH"));
    const QString own = QStandardPaths::findExecutable(program, {built});

    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.start(own.isEmpty() ? program : own, arguments);
    if (!process.waitForFinished(120'000) || process.exitStatus() != QProcess::NormalExit) {
        return {.error = program + ": " + process.errorString()};
    }
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

bool isMissing(const QString& program)
{
    return QStandardPaths::findExecutable(program).isEmpty();
}

} // namespace grownups::test
