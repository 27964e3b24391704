#include "panning.h"

#include "text/fill.h"
#include "views/growth/graph/graph_view.h"

#include <QGraphicsSimpleTextItem>
#include <QScrollBar>
#include <QTest>

namespace grownups::bench {

namespace {

std::vector<const CardItem*> cardsIn(const QGraphicsScene& scene)
{
    std::vector<const CardItem*> cards;
    for (const QGraphicsItem* item : scene.items(Qt::AscendingOrder)) {
        if (const auto* card = dynamic_cast<const CardItem*>(item)) {
            cards.push_back(card);
        }
    }
    return cards;
}

double panningTime(QGraphicsView& view, const QPointF& around, const std::function<void()>& finish)
{
    constexpr int moves = 120;
    const auto position = [&] {
        return QPoint(view.horizontalScrollBar()->value(), view.verticalScrollBar()->value());
    };
    view.centerOn(around);
    finish();
    const QPoint centre = view.viewport()->rect().center();
    int scrolls = 0;
    QTest::mousePress(view.viewport(), Qt::LeftButton, {}, centre);
    const Timing timing = measure(moves, [&](int round) {
        const QPoint before = position();
        QTest::mouseMove(view.viewport(), centre + QPoint(24, 24) * (round % 2 == 0 ? 1 : -1));
        finish();
        scrolls += position() != before ? 1 : 0;
    });
    QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, centre);
    if (scrolls < moves * 9 / 10) {
        qFatal("Only %d moves panned the view", scrolls);
    }
    return timing.p95;
}

/// Like the product, it leaves out words and smoothing where the words could not be read.
double plainPanningTime(const GraphView& graph, const QPointF& around, const Game& game)
{
    const bool readable = graph.zoom() >= readableZoom;
    QGraphicsScene scene(graph.sceneRect());
    const CardItem* last = nullptr;
    for (const CardItem* card : cardsIn(graph.graph())) {
        const QRectF box = card->sceneBoundingRect();
        if (last != nullptr && last->parentItem() == card->parentItem()) {
            scene.addLine({last->sceneBoundingRect().center(), box.center()})->setZValue(-1);
        }
        scene.addRect(box, QPen(), Qt::white);
        if (readable) {
            scene.addSimpleText(text::toText(game[card->species()].name) + u'\n' + card->detail())
                ->setPos(box.topLeft());
        }
        last = card;
    }
    QGraphicsView view(&scene);
    view.setRenderHint(QPainter::Antialiasing, readable);
    view.setInteractive(false);
    view.setDragMode(QGraphicsView::ScrollHandDrag);
    view.setTransform(graph.transform());
    Stage::show(view, graph.size());
    return panningTime(view, around, Stage::paintFrame);
}

} // namespace

void reportPanning(const QString& what, Stage& stage)
{
    auto* graph = stage.find<GraphView>("graph");
    // The middle of the scene itself may be empty.
    const std::vector<const CardItem*> cards = cardsIn(graph->graph());
    const QPointF middle = graph->sceneRect().center();
    const CardItem* nearest = std::ranges::min(cards, {}, [&](const CardItem* card) {
        return QLineF(card->sceneBoundingRect().center(), middle).length();
    });
    const QPointF around = nearest->sceneBoundingRect().center();
    const double figure = panningTime(*graph, around, [&] { stage.finishFrame(); });
    report(what, figure, 33,
           {plainPanningTime(*graph, around, stage.document().results().game()),
            "the same cards as plain boxes"});
}

} // namespace grownups::bench
