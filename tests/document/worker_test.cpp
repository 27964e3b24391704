#include "document/worker.h"
#include "support/suite.h"

#include <QSemaphore>
#include <QThread>

using namespace grownups;
using namespace grownups::test;

class WorkerTest : public QObject
{
    Q_OBJECT

    static int untilStopped(const Progress& progress)
    {
        while (progress(0.5)) {
            QThread::msleep(1);
        }
        return 1;
    }

private Q_SLOTS:
    void aStaleResultIsDropped()
    {
        Worker worker;
        QList<int> delivered;
        worker.run(untilStopped, [&](int result) { delivered << result; });
        worker.run([](const Progress&) { return 2; }, [&](int result) { delivered << result; });
        QTRY_VERIFY(!worker.isBusy());
        QCoreApplication::processEvents();
        QCOMPARE(delivered, QList<int>{2});
    }

    void afterASlowJobTheNextIsNotWaitedFor()
    {
        Worker worker;
        int delivered = 0;
        const auto deliver = [&](int result) { delivered = result; };
        worker.run(
            [](const Progress&) {
                QThread::msleep(20);
                return 1;
            },
            deliver);
        QTRY_COMPARE(delivered, 1);
        worker.run([](const Progress&) { return 2; }, deliver);
        QCOMPARE(delivered, 1);
        QTRY_COMPARE(delivered, 2);
    }

    void aJobCutShortDeliversWhatItHas()
    {
        Worker worker;
        int delivered = 0;
        worker.run(untilStopped, [&](int result) { delivered = result; });
        QTRY_COMPARE(worker.share(), 0.5);
        worker.cancel();
        QTRY_COMPARE(delivered, 1);
    }

    void anExceptionBecomesAMessage()
    {
        Worker worker;
        bool delivered = false;
        worker.run([](const Progress&) { return std::vector<int>().at(3); },
                   [&](int) { delivered = true; });
        QTRY_VERIFY(worker.state() == Worker::State::Failed);
        QVERIFY(!delivered && worker.failure().contains("fault in Grownups"));
        worker.run([](const Progress&) { return 2; }, [&](int) { delivered = true; });
        QTRY_VERIFY(delivered && worker.state() == Worker::State::Idle);
    }

    void nothingWaitsForAJobThatIsGivenUp()
    {
        const auto mayEnd = std::make_shared<QSemaphore>();
        {
            Worker worker;
            worker.run([mayEnd](const Progress&) { return mayEnd->tryAcquire(1, 60'000); },
                       [](bool) { QFAIL("It was delivered"); });
        }
        // Had the worker waited for its job, nobody would be left to take this.
        mayEnd->release();
        QTRY_COMPARE(mayEnd->available(), 0);
    }
};

const bool addedWorkerTest = addSuite<WorkerTest>();
#include "worker_test.moc"
