#include "views/charts/plot_view.h"

#include "text/tool_tip.h"
#include "views/charts/plot_painting.h"
#include "views/theme/theme.h"

#include <QGraphicsLayout>
#include <QMouseEvent>
#include <QToolTip>

namespace grownups {

PlotView::PlotView(QWidget* parent) : QChartView(parent), m_series(*chart())
{
    setRenderHint(QPainter::Antialiasing);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::ClickFocus);
    setMouseTracking(true);
    setInteractive(false);
    setAcceptDrops(false);
    setContextMenuPolicy(Qt::NoContextMenu);
    // Each new plot asks for its own repaint. The scene would ask again, after the frame is
    // painted.
    setViewportUpdateMode(NoViewportUpdate);
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    chart()->legend()->hide();
    chart()->setBackgroundVisible(false);
}

void PlotView::setPlot(Plot plot)
{
    m_plot = std::move(plot);
    setMinimumHeight(std::max(1, qRound(m_plot.leastHeight * fontMetrics().height())));
    m_ringed.reset();
    if (underMouse()) {
        QToolTip::hideText();
    }
    m_series.show(m_plot);
    fit();
    viewport()->update();
}

void PlotView::paintForExport(QPainter& painter)
{
    QGraphicsView::render(&painter, QRectF({}, size()), viewport()->rect());
}

QSize PlotView::minimumSizeHint() const
{
    return QSize(14, 8) * fontMetrics().height();
}

void PlotView::drawBackground(QPainter* painter, const QRectF& rect)
{
    painter->fillRect(rect, Theme::current().card);
    paintBehindSeries(*painter, m_plot, plotMap());
    m_axes.paint(*painter);
}

void PlotView::drawForeground(QPainter* painter, const QRectF& /*rect*/)
{
    const PlotMap& map = plotMap();
    paintOverSeries(*painter, m_plot, map);
    if (m_ringed) {
        painter->setPen(QPen(Theme::current().text, 1.5));
        painter->setBrush(Qt::NoBrush);
        painter->drawEllipse(map.place(*m_ringed), 6, 6);
    }
}

bool PlotView::viewportEvent(QEvent* event)
{
    // The tip follows the pointer. The scene, which has none of its own, would hide it.
    return event->type() == QEvent::ToolTip || QChartView::viewportEvent(event);
}

void PlotView::resizeEvent(QResizeEvent* event)
{
    QChartView::resizeEvent(event);
    fit();
}

void PlotView::mouseMoveEvent(QMouseEvent* event)
{
    const std::optional<Plot::Hover> hover = hoverAt(event->pos());
    ring(hover ? hover->point : std::nullopt);
    viewport()->setCursor(hover && hover->click ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QToolTip::showText(event->globalPosition().toPoint(),
                       hover ? text::toolTip(hover->words, hover->heading) : QString(), this);
}

void PlotView::mousePressEvent(QMouseEvent* event)
{
    if (const auto hover = hoverAt(event->pos());
        hover && hover->click && event->button() == Qt::LeftButton) {
        hover->click();
    }
}

void PlotView::leaveEvent(QEvent* /*event*/)
{
    ring({});
}

std::optional<Plot::Hover> PlotView::hoverAt(const QPoint& position) const
{
    const PlotMap& map = plotMap();
    const QPointF place = mapToScene(position);
    const double margin = m_plot.leftMargin > 0 ? map.area.left() : 4;
    return m_plot.hover && map.area.adjusted(-margin, -4, 4, 4).contains(place)
               ? m_plot.hover(place, map)
               : std::nullopt;
}

void PlotView::ring(std::optional<QPointF> point)
{
    if (std::exchange(m_ringed, point) != point) {
        viewport()->update();
    }
}

void PlotView::fit()
{
    m_axes = PlotAxes(m_plot, size(), smaller(font()));
    chart()->setPlotArea(plotMap().area);
    // Left to the event loop, the layout would come after a first paint and cause a second.
    chart()->layout()->activate();
}

} // namespace grownups
