#include "support/suite.h"

#include "text/translations.h"

namespace grownups::test {
namespace {

std::vector<SuiteFactory>& factories()
{
    static std::vector<SuiteFactory> all;
    return all;
}

} // namespace

bool addSuite(const SuiteFactory& factory) noexcept
{
    factories().push_back(factory);
    return true;
}

int runSuites(QStringList arguments)
{
    text::installTranslations();
    const QString wanted = arguments.value(1).endsWith("Test") ? arguments.takeAt(1) : QString();
    int ran = 0;
    int failures = 0;
    for (const SuiteFactory& factory : factories()) {
        const std::unique_ptr<QObject> suite = factory();
        if (wanted.isEmpty() || wanted == suite->metaObject()->className()) {
            ++ran;
            failures += QTest::qExec(suite.get(), arguments);
        }
    }
    return ran > 0 && failures == 0 ? 0 : 1;
}

} // namespace grownups::test
