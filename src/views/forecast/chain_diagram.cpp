#include "views/forecast/chain_diagram.h"

#include "text/figures.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"
#include "views/widgets/translation.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainterPath>
#include <QScrollBar>

namespace grownups {

ChainDiagram::ChainDiagram(const TransitionModel& model, const QTableView& matrix, QWidget* parent)
    : QWidget(parent), m_model(model), m_matrix(matrix)
{
    giveName(this, [] { return tr("Diagram of the Markov chain"); });
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    connect(matrix.verticalScrollBar(), &QScrollBar::valueChanged, this,
            qOverload<>(&QWidget::update));
}

void ChainDiagram::setHighlight(const ChainFocus& focus)
{
    m_focus = focus;
    update();
}

QRectF ChainDiagram::boxOf(int state) const
{
    const double wide = fontMetrics().height() * 7.5;
    const double top = m_matrix.viewport()->y() + m_matrix.rowViewportPosition(state);
    return QRectF(width() - wide - 1, top, wide, m_matrix.rowHeight(state))
        .adjusted(0, 1.5, 0, -1.5);
}

QSize ChainDiagram::sizeHint() const
{
    return QSize(15, 10) * fontMetrics().height();
}

QPainterPath ChainDiagram::arrowOf(int from, int to) const
{
    const QPointF start(boxOf(from).left(), boxOf(from).center().y() + 3);
    const QPointF end(boxOf(to).left() - 5, boxOf(to).center().y() - 3);
    // Longer moves swing wider, up to the room that there is.
    const double line = fontMetrics().height();
    const double room = start.x() - line;
    const double reach =
        room
        * (1 - std::pow(1 - std::min(0.5, 2.2 * line / room), std::max(1, std::abs(to - from))));
    QPainterPath path(start);
    path.cubicTo(start - QPointF(reach * 4 / 3, from == to ? -6 : 0),
                 end - QPointF(reach * 4 / 3 - 5, from == to ? 6 : 0), end);
    return path;
}

QRectF ChainDiagram::labelOf(int from, int to) const
{
    const QFont bold = scaled(font(), 0.85, QFont::Bold);
    QRectF box(0, 0, textWidth(m_model.index(from, to).data().toString(), bold) + 6,
               QFontMetricsF(bold).height());
    // Near its end, where the arrows of one state have spread a row apart.
    box.moveCenter(arrowOf(from, to).pointAtPercent(from == to ? 0.5 : 0.8));
    box.moveRight(std::min(box.right(), boxOf(to).left() - 9));
    return box;
}

void ChainDiagram::paintArrows(QPainter& painter, int from) const
{
    const Theme theme = Theme::current();
    if (m_model.isHidden(from)) {
        return;
    }
    const bool lit = from == m_focus.from;
    const auto& moves = m_model.window().states.at(static_cast<std::size_t>(from)).moves;
    const auto colourOf = [&](int to) {
        if (!lit) {
            return blend(theme.card, theme.muted, 0.25);
        }
        return to == m_focus.to ? theme.marker : theme.accent;
    };
    // More than a few faint arrows from each state would be a blur.
    constexpr std::size_t mostFaint = 3;
    for (const auto& [target, odds] :
         std::span(moves).first(lit ? moves.size() : std::min(mostFaint, moves.size()))) {
        const int to = static_cast<int>(target);
        const QPainterPath arrow = arrowOf(from, to);
        painter.strokePath(arrow, QPen(colourOf(to), lit ? 1.2 + 1.5 * odds : 1));
        paintArrowHead(painter, {arrow.currentPosition(), arrow.currentPosition() + QPointF(5, 0)},
                       lit ? 7 : 5, colourOf(to));
    }
    for (const auto& [target, odds] : lit ? std::span(moves) : std::span<const KillChain::Move>()) {
        const int to = static_cast<int>(target);
        const QRectF label = labelOf(from, to);
        if (label.top() > height()) {
            continue;
        }
        paintBox(painter, label, 4, theme.card, colourOf(to));
        paintText(painter, label, text::Figures::odds(odds), scaled(font(), 0.85, QFont::Bold),
                  colourOf(to), Qt::AlignHCenter);
    }
}

void ChainDiagram::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme = Theme::current();
    const int top = m_matrix.viewport()->y();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    // These name the two lines of the matrix's headings.
    const double line = QFontMetricsF(smaller(font())).lineSpacing();
    const QRectF upper(0, top / 2.0 - line, width() - 4, line);
    paintText(painter, upper, tr("to level"), smaller(font()), theme.muted, Qt::AlignRight);
    paintText(painter, upper.translated(0, line), tr("with HP"), smaller(font()), theme.muted,
              Qt::AlignRight);
    painter.setClipRect(0, top, width(), m_matrix.viewport()->height());
    if (m_focus.from >= m_model.rowCount()) {
        return;
    }

    constexpr int faintReach = 9;
    const int first = std::max(0, m_matrix.rowAt(0));
    for (int state = first; state < m_model.rowCount() && boxOf(state).top() < height(); ++state) {
        // Antialiased curves by the hundred would cost most of a frame.
        if (state != m_focus.from && std::abs(state - m_focus.from) <= faintReach) {
            paintArrows(painter, state);
        }
        const ChainWindow& window = m_model.window();
        const Monster& monster = window.states.at(static_cast<std::size_t>(state)).monster;
        const bool laterLevel = (monster.level - window.states.front().monster.level) % 2 != 0;
        QColor outline = state == m_focus.to ? theme.marker : theme.border;
        if (state == m_focus.from) {
            outline = theme.accent;
        }
        const QRectF box = boxOf(state);
        paintBox(painter, box, box.height() / 2, laterLevel ? theme.accentSoft : theme.card,
                 outline, outline == theme.border ? 1 : 2);
        const bool current = std::cmp_equal(state, window.current);
        paintText(painter, box, m_model.nameOf(state),
                  smaller(font(), current ? QFont::Bold : QFont::Normal),
                  current ? theme.marker : theme.text, Qt::AlignHCenter);
    }
    paintArrows(painter, m_focus.from);
}

void ChainDiagram::mouseMoveEvent(QMouseEvent* event)
{
    if (m_focus.from >= m_model.rowCount()) {
        return;
    }
    for (const auto& [target, odds] :
         m_model.window().states.at(static_cast<std::size_t>(m_focus.from)).moves) {
        if (labelOf(m_focus.from, static_cast<int>(target)).contains(event->position())) {
            Q_EMIT pointed({m_focus.from, static_cast<int>(target)});
            return;
        }
    }
    const int state = m_matrix.rowAt(event->pos().y() - m_matrix.viewport()->y());
    if (state >= 0 && event->position().x() >= boxOf(state).left()) {
        Q_EMIT pointed({state, {}});
    }
}

void ChainDiagram::wheelEvent(QWheelEvent* event)
{
    QApplication::sendEvent(m_matrix.verticalScrollBar(), event);
}

} // namespace grownups
