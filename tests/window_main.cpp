#include "app/offscreen.h"
#include "support/suite.h"
#include "views/theme/theme.h"

#include <QApplication>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

int main(int argc, char* argv[])
{
    if (qEnvironmentVariableIsEmpty("GROWNUPS_TEST_ON_SCREEN")) {
        grownups::useNoDisplay();
    }
    // Settings and autosaves stay away from the user's own. A child process shares its parent's.
    const QTemporaryDir home;
    if (qEnvironmentVariableIsEmpty("GROWNUPS_TEST_CHILD")) {
        qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
        qputenv("XDG_DATA_HOME", home.path().toUtf8());
    }
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("grownups");
#ifndef Q_OS_LINUX
    // Where those variables mean nothing, a name that is new each run does the same.
    QStandardPaths::setTestModeEnabled(true);
    QApplication::setApplicationName(qEnvironmentVariable("XDG_DATA_HOME").section('/', -1));
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope,
                       qEnvironmentVariable("XDG_CONFIG_HOME"));
#endif
    grownups::applyTheme();
    return grownups::test::runSuites(QCoreApplication::arguments());
}
