#pragma once

#include "models/forecast/transition_model.h"

#include <QTableView>

namespace grownups {

/// A state, or with `to` one move from it.
struct ChainFocus {
    int from = 0;
    std::optional<int> to;

    bool operator==(const ChainFocus&) const = default;
};

/// The states of the chain with arrows between them, level with the rows of its matrix.
class ChainDiagram : public QWidget
{
    Q_OBJECT

public:
    ChainDiagram(const TransitionModel& model, const QTableView& matrix, QWidget* parent = nullptr);

    void setHighlight(const ChainFocus& focus);
    const ChainFocus& highlight() const { return m_focus; }
    QRectF boxOf(int state) const;
    QSize sizeHint() const override;

Q_SIGNALS:
    void pointed(const grownups::ChainFocus& focus);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QPainterPath arrowOf(int from, int to) const;
    QRectF labelOf(int from, int to) const;
    void paintArrows(QPainter& painter, int from) const;

    const TransitionModel& m_model;
    const QTableView& m_matrix;
    ChainFocus m_focus;
};

} // namespace grownups
