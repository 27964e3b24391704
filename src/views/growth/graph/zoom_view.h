#pragma once

#include <QGraphicsView>

namespace grownups {

/// A view that is panned by dragging or scrolling, and zoomed by Ctrl+wheel, pinch or keys.
class ZoomView : public QGraphicsView
{
    Q_OBJECT

public:
    explicit ZoomView(QWidget* parent = nullptr);

    double zoom() const { return transform().m11(); }
    void setZoom(double zoom);
    void zoomIn();
    void zoomOut();
    void fitAll();

Q_SIGNALS:
    void zoomChanged(double zoom);
    /// A press and release in one place, so not a pan.
    void clicked(const QPointF& place);

protected:
    void setContents(const QRectF& contents);
    /// Scrolls until a place in the scene lies at a position in the view.
    void bring(const QPointF& place, const QPointF& position);
    /// Where zooming without the pointer holds still.
    virtual QPointF focusPosition() const { return QRectF(viewport()->rect()).center(); }

    bool viewportEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void zoomAbout(double zoom, const QPointF& position);
    double zoomToFit() const;

    QRectF m_contents;
    QPoint m_pressPosition;
    QPointF m_grabbed;
    bool m_panning = false;
};

} // namespace grownups
