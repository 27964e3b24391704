#include "baselines.h"

#include "stage.h"

#include <QBoxLayout>
#include <QChartView>
#include <QGraphicsSimpleTextItem>
#include <QLineSeries>
#include <QScrollBar>
#include <QSlider>
#include <QSortFilterProxyModel>
#include <QStandardItemModel>
#include <QTableView>

namespace grownups::bench {

namespace {

double frameTime(QWidget& window, const std::function<void(int)>& change)
{
    Stage::show(window);
    return measure(120,
                   [&](int round) {
                       change(round);
                       Stage::paintFrame();
                   })
        .p95;
}

double tableTime(const std::function<void(QSortFilterProxyModel&, int)>& change)
{
    QStandardItemModel model(841, 13);
    Random random(1);
    for (int row = 0; row < model.rowCount(); ++row) {
        for (int column = 0; column < model.columnCount(); ++column) {
            model.setData(model.index(row, column), QString::number(random.roll(9999)));
        }
    }
    QSortFilterProxyModel proxy;
    proxy.setSourceModel(&model);
    QTableView table;
    table.setModel(&proxy);
    return frameTime(table, [&](int round) { change(proxy, round); });
}

} // namespace

Baseline plainCharts()
{
    QWidget window;
    auto* layout = new QVBoxLayout(&window);
    auto* slider = new QSlider(Qt::Horizontal);
    layout->addWidget(slider);
    for (int chart = 0; chart < 2; ++chart) {
        auto* view = new QChartView;
        view->setRenderHint(QPainter::Antialiasing);
        auto* line = new QLineSeries;
        line->replace({{0, 0}, {100, 200}});
        view->chart()->addSeries(line);
        view->chart()->createDefaultAxes();
        layout->addWidget(view);
        QObject::connect(slider, &QSlider::valueChanged, line, [line](int value) {
            QList<QPointF> points;
            for (int x = 0; x < 100; ++x) {
                points << QPoint(x, x + value);
            }
            line->replace(points);
        });
    }
    return {frameTime(window, [&](int round) { slider->setValue(1 + round % 99); }),
            "two plain charts"};
}

Baseline plainGraph(int boxes, bool fitted)
{
    QGraphicsScene scene;
    for (int box = 0; box < boxes; ++box) {
        const QPoint place(box % 20 * 180, box / 20 * 70);
        scene.addRect({place, QSizeF(150, 50)});
        scene.addSimpleText(QString("beast %1").arg(box))->setPos(place);
    }
    QGraphicsView view(&scene);
    view.setRenderHint(QPainter::Antialiasing);
    Stage::show(view);
    if (fitted) {
        view.fitInView(scene.sceneRect(), Qt::KeepAspectRatio);
    }
    return {frameTime(view,
                      [&](int round) {
                          view.verticalScrollBar()->setValue(round * 40);
                          view.viewport()->update();
                      }),
            "as many plain boxes"};
}

Baseline plainSorting()
{
    return {tableTime([](QSortFilterProxyModel& proxy, int round) { proxy.sort(round % 5); }),
            "a plain table"};
}

Baseline plainFiltering()
{
    return {tableTime([](QSortFilterProxyModel& proxy, int round) {
                proxy.setFilterFixedString(round % 2 == 0 ? "1" : "");
            }),
            "a plain table"};
}

} // namespace grownups::bench
