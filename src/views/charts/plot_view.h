#pragma once

#include "views/charts/plot_axes.h"
#include "views/charts/plot_series.h"
#include "views/widgets/widget_painting.h"

#include <QChartView>

namespace grownups {

/// A Qt chart that shows a Plot, and answers the pointer with the values under it.
class PlotView : public QChartView, public PaintsForExport
{
public:
    explicit PlotView(QWidget* parent = nullptr);

    void setPlot(Plot plot);
    const Plot& plot() const { return m_plot; }
    const PlotMap& plotMap() const { return m_axes.map(); }
    void paintForExport(QPainter& painter) override;
    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

protected:
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    std::optional<Plot::Hover> hoverAt(const QPoint& position) const;
    void ring(std::optional<QPointF> point);
    void fit();

    Plot m_plot;
    PlotAxes m_axes;
    PlotSeries m_series;
    std::optional<QPointF> m_ringed;
};

} // namespace grownups
