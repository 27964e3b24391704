#include "groups.h"
#include "heap.h"
#include "stage.h"
#include "support/games.h"
#include "support/random_use.h"

#include <QJsonDocument>

namespace grownups::bench {

void benchEndurance(const GameCatalog& catalog)
{
    Stage stage(catalog, test::nethack500);
    Document& document = stage.document();
    Random random(1);
    const auto use = [&](int times) {
        for (int round = 0; round < times; ++round) {
            test::useAtRandom(document, random);
            // Views follow every step, but painting each would take most of the benchmark's time.
            if (round % 5 == 0) {
                Stage::paintFrame();
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            }
        }
    };
    // Only an undo step leads back to the first scenario, so that nothing else is reset.
    const Slide first{.scenario = document.scenario(), .view = document.view()};
    double undoHistory = 0;
    const auto withoutUndoHistory = [&] {
        document.goTo({}, first);
        stage.visitEveryTab();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        const double whole = megabytesInUse();
        document.undoStack().clear();
        undoHistory = whole - megabytesInUse();
        return whole - undoHistory;
    };
    // Pages are made, and fonts are loaded, on first use.
    use(2000);
    const double before = withoutUndoHistory();
    use(10'000);
    constexpr int undoSteps = 1000;
    while (document.undoStack().index() < undoSteps) {
        use(1);
    }
    const qint64 lastScenario = QJsonDocument(io::ScenarioFile::toJson(document.work(), catalog))
                                    .toJson(QJsonDocument::Compact)
                                    .size();
    report("heap after 10,000 random steps, less undo", withoutUndoHistory(), 1.1 * before,
           {before, "before them"}, "MB");
    report("its last 1,000 undo steps", undoHistory, 10,
           {megabytesOf(undoSteps * lastScenario), "the last scenario as JSON, for each step"},
           "MB");
}

} // namespace grownups::bench
