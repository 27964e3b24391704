#include "document/forecast/forecast_values.h"
#include "document/gremlins/gremlin_values.h"
#include "document/growth/growth_values.h"
#include "document/scenario/user_actions.h"
#include "document/tables/table_values.h"
#include "support/hard_cases.h"
#include "support/suite.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QTest>

using namespace grownups;
using namespace grownups::test;

class DerivedTest : public QObject
{
    Q_OBJECT

    using Cost = DerivedValue::Cost;

private Q_SLOTS:
    void isWorkedOutOnlyWhenWantedAndOnlyForNewInputs()
    {
        int input = 3;
        int computed = 0;
        Derived<int, int> square(
            Cost::WithinAFrame, [&] { return input; },
            [&](int value, const Progress&) {
                ++computed;
                return value * value;
            },
            nullptr);
        const auto change = [&](int value) {
            input = value;
            square.invalidate();
            square.refresh();
        };
        change(4);
        QCOMPARE(computed, 0);
        QCOMPARE(*square.current(), 16);
        square.startWatching();
        change(4);
        QCOMPARE(computed, 1);
        change(5);
        QCOMPARE(computed, 2);
        square.stopWatching();
        change(6);
        QCOMPARE(computed, 2);
        QCOMPARE(*square.current(), 36);
    }

    void neverGivesTheResultOfOlderInputs()
    {
        int input = 1;
        const auto gate = std::make_shared<QSemaphore>(1);
        Derived<int, int> slow(
            Cost::MayBeSlow, [&] { return input; },
            [gate](int value, const Progress&) {
                gate->acquire();
                return value;
            },
            nullptr);
        QTRY_VERIFY(slow.current());
        for (input = 2; input < 4; ++input) {
            slow.invalidate();
            QVERIFY(!slow.current());
        }
        input = 3;
        gate->release(2);
        QTRY_VERIFY(slow.current());
        QCOMPARE(*slow.current(), 3);
    }

    void lookingElsewhereWorksNothingOutAgain()
    {
        Document document(catalog());
        auto& forecast = document.forecasts().killsToGoal;
        forecast.startWatching();
        finishWork(document);
        const auto results = document.sharedResults();
        const auto answer = forecast.current();
        QSignalSpy changes(&document, &Document::changed);
        document.updateView([](ViewState& view) {
            view.page = PageId::Body;
            view.graphZoom = 2;
        });
        QCOMPARE(changes.at(0).at(0).value<Changes>(), Change::View);
        QVERIFY(answer && forecast.current() == answer && document.sharedResults() == results);
    }

    void theSlowestJobsCanBeCancelledAndTriedAgain()
    {
        Document document(catalog(), hackEm);
        askTheSlowestForecast(document);
        document.edit("Ask", [](ScenarioEditor& editor) {
            ForecastInputs& inputs = editor.scenario().forecast;
            inputs.kills = killsRange.max;
            inputs.plan.assign(mostPlanSteps, {stepOf<event::Kill>, killsRange.max});
        });
        ForecastValues& values = document.forecasts();
        for (DerivedValue* value : std::initializer_list<DerivedValue*>{
                 &values.killsToGoal, &values.trajectory, &values.afterKills, &values.sweep,
                 &values.plans}) {
            QVERIFY(!value->isCurrent());
            value->worker().cancel();
            finishWork(document);
            QCOMPARE(value->status(), "Cancelled before it was worked out.");
            value->retry();
            QVERIFY(value->worker().isBusy());
            value->worker().abandon();
        }
    }

    void theBaseLevelOfAnAddedSpeciesCanBeSwept()
    {
        Document document(catalog());
        importSpecies(document, "name,base_level\nimpling,4\n");
        document.preview(firstInventedId);
        document.updateView([](ViewState& view) { view.sweepInput = SweepInput::BaseLevel; });
        auto& sweep = document.forecasts().sweep;
        QTRY_VERIFY_WITH_TIMEOUT(sweep.current(), 60'000);
        QCOMPARE(sweep.current()->current, 4);
        QCOMPARE(sweep.current()->points.back().value, 20);
    }

    void aSlotMayChangeTheDocumentAndStillReadWhatItHad()
    {
        Document document(catalog());
        const SpeciesId dog = idOf(gameOf(nethack500), "dog");
        const SpeciesId pony = idOf(gameOf(nethack500), "pony");
        std::optional<SpeciesId> read;
        connect(&document, &Document::changed, this, [&] {
            const Results& results = document.results();
            if (results.inspected == dog) {
                const std::weak_ptr<const Results> watch = document.sharedResults();
                document.preview(pony);
                QVERIFY(!watch.expired());
                read = results.inspected;
            }
        });
        document.preview(dog);
        QVERIFY(read == dog && document.results().inspected == pony);
    }

    void aKillSharesTheEarlierHistoryWithItsUndoStep()
    {
        Document document(catalog());
        UserActions actions(document);
        for (int kill = 0; kill < 200; ++kill) {
            actions.play(Repeat::Once);
        }
        const Scenario before = document.scenario();
        const auto played = document.sharedResults();
        actions.play(Repeat::Once);
        QCOMPARE(&document.scenario().roster[0].history[100], &before.roster[0].history[100]);
        QCOMPARE(&document.results().timeline[100], &played->timeline[100]);
    }
};

const bool addedDerivedTest = addSuite<DerivedTest>();
#include "derived_test.moc"
