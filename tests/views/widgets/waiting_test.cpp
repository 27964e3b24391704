#include "support/errors.h"
#include "support/hard_cases.h"
#include "support/suite.h"
#include "views/widgets/waiting.h"

#include <QApplication>
#include <QProgressDialog>
#include <QPushButton>
#include <QSemaphore>
#include <QTest>

using namespace grownups;
using namespace grownups::test;

class WaitingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void whatAJobThrowsReachesItsCommand()
    {
        QCOMPARE(errorOf([] {
                     awaitJob(nullptr, Cancelling::Allowed, [](const Progress&) -> int {
                         throw io::InputError("The disk is full.");
                     });
                 }),
                 "The disk is full.");
    }

    void cancelEndsTheWaitAndTheJob()
    {
        QTimer user;
        user.callOnTimeout([] {
            if (const auto* dialog =
                    qobject_cast<QProgressDialog*>(QApplication::activeModalWidget())) {
                dialog->findChild<QPushButton*>()->click();
            }
        });
        user.start(20);
        const auto ended = std::make_shared<QSemaphore>();
        const auto endless = [ended](const Progress& progress) {
            while (progress(0)) {
                QThread::msleep(1);
            }
            ended->release();
            return 0;
        };
        QVERIFY_THROWS_EXCEPTION(WorkCancelled, awaitJob(nullptr, Cancelling::Allowed, endless));
        QVERIFY(ended->tryAcquire(1, 60'000));
    }

    void importingAndReplayingStopWhenAsked()
    {
        const auto stop = [](double) { return false; };
        const Document document(catalog());
        QVERIFY_THROWS_EXCEPTION(
            WorkCancelled, io::BestiaryFile::read(chainOfSpecies(3), gameOf(nethack500), {}, stop));
        QVERIFY_THROWS_EXCEPTION(WorkCancelled, evaluate(catalog(), document.scenario(),
                                                         document.view(), nullptr, stop));
    }
};

const bool addedWaitingTest = addSuite<WaitingTest>();
#include "waiting_test.moc"
