#include "baselines.h"

#include "stage.h"

#include <QBoxLayout>
#include <QChartView>
#include <QLineSeries>
#include <QPushButton>
#include <QSlider>
#include <QSortFilterProxyModel>
#include <QStandardItemModel>
#include <QTabBar>
#include <QTabWidget>
#include <QTableView>
#include <QTest>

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

void raiseLine(QLineSeries& line, int height)
{
    QList<QPointF> points;
    for (int x = 0; x < 100; ++x) {
        points << QPoint(x, x + height);
    }
    line.replace(points);
}

QLineSeries* addLineChart(QLayout& layout)
{
    auto* view = new QChartView;
    view->setRenderHint(QPainter::Antialiasing);
    auto* line = new QLineSeries;
    line->replace({{0, 0}, {100, 200}});
    view->chart()->addSeries(line);
    view->chart()->createDefaultAxes();
    layout.addWidget(view);
    raiseLine(*line, 0);
    return line;
}

class PlainTree final : public QWidget
{
public:
    explicit PlainTree(std::vector<PlainNode> nodes) : m_nodes(std::move(nodes)) {}

    void display(int figure)
    {
        m_figure = figure;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(palette().text(), 2));
        for (const PlainNode& node : m_nodes) {
            QPainterPath branch(node.above);
            branch.quadTo({node.place.x(), node.above.y()}, node.place);
            painter.drawPath(branch);
            if (node.isTip) {
                const QRectF box(node.place - QPointF(10, 10), QSizeF(20, 20));
                painter.drawRoundedRect(box, 4, 4);
                painter.drawText(box, Qt::AlignCenter, QString::number(m_figure % 100));
            }
        }
    }

private:
    std::vector<PlainNode> m_nodes;
    int m_figure = 0;
};

} // namespace

Baseline plainCharts()
{
    QWidget window;
    auto* layout = new QVBoxLayout(&window);
    auto* slider = new QSlider(Qt::Horizontal);
    layout->addWidget(slider);
    for (int chart = 0; chart < 2; ++chart) {
        QLineSeries* line = addLineChart(*layout);
        QObject::connect(slider, &QSlider::valueChanged, line,
                         [line](int value) { raiseLine(*line, value); });
    }
    return {frameTime(window, [&](int round) { slider->setValue(1 + round % 99); }),
            "two plain charts"};
}

Baseline plainPages()
{
    constexpr int pages = 5;
    QTabWidget window;
    for (int index = 0; index < pages; ++index) {
        auto* page = new QWidget;
        auto* layout = new QVBoxLayout(page);
        addLineChart(*layout);
        addLineChart(*layout);
        window.addTab(page, QString::number(index));
    }
    QTabBar* tabs = window.tabBar();
    return {frameTime(window,
                      [tabs](int round) {
                          QTest::mouseClick(tabs, Qt::LeftButton, {},
                                            tabs->tabRect((round + 1) % pages).center());
                      }),
            "pages of two plain charts"};
}

Baseline plainColonyTurn(const std::vector<PlainNode>& tree, QSize size, int gremlins)
{
    QWidget window;
    auto* layout = new QVBoxLayout(&window);
    auto* button = new QPushButton;
    auto* picture = new PlainTree(tree);
    picture->setFixedSize(size);
    layout->addWidget(button);
    layout->addWidget(picture);
    QLineSeries* line = addLineChart(*layout);
    Random random(1);
    QObject::connect(button, &QPushButton::clicked, picture, [&] {
        int sum = 0;
        for (int gremlin = 0; gremlin < gremlins; ++gremlin) {
            sum += random.roll(3);
        }
        picture->display(sum);
        raiseLine(*line, sum % 100);
    });
    return {frameTime(window, [button](int) { QTest::mouseClick(button, Qt::LeftButton); }),
            "the same tree drawn plainly, and a chart"};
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
