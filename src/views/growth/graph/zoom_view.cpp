#include "views/growth/graph/zoom_view.h"

#include <QApplication>
#include <QScrollBar>
#include <QWheelEvent>

#include <cmath>

namespace grownups {

namespace {

constexpr double zoomStep = 1.25;
constexpr double closestZoom = 4;
constexpr double usualFarthestZoom = 0.1;

} // namespace

ZoomView::ZoomView(QWidget* parent) : QGraphicsView(parent)
{
    setFrameShape(QFrame::NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setInteractive(false);
    setAcceptDrops(false);
    setTransformationAnchor(NoAnchor);
    viewport()->setMouseTracking(true);
}

void ZoomView::setZoom(double zoom)
{
    zoomAbout(zoom, focusPosition());
}
void ZoomView::zoomIn()
{
    setZoom(zoom() * zoomStep);
}
void ZoomView::zoomOut()
{
    setZoom(zoom() / zoomStep);
}

void ZoomView::fitAll()
{
    setZoom(std::min(1.0, zoomToFit()));
    centerOn(m_contents.center());
}

void ZoomView::setContents(const QRectF& contents)
{
    constexpr double margin = 8;
    if (std::exchange(m_contents, contents) != contents) {
        setSceneRect(contents.adjusted(-margin, -margin, margin, margin));
    }
}

void ZoomView::bring(const QPointF& place, const QPointF& position)
{
    const QPoint offset = (viewportTransform().map(place) - position).toPoint();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + offset.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + offset.y());
}

double ZoomView::zoomToFit() const
{
    const QSizeF room = maximumViewportSize() - QSize(4, 4);
    return std::max(
        1e-3, std::min(room.width() / sceneRect().width(), room.height() / sceneRect().height()));
}

void ZoomView::zoomAbout(double zoom, const QPointF& position)
{
    const double allowed = std::clamp(zoom, std::min(usualFarthestZoom, zoomToFit()), closestZoom);
    if (allowed == this->zoom()) {
        return;
    }
    const QPointF place = viewportTransform().inverted().map(position);
    setTransform(QTransform::fromScale(allowed, allowed));
    bring(place, position);
    Q_EMIT zoomChanged(allowed);
}

bool ZoomView::viewportEvent(QEvent* event)
{
    if (const auto* gesture = dynamic_cast<QNativeGestureEvent*>(event);
        gesture != nullptr && gesture->gestureType() == Qt::ZoomNativeGesture) {
        zoomAbout(zoom() * (1 + gesture->value()), gesture->position());
        return true;
    }
    return QGraphicsView::viewportEvent(event);
}

void ZoomView::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomAbout(
            zoom()
                * std::pow(zoomStep, event->angleDelta().y()
                                         / static_cast<double>(QWheelEvent::DefaultDeltasPerStep)),
            event->position());
    } else {
        QGraphicsView::wheelEvent(event);
    }
}

void ZoomView::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoomIn(); break;
    case Qt::Key_Minus: zoomOut(); break;
    case Qt::Key_0: setZoom(1); break;
    case Qt::Key_F: fitAll(); break;
    default: QGraphicsView::keyPressEvent(event);
    }
}

void ZoomView::mousePressEvent(QMouseEvent* event)
{
    m_pressPosition = event->pos();
    m_grabbed = mapToScene(event->pos());
    m_panning = false;
}

void ZoomView::mouseMoveEvent(QMouseEvent* event)
{
    if (!event->buttons().testAnyFlags(Qt::LeftButton | Qt::MiddleButton)) {
        return;
    }
    m_panning =
        m_panning
        || (event->pos() - m_pressPosition).manhattanLength() >= QApplication::startDragDistance();
    if (m_panning) {
        viewport()->setCursor(Qt::ClosedHandCursor);
        bring(m_grabbed, event->position());
    }
}

void ZoomView::mouseReleaseEvent(QMouseEvent* event)
{
    viewport()->unsetCursor();
    if (!std::exchange(m_panning, false) && event->button() == Qt::LeftButton) {
        Q_EMIT clicked(mapToScene(event->pos()));
    }
}

} // namespace grownups
