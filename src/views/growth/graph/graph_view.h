#pragma once

#include "document/document.h"
#include "views/growth/graph/graph_scene.h"
#include "views/growth/graph/zoom_view.h"

namespace grownups {

/// The growth graph, which keeps the current species in sight and lets the user pick another.
class GraphView : public ZoomView
{
    Q_OBJECT

public:
    explicit GraphView(Document& document, QWidget* parent = nullptr);

    const GraphScene& graph() const { return *m_scene; }

protected:
    QPointF focusPosition() const override;
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    void refresh();
    const CardItem* currentCard() const;
    void reveal(const CardItem& card);

    Document& m_document;
    GraphScene* m_scene;
    std::optional<SpeciesRef> m_shown;
    bool m_placed = false;
    QSize m_size; ///< Scroll bars that come and go resize the viewport, but not this.
};

} // namespace grownups
