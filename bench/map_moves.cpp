#include "map_moves.h"

#include "baselines.h"
#include "text/fill.h"
#include "views/growth/map/map_view.h"

#include <QListWidget>
#include <QScrollBar>
#include <QTest>
#include <QWheelEvent>

namespace grownups::bench {

namespace {

double scrollingTime(QAbstractScrollArea& area, const std::function<void()>& finish)
{
    constexpr int turns = 200;
    int scrolls = 0;
    const Timing timing = measure(turns, [&](int round) {
        const int before = area.verticalScrollBar()->value();
        // Three notches at once bring in most of a new screen.
        QWheelEvent wheel({9, 40}, {}, {}, {0, round < turns / 2 ? -360 : 360}, {}, {},
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(area.viewport(), &wheel);
        finish();
        scrolls += area.verticalScrollBar()->value() != before ? 1 : 0;
    });
    if (scrolls < turns * 9 / 10) {
        qFatal("Only %d turns of the wheel scrolled", scrolls);
    }
    return timing.p95;
}

} // namespace

void reportTileDrag(const QString& what, Stage& stage, SpeciesId species, double goal)
{
    constexpr int moves = 300;
    constexpr int reach = 15;
    stage.finishFrame();
    const auto* map = stage.find<MapView>("map");
    const QPoint start = map->tileOf(species).center().toPoint();
    const double step = map->mapLayout().levelWidth();
    const auto baseLevel = [&] { return stage.document().results().game()[species].baseLevel; };
    int changes = 0;
    QTest::mousePress(map->viewport(), Qt::LeftButton, {}, start);
    const Timing timing = stage.measureFrames(moves, [&](int round) {
        const int before = baseLevel();
        QTest::mouseMove(
            map->viewport(),
            start
                + QPoint(qRound(step * (reach - std::abs((round + 1) % (2 * reach) - reach))), 0));
        changes += baseLevel() != before ? 1 : 0;
    });
    QTest::mouseRelease(map->viewport(), Qt::LeftButton, {}, start);
    if (changes < moves * 9 / 10) {
        qFatal("Only %d moves of a tile changed its base level", changes);
    }
    report(what, timing.p95, goal, plainCharts());
}

void reportMapScrolling(const QString& what, Stage& stage)
{
    stage.finishFrame();
    auto* map = stage.find<MapView>("map");
    map->verticalScrollBar()->setValue(0);
    const double figure = scrollingTime(*map, [&] { stage.finishFrame(); });

    QListWidget list;
    list.setUniformItemSizes(true);
    for (const GrowthMap::Row& row : map->map()->rows) {
        QStringList forms;
        for (const FamilyLine::Form& form : row.line.forms) {
            forms << QString("%1 %2")
                         .arg(text::toText(map->map()->game()[form.species].name))
                         .arg(form.level);
        }
        list.addItem(forms.join(" › "));
    }
    Stage::show(list, map->size());
    report(what, figure, 16,
           {scrollingTime(list, Stage::paintFrame), "a stock list of the same families, as words"});
}

} // namespace grownups::bench
