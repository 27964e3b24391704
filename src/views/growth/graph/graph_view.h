#pragma once

#include "document/document.h"
#include "views/growth/graph/graph_scene.h"
#include "views/growth/graph/zoom_view.h"
#include "views/pages/exhibit.h"
#include "views/widgets/widget_painting.h"

namespace grownups {

/// The growth graph, which keeps the current species in sight and lets the user pick another.
class GraphView : public ZoomView, public PaintsForExport
{
    Q_OBJECT

public:
    explicit GraphView(Document& document, QWidget* parent = nullptr);

    const GraphScene& graph() const { return *m_scene; }
    void zoomBy(Zoom how);
    /// As much as the view shows, with the current family whole.
    void paintForExport(QPainter& painter) override;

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
    void showMatches();
    const CardItem* currentCard() const;
    void reveal(const CardItem& card);

    Document& m_document;
    GraphScene* m_scene;
    std::optional<SpeciesRef> m_shown;
    std::string m_search;
    bool m_placed = false;
    bool m_isWhole = false; ///< It has the page to itself, and is fitted to it.
    QSize m_size;           ///< Scroll bars that come and go resize the viewport, but not this.
};

} // namespace grownups
