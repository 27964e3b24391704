#include "document/derived.h"
#include "document/worker.h"
#include "support/every_tab.h"
#include "support/random_use.h"
#include "support/suite.h"
#include "support/window.h"
#include "views/lessons/presenting/class_screen.h"

#include <QRegularExpression>
#include <QTest>

#include <set>

using namespace grownups;
using namespace grownups::test;

class RandomUseTest : public QObject
{
    Q_OBJECT

    /// Presents each kind of view in the state that the document is in, with keys pressed at
    /// random.
    static void present(const Document& document, Random& random)
    {
        Slides slides;
        for (const ExhibitId exhibit : allOf<ExhibitId>()) {
            Slide slide =
                exhibitOf(ExhibitId::Family).slideOf(document.scenario(), document.view());
            slide.exhibit = exhibit;
            slide.caption = "{mean} kills";
            slide.controls = {};
            for (const Control control : allOf<Control>()) {
                if (exhibitOf(exhibit).suits(control) && random.roll(3) == 1) {
                    slide.controls.set(control, true);
                }
            }
            slides.push_back(slide);
        }
        Presenter presenter({slides}, 0, catalog());
        Presentation& presentation = presenter.presentation();
        for (int place = 0; place < std::ssize(slides); ++place) {
            presentation.goTo(place);
            QTest::keyClick(&presenter.classScreen(),
                            static_cast<Qt::Key>(Qt::Key_0 + random.roll(6)));
            letCatchUp(presentation.live()->document(), random);
            QTest::keyClick(&presenter.classScreen(), Qt::Key_D);
            QCOMPARE(presentation.place(), place);
        }
    }

    /// Half the time the next action comes while jobs are still under way.
    static void letCatchUp(const Document& document, Random& random)
    {
        if (random.roll(2) == 1) {
            std::ignore = QTest::qWaitFor([&] { return document.awaitedValue() == nullptr; }, 300);
        }
        QCoreApplication::processEvents();
        for (const Worker* worker : document.findChildren<Worker*>()) {
            QVERIFY2(worker->state() != Worker::State::Failed, qPrintable(worker->failure()));
        }
    }

private Q_SLOTS:
    void nothingWarnsFailsOrEditsTheScenarioUnasked()
    {
        // The one warning let through is the offscreen platform's, for any window with a minimum
        // size.
        QTest::failOnWarning(
            QRegularExpression("^(?!This plugin does not support propagateSizeHints)"));
        Window window;
        Document unseen(catalog());
        Random forWindow(11);
        Random forUnseen(11);
        Random timing(12);
        std::set<GameId> games;
        bool imported = false;
        for (int step = 1; step <= 400; ++step) {
            useAtRandom(window.document, forWindow);
            useAtRandom(unseen, forUnseen);
            letCatchUp(window.document, timing);
            if (step % 100 == 0) {
                forEveryTab(window.document, [&] { letCatchUp(window.document, timing); });
                forEveryTab(unseen, [] {});
            }
            if (step % 200 == 0) {
                present(window.document, timing);
            }
            QVERIFY(window.document.scenario() == unseen.scenario());
            QVERIFY(window.document.view() == unseen.view());
            games.insert(unseen.scenario().game);
            imported |= unseen.results().game().bestiary.named("sp0").has_value();
        }
        QVERIFY(imported && games.size() > 3);
    }
};

const bool addedRandomUseTest = addSuite<RandomUseTest>();
#include "random_use_test.moc"
