#include "core/in_parallel.h"
#include "support/suite.h"

#include <QTest>

using namespace grownups;
using namespace grownups::test;

class InParallelTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aFailureStopsTheOtherThreads()
    {
        // Left to go on, the others would do all the rest.
        constexpr int count = 5000;
        std::atomic<int> done = 0;
        const auto work = [&](std::size_t place, const Progress& /*progress*/) {
            if (place == 0) {
                throw std::bad_alloc();
            }
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
            return ++done;
        };
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, inParallel<int>(count, neverStop, work));
        QVERIFY(done < count - 1);
    }
};

const bool addedInParallelTest = addSuite<InParallelTest>();
#include "in_parallel_test.moc"
