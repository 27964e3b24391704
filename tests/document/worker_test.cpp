#include "document/worker.h"
#include "support/suite.h"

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

    void aJobCutShortDeliversWhatItHas()
    {
        Worker worker;
        int delivered = 0;
        worker.run(untilStopped, [&](int result) { delivered = result; });
        QTRY_COMPARE(worker.share(), 0.5);
        worker.cutShort();
        QTRY_COMPARE(delivered, 1);
    }
};

const bool addedWorkerTest = addSuite<WorkerTest>();
#include "worker_test.moc"
