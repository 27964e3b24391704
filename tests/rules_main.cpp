#include "support/suite.h"

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    return grownups::test::runSuites(QCoreApplication::arguments());
}
