#pragma once

#include "views/growth/map/map_view.h"

class QHelpEvent;

namespace grownups {

/// The mouse and the keys on the growth map: choosing, dragging, hover cards and the menu.
class MapInput : public QObject
{
    Q_OBJECT

public:
    /// The view owns it.
    MapInput(Document& document, MapView& view);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// A press, which becomes a drag once it moves.
    struct Press {
        MapView::Hit hit;
        QPointF position;
        int level = 0;     ///< Of what was pressed.
        int lastLevel = 0; ///< Where it was last put.
        int baseLevel = 0; ///< Of a tile, as it was pressed.
        bool isDrag = false;
    };

    bool takePointer(QEvent& event);
    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void beginDrag(Press& pressed);
    void dragTo(Press& pressed, int level);
    void release();
    void choose(const MapView::Hit& hit);
    bool takeKey(const QKeyEvent& event);
    void stepRow(std::ptrdiff_t rows);
    void stepForm(int step);
    void showTip(const QHelpEvent& event) const;
    bool showMenu(const QContextMenuEvent& event, const QObject* watched) const;

    Document& m_document;
    MapView& m_view;
    std::optional<Press> m_press;
};

} // namespace grownups
