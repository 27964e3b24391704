#include "document/worker.h"
#include "groups.h"
#include "resident_memory.h"
#include "stage.h"
#include "support/games.h"
#include "support/random_use.h"

#include <QTextStream>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace grownups::bench {

namespace {

/// What is allocated, where the C library tells; freed memory can stay resident.
double megabytesInUse()
{
#if defined(__GLIBC__) && __GLIBC_MINOR__ >= 33
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
#else
    return residentMegabytes();
#endif
}

} // namespace

void benchEndurance(const GameCatalog& catalog)
{
    Stage stage(catalog, test::nethack500);
    Document& document = stage.document();
    Random random(1);
    const auto use = [&](int times) {
        for (int round = 0; round < times; ++round) {
            test::useAtRandom(document, random);
            Stage::paintFrame();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
    };
    // Only an undo step leads back to the first scenario, so that nothing else is reset.
    const Slide first{.scenario = document.scenario(), .view = document.view()};
    double undoHistory = 0;
    const auto withoutUndoHistory = [&] {
        document.goTo({}, first);
        stage.visitEveryTab();
        const double whole = megabytesInUse();
        document.undoStack().clear();
        undoHistory = whole - megabytesInUse();
        return whole - undoHistory;
    };
    // Pages are made, and fonts are loaded, on first use.
    use(2000);
    const double before = withoutUndoHistory();
    use(10'000);
    report("heap after 10,000 random steps, less undo", withoutUndoHistory(), 1.1 * before,
           {before, "before them"}, "MB");
    QTextStream(stdout) << QString("  The undo history held %1 MB.\n").arg(undoHistory, 0, 'f', 1);
}

} // namespace grownups::bench
