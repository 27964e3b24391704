#include "document/worker.h"
#include "groups.h"
#include "resident_memory.h"
#include "stage.h"
#include "support/random_use.h"

#include <QPixmapCache>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace grownups::bench {

namespace {

/// What is allocated, where the C library tells; freed memory can stay resident.
double megabytesInUse()
{
#ifdef __GLIBC__
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
#else
    return residentMegabytes();
#endif
}

} // namespace

void benchEndurance(const Catalog& catalog)
{
    Stage stage(catalog, GameId::NetHack500);
    Document& document = stage.document();
    Random random(1);
    const auto use = [&](int times) {
        for (int round = 0; round < times; ++round) {
            test::useAtRandom(document, random);
            Stage::paintFrame();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
    };
    // Hidden pages hold what they last showed, so each is shown the same fresh scenario.
    const auto settled = [&] {
        document.replace(io::Stored::fresh(catalog, GameId::NetHack500));
        stage.visitEveryTab();
        QPixmapCache::clear();
        return megabytesInUse();
    };
    // Pages are made, and fonts are loaded, on first use.
    use(2000);
    const double before = settled();
    use(10'000);
    const double withHistory = megabytesInUse();
    const double after = settled();
    report("heap growth over 10,000 random steps", after - before, 1,
           {withHistory - after, "freed with the scenario and its undo history"}, "MB");
}

} // namespace grownups::bench
