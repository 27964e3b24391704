#pragma once

#include "core/forecast/chain_window.h"
#include "views/pages/exhibit.h"

namespace grownups {

/// One level of the Markov chain as a row of states. The arrows from the monster's own state are
/// above it, and the moves that it has made below.
class ChainWalk : public QWidget
{
    Q_OBJECT

public:
    static ExhibitView make(Document& document, Venue venue);

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    explicit ChainWalk(Document& document);

    double pitch() const;
    double radius() const;
    QPointF centreOf(std::size_t state) const;
    /// It reaches `rise` beyond the row of states: above it, or below if that is negative.
    QPainterPath arrowOf(std::size_t from, std::size_t to, double rise) const;
    void paintMoves(QPainter& painter, std::size_t from) const;
    void paintWalked(QPainter& painter) const;
    void paintStates(QPainter& painter) const;

    ChainWindow m_window;
    int m_sides = 0;
    bool m_hidesAnswer = false;
};

} // namespace grownups
