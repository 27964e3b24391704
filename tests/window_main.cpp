#include "app/offscreen.h"
#include "support/suite.h"
#include "views/theme/theme.h"

#include <QApplication>

int main(int argc, char* argv[])
{
    if (qEnvironmentVariableIsEmpty("GROWNUPS_TEST_ON_SCREEN")) {
        grownups::useNoDisplay();
    }
    const QApplication application(argc, argv);
    grownups::applyTheme();
    return grownups::test::runSuites(QCoreApplication::arguments());
}
