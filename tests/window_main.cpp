#include "app/offscreen.h"
#include "support/suite.h"
#include "views/theme/theme.h"

#include <QApplication>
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
    grownups::applyTheme();
    return grownups::test::runSuites(QCoreApplication::arguments());
}
