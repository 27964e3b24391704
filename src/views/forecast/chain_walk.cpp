#include "views/forecast/chain_walk.h"

#include "document/forecast/forecast_values.h"
#include "document/growth/growth_values.h"
#include "text/figures.h"
#include "text/fill.h"
#include "text/forecast/forecast_tables.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"
#include "views/widgets/die_face.h"
#include "views/widgets/follower.h"
#include "views/widgets/work_notice.h"

#include <QPainterPath>

namespace grownups {

namespace {

void paintMove(QPainter& painter, const QPainterPath& arrow, const QPen& pen, double headSize)
{
    painter.strokePath(arrow, pen);
    paintArrowHead(painter, {arrow.pointAtPercent(0.96), arrow.currentPosition()}, headSize,
                   pen.color());
}

} // namespace

ExhibitView ChainWalk::make(Document& document, Venue /*venue*/)
{
    auto* walk = new ChainWalk(document);
    return {.widget = walk,
            .table = [walk] { return text::ForecastTables::moves(walk->m_window); },
            .stage =
                [walk](const Staging& staging) {
                    walk->m_hidesAnswer = staging.hidesAnswer;
                    walk->update();
                }};
}

ChainWalk::ChainWalk(Document& document)
{
    setObjectName("chainWalk");
    giveName(this, [] { return tr("A walk through the Markov chain"); });
    followValue(document.forecasts().walk, this, [this, &document](const ChainWindow& window) {
        m_window = window;
        m_sides = document.growth().numberLine.current()->sides.value_or(0);
        update();
    });
    coverWhileOutdated(document.forecasts().walk, this);
}

QSize ChainWalk::minimumSizeHint() const
{
    return QSize(24, 11) * fontMetrics().height();
}

double ChainWalk::pitch() const
{
    return width() / static_cast<double>(m_window.states.size());
}

double ChainWalk::radius() const
{
    return std::min(1.25 * fontMetrics().height(), 0.42 * pitch());
}

QPointF ChainWalk::centreOf(std::size_t state) const
{
    return {(static_cast<double>(state) + 0.5) * pitch(), height() - 5.0 * fontMetrics().height()};
}

QPainterPath ChainWalk::arrowOf(std::size_t from, std::size_t to, double rise) const
{
    const double edge = rise > 0 ? -radius() : radius();
    const QPointF start = centreOf(from) + QPointF(0.3 * radius(), edge);
    const QPointF end = centreOf(to) + QPointF(-0.3 * radius(), edge);
    const double bulge = from == to ? 1.6 * radius() : 0;
    QPainterPath path(start);
    path.cubicTo(start + QPointF(bulge, -rise * 4 / 3), end + QPointF(-bulge, -rise * 4 / 3), end);
    return path;
}

void ChainWalk::paintMoves(QPainter& painter, std::size_t from) const
{
    const Theme theme = Theme::current();
    const double line = fontMetrics().height();
    const double room = centreOf(0).y() - radius() - line;
    const std::vector<KillChain::Move>& moves = m_window.states[from].moves;
    const bool isLit = from == m_window.current;
    const QFont bold = scaled(font(), 1, QFont::Bold);
    std::vector<std::pair<QRectF, QString>> labels;
    for (const auto& [to, odds] : moves) {
        const double distance = std::max(1.0, std::abs(double(to) - double(from)));
        const double longest = std::max(3.0, double(moves.size()));
        const QPainterPath arrow = arrowOf(from, to, room * std::min(1.0, distance / longest));
        if (!isLit) {
            paintMove(painter, arrow, QPen(theme.border, line / 16), line / 3);
            continue;
        }
        paintMove(painter, arrow, QPen(theme.accent, line * (0.07 + 0.14 * odds)), line * 0.6);
        const QString chance = m_hidesAnswer ? QStringLiteral("?") : text::Figures::odds(odds);
        QRectF label(0, 0, textWidth(chance, bold) + line / 2, 1.1 * line);
        label.moveCenter(arrow.pointAtPercent(0.5));
        if (labels.empty() || !labels.back().first.intersects(label)) {
            labels.emplace_back(label, chance);
        }
    }
    for (const auto& [label, chance] : labels) {
        paintBox(painter, label, line / 4, theme.card, theme.accent);
        paintText(painter, label, chance, bold, theme.accent, Qt::AlignHCenter);
    }
}

void ChainWalk::paintWalked(QPainter& painter) const
{
    const double line = fontMetrics().height();
    const QColor colour = Theme::current().marker;
    for (const ChainWindow::Step& step : m_window.walked) {
        const QPainterPath arrow = arrowOf(step.from, step.to, -1.3 * line);
        paintMove(painter, arrow, QPen(colour, line / 9, Qt::DotLine), line / 2);
        if (step.face > 0) {
            paintDie(painter,
                     squareAt(arrow.pointAtPercent(0.5), std::min(1.4 * line, pitch() / 2)),
                     step.face, m_sides, colour);
        }
    }
}

void ChainWalk::paintStates(QPainter& painter) const
{
    const Theme theme = Theme::current();
    const double line = fontMetrics().height();
    const QRectF foot(0, height() - 1.3 * line, width(), line);
    for (std::size_t place = 0; place < m_window.states.size(); ++place) {
        const ChainWindow::State& state = m_window.states[place];
        const bool isCurrent = place == m_window.current;
        const QColor outline = state.isEnd ? theme.accent : theme.muted;
        const QRectF circle = squareAt(centreOf(place), 2 * radius());
        painter.setPen(QPen(isCurrent ? theme.marker : outline, line / (isCurrent ? 5 : 12)));
        painter.setBrush(state.isEnd ? theme.accentSoft : theme.card);
        painter.drawEllipse(circle);
        paintText(painter, circle.adjusted(-line, 0, line, 0),
                  state.monster.dead ? QStringLiteral("†") : QString::number(state.monster.maxHp),
                  scaled(font(), std::min(1.15, radius() / line * 1.1), QFont::Bold),
                  isCurrent ? theme.marker : theme.text, Qt::AlignHCenter);
    }
    const Monster& first = m_window.states.front().monster;
    const Monster& last = m_window.states.back().monster;
    paintText(painter, foot, text::fill(tr("HP at level %1"), first.level), font(), theme.muted);
    if (last.level != first.level && !last.dead) {
        paintText(painter, foot, text::fill(tr("level %1"), last.level),
                  scaled(font(), 1, QFont::Bold), theme.accent, Qt::AlignRight);
    }
}

void ChainWalk::paintEvent(QPaintEvent* /*event*/)
{
    // With more moves than this, the faint ones would be a blur.
    constexpr std::size_t mostFaintMoves = 6;
    if (m_window.states.empty()) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t state = 0; state < m_window.states.size(); ++state) {
        if (state != m_window.current && m_window.states[state].moves.size() <= mostFaintMoves) {
            paintMoves(painter, state);
        }
    }
    paintMoves(painter, m_window.current);
    paintWalked(painter);
    paintStates(painter);
}

} // namespace grownups
