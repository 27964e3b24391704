#include "document/forecast/forecast_values.h"
#include "document/scenario/user_actions.h"
#include "document/tables/table_values.h"
#include "support/hard_cases.h"
#include "support/suite.h"
#include "support/window.h"
#include "views/widgets/work_notice.h"

#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QTableView>
#include <QTest>

using namespace grownups;
using namespace grownups::test;

class WorkNoticeTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aJobThatThrowsIsAMessageWhereItsResultWouldBe()
    {
        bool broken = true;
        Derived<bool, int> value(
            DerivedValue::Cost::MayBeSlow, [&] { return broken; },
            [](bool fails, const Progress&) {
                return fails ? throw std::out_of_range("no such species") : 1;
            },
            nullptr);
        QWidget view;
        coverWhileOutdated(value, &view);
        view.show();
        QTRY_VERIFY(value.worker().state() == Worker::State::Failed);
        const auto* status = view.findChild<QLabel*>("workStatus");
        QVERIFY(status->isVisible() && status->text().contains("no such species"));
        broken = false;
        value.invalidate();
        value.refresh();
        QTRY_VERIFY(!status->isVisible());
    }

    void aSlowForecastLeavesTheWindowFreeAndCanBeCancelled()
    {
        Window window(hackEm);
        window.waitsForWork = false;
        askTheSlowestForecast(window.document);
        window.chooseTab("pageTabs", "Body");
        window.chooseTab("pageTabs", "Forecast");
        QTRY_VERIFY(window.shows("cancel"));
        window.click("cancel");
        QTRY_VERIFY(window.shows("retry"));
        QCOMPARE(window.label("answer"), "Cancelled before it was worked out.");
        window.find<QPushButton>("retry")->setFocus();
        window.document.undoStack().undo();
        window.settle();
        QTRY_VERIFY(!window.shows("retry") && window.label("answer").contains("kills"));
        QVERIFY(window.find<QWidget>("killsChart")->isAncestorOf(window.window.focusWidget()));
    }

    void aRowOfAnotherGamesTableCannotBeChosen()
    {
        Window window(hackEm);
        importSpecies(window.document, chainOfSpecies(1500));
        UserActions(window.document).switchGame(nethack343);
        window.chooseTab("pageTabs", "Tables");
        auto* table = window.find<QTableView>("report");
        window.waitsForWork = false;
        window.document.undoStack().undo();
        const SpeciesId before = window.results().inspected;
        QVERIFY(!window.document.tables().species.isCurrent());
        QTest::keyClick(table, Qt::Key_End, Qt::ControlModifier);
        QTest::keyClick(table, Qt::Key_PageDown);
        QVERIFY(window.results().inspected == before);
        finishWork(window.document);
        QTest::keyClick(table, Qt::Key_Down);
        QVERIFY(window.results().inspected != before);
    }

    void theWordsBesideASlowResultAreNotLeftStanding()
    {
        Window window(hackEm);
        window.chooseTab("pageTabs", "Forecast");
        window.chooseTab("howLongView", "Simulate it");
        QVERIFY(!window.label("sampleStatus").isEmpty());
        window.waitsForWork = false;
        askTheSlowestForecast(window.document);
        QTRY_VERIFY(window.shows("cancel"));
        QCOMPARE(window.label("sampleStatus"), "");
    }
};

const bool addedWorkNoticeTest = addSuite<WorkNoticeTest>();
#include "work_notice_test.moc"
