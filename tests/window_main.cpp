#include "support/suite.h"
#include "views/theme/theme.h"

#include <QApplication>

int main(int argc, char* argv[])
{
    if (qEnvironmentVariableIsEmpty("GROWNUPS_TEST_ON_SCREEN")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application(argc, argv);
    grownups::applyTheme();
    return grownups::test::runSuites(QCoreApplication::arguments());
}
