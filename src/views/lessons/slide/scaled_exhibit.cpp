#include "views/lessons/slide/scaled_exhibit.h"

#include "views/widgets/label_styles.h"

#include <QApplication>
#include <QGraphicsProxyWidget>

namespace grownups {

ScaledExhibit::ScaledExhibit(const Exhibit& exhibit, Document& document, QWidget* parent)
    : QGraphicsView(parent), m_view(exhibit.make(document, Venue::Slide))
{
    setObjectName("slidePicture");
    giveName(this, exhibit.title);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing
                   | QPainter::SmoothPixmapTransform);
    setScene(new QGraphicsScene(this));

    // Letters that were fitted to small pixels would stand unevenly once they are magnified.
    QFont unhinted;
    unhinted.setHintingPreference(QFont::PreferNoHinting);
    m_view.widget->setFont(unhinted);
    fillLikeCard(m_view.widget);
    m_proxy = scene()->addWidget(m_view.widget);
}

void ScaledExhibit::stage(const Staging& staging)
{
    if (m_view.stage) {
        m_view.stage(staging);
    }
    fit();
}

void ScaledExhibit::fit()
{
    if (m_proxy == nullptr || viewport()->size().isEmpty()) {
        return;
    }
    const QSizeF room = viewport()->size();
    const auto scaleFor = [&room](const QSize& size) {
        return std::min(room.width() / std::max(1, size.width()),
                        room.height() / std::max(1, size.height()));
    };
    double scale = font().pointSizeF() / QApplication::font().pointSizeF();
    if (m_view.wholeSize) {
        // Below half the size it could not be read, and had better scroll.
        scale = std::clamp(scaleFor(m_view.wholeSize()), scale / 2, scale * 1.3);
    }
    scale = std::min(scale, scaleFor(m_view.widget->minimumSizeHint()));
    const QRectF place({}, (room / scale).toSize());
    m_proxy->setMinimumSize({0, 0});
    m_proxy->setGeometry(place);
    setSceneRect(place);
    setTransform(QTransform::fromScale(scale, scale));
}

void ScaledExhibit::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    fit();
}

void ScaledExhibit::changeEvent(QEvent* event)
{
    QGraphicsView::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        fit();
    }
}

} // namespace grownups
