#include "views/growth/chance/number_line_painter.h"

#include "text/figures.h"
#include "text/fill.h"
#include "views/theme/painting.h"
#include "views/widgets/die_face.h"

#include <QPainterPath>

namespace grownups {

namespace {

// These are in lines of text.
constexpr double smallDie = 1.25;
constexpr double tileSize = 1.9;
constexpr double chanceWidth = 9.5;

/// The level that it is in, and as much of its trail as leaves each HP about a digit's room.
Range shownHpOf(const NumberLine& line, double widthInLines)
{
    constexpr int usualLevel = 8;
    const int hp = line.now.maxHp;
    Range shown{hp, std::max(hp, line.threshold.value_or(hp)) + 1};
    for (const NumberLine::Hop& hop : line.hops) {
        shown = shown.including(hop.result.dead ? hp : hop.result.maxHp);
    }
    const int furthestBack = shown.max - std::max(usualLevel + 1, qFloor(widthInLines / 1.7));
    for (const PastRoll& roll : line.trail) {
        if (roll.before.maxHp >= furthestBack) {
            shown = shown.including(roll.before.maxHp);
        }
    }
    return shown.including(std::max(0, shown.max - usualLevel - 1));
}

/// The HP between the last landing and a far threshold, if showing them would crowd the hops.
std::optional<Range> skippedHpOf(const NumberLine& line, Range shown, double widthInLines)
{
    int landing = line.now.maxHp;
    for (const NumberLine::Hop& hop : line.hops) {
        landing = std::max(landing, hop.result.maxHp);
    }
    const Range skipped{landing + 2, line.threshold.value_or(0) - 1};
    const bool isCrowded = shown.max - shown.min > widthInLines;
    return isCrowded && skipped.max - skipped.min >= 3 ? std::optional(skipped) : std::nullopt;
}

/// Its highest point is `height` above the lower of its ends.
QPainterPath hopBetween(const QPointF& from, const QPointF& to, double height, double leastWidth)
{
    const double top = std::max(from.y(), to.y()) - height;
    const double control = (8 * top - from.y() - to.y()) / 6;
    const double bulge = std::abs(to.x() - from.x()) < 1 ? leastWidth : 0;
    QPainterPath path(from);
    path.cubicTo({from.x() - bulge, control}, {to.x() + bulge, control}, to);
    return path;
}

using DieOnHop = std::pair<QRectF, const NumberLine::Hop*>;

/// A square on the hop that touches none of the dice, as near to `wanted` of the way as it can be.
std::optional<QRectF> freeSquareOn(const QPainterPath& hop, double wanted, double size,
                                   const std::vector<DieOnHop>& dice)
{
    for (const double shift : {0.0, -0.06, 0.06, -0.12, 0.12, -0.18, 0.18}) {
        const QRectF square = squareAt(hop.pointAtPercent(wanted + shift), size);
        if (std::ranges::none_of(
                dice, [&](const DieOnHop& die) { return die.first.intersects(square); })) {
            return square;
        }
    }
    return std::nullopt;
}

} // namespace

NumberLinePainter::NumberLinePainter(QPainter& painter, const QRectF& room, const NumberLine& line)
    : m_painter(painter),
      m_room(room),
      m_numbers(line),
      m_font(painter.font()),
      m_line(QFontMetricsF(m_font).height()),
      m_axis(room.bottom() - 1.8 * m_line),
      m_left(room.left() + 1.1 * m_line),
      m_shown(shownHpOf(line, room.width() / m_line - chanceWidth))
{
    const double length =
        room.right() - std::min(chanceWidth * m_line, room.width() * 0.3) - m_left;
    m_skipped = skippedHpOf(line, m_shown, length / m_line);
    m_step = length / stepsTo(m_shown.max);
    // It also reaches as far as the highest roll would, if its numbers can still be read.
    if (line.addsTheRoll) {
        const int furthest = std::max(m_shown.max, line.now.maxHp + *line.sides);
        const double step = (room.right() - m_line - m_left) / stepsTo(furthest);
        m_step = step >= 0.8 * m_line ? std::min(m_step, step) : m_step;
    }
}

void NumberLinePainter::paint(Glyph glyph, bool showsHops)
{
    m_painter.setRenderHint(QPainter::Antialiasing);
    paintLevels();
    paintAxis(showsHops);
    if (m_skipped) {
        paintBreak(xOf(m_skipped->min));
    }
    paintTrail();
    if (showsHops) {
        paintHops();
        paintChance();
    }
    const double x = xOf(m_numbers.now.maxHp);
    const QRectF tile = squareAt({x, m_axis - (tileSize / 2 + 0.45) * m_line}, tileSize * m_line);
    paintGlyph(m_painter, tile, glyph);
    if (m_numbers.now.dead) {
        paintCrossedOut(m_painter, tile);
    }
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(m_theme.marker);
    m_painter.drawEllipse(QPointF(x, m_axis), m_line / 3, m_line / 3);
}

double NumberLinePainter::stepsTo(double hp) const
{
    const Range skipped = m_skipped.value_or(Range{0, 0});
    return hp - m_shown.min - std::clamp<double>(hp - skipped.min, 0, skipped.max - skipped.min);
}

bool NumberLinePainter::isOnTrail(const PastRoll& roll) const
{
    return m_shown.contains(roll.before.maxHp) && m_shown.contains(roll.after.maxHp);
}

void NumberLinePainter::paintLevels()
{
    const QFont bold = scaled(m_font, 1, QFont::Bold);
    const auto paintWall = [this](double x, const QColor& colour) {
        m_painter.setPen(QPen(colour, m_line / 9, Qt::DashLine, Qt::FlatCap));
        m_painter.drawLine(QLineF(x, m_room.top(), x, m_room.bottom()));
    };
    const auto labelRoom = [this](double from, double to) {
        return QRectF(from + m_line / 3, m_room.top() + m_line / 4, to - from - m_line * 2 / 3,
                      m_line);
    };
    const int level = m_numbers.now.level;
    double start = m_room.left();
    for (const PastRoll& roll : m_numbers.trail) {
        if (roll.gainedLevel() && isOnTrail(roll) && roll.after.maxHp > roll.before.maxHp) {
            start = xOf(roll.after.maxHp - 0.5);
            paintWall(start, m_theme.border);
        }
    }
    double end = m_room.right();
    if (const auto threshold = m_numbers.threshold; threshold && *threshold >= m_shown.min) {
        const double wall = xOf(*threshold + 0.5);
        paintBox(m_painter, {QPointF(wall, m_room.top()), m_room.bottomRight()}, m_line / 3,
                 m_numbers.isAtCap ? m_theme.window : m_theme.accentSoft);
        paintWall(wall, m_theme.accent);
        paintText(m_painter, labelRoom(wall, end),
                  m_numbers.isAtCap ? tr("the cap") : text::fill(tr("level %1"), level + 1), bold,
                  m_theme.accent, Qt::AlignRight);
        end = wall;
    }
    const QString name = text::fill(tr("level %1"), level);
    if (const QRectF room = labelRoom(start, end); textWidth(name, bold) <= room.width()) {
        paintText(m_painter, room, name, bold, m_theme.muted);
    }
}

void NumberLinePainter::paintAxis(bool showsHops)
{
    const QColor faint = blend(m_theme.card, m_theme.muted, 0.6);
    m_painter.setPen(QPen(faint, m_line / 9, Qt::SolidLine, Qt::RoundCap));
    m_painter.drawLine(QLineF(m_room.left() + 2, m_axis, m_room.right() - m_line / 3, m_axis));

    // The numbers that matter are written first, and the others wherever there is still room.
    std::vector<QRectF> taken;
    const auto write = [&](int hp, QFont::Weight weight, const QColor& colour) {
        const QFont font = scaled(m_font, 1, weight);
        const QString number = QString::number(hp);
        QRectF box(0, 0, textWidth(number, font) + m_line / 4, m_line);
        box.moveCenter({xOf(hp), m_axis + 1.05 * m_line});
        if (box.right() <= m_room.right() && std::ranges::none_of(taken, [&](const QRectF& other) {
                return other.intersects(box);
            })) {
            taken.push_back(box);
            paintText(m_painter, box, number, font, colour, Qt::AlignHCenter);
        }
    };
    write(m_numbers.now.maxHp, QFont::Bold, m_theme.marker);
    if (showsHops && !m_numbers.hops.empty() && m_numbers.hops.back().gainsLevel) {
        write(m_numbers.hops.back().result.maxHp, QFont::Bold, m_theme.accent);
    }
    if (m_numbers.threshold && m_shown.contains(*m_numbers.threshold)) {
        write(*m_numbers.threshold, QFont::Normal, m_theme.text);
    }
    const int stride = qCeil(m_line / 3 / m_step);
    const int labelStride =
        stride
        * qCeil((textWidth(QString::number(m_shown.max), m_font) + m_line * 2 / 3)
                / (m_step * stride));
    for (int hp = (m_shown.min + stride - 1) / stride * stride;
         xOf(hp) < m_room.right() - m_line / 2; hp += stride) {
        if (m_skipped && m_skipped->contains(hp)) {
            continue;
        }
        m_painter.setPen(QPen(faint, m_line / 12, Qt::SolidLine, Qt::RoundCap));
        m_painter.drawLine(QLineF(xOf(hp), m_axis - m_line / 3.5, xOf(hp), m_axis + m_line / 3.5));
        if (hp % labelStride == 0) {
            write(hp, QFont::Normal, m_theme.text);
        }
    }
}

void NumberLinePainter::paintBreak(double x)
{
    const double reach = m_line / 6;
    m_painter.fillRect(squareAt({x, m_axis}, 2 * reach), m_theme.card);
    m_painter.setPen(QPen(m_theme.muted, m_line / 11, Qt::SolidLine, Qt::RoundCap));
    for (const double edge : {x - reach, x + reach}) {
        m_painter.drawLine(
            QLineF(edge - reach, m_axis + 2.5 * reach, edge + reach, m_axis - 2.5 * reach));
    }
}

void NumberLinePainter::paintTrail()
{
    const double size = smallDie * m_line;
    const double tileLeft = xOf(m_numbers.now.maxHp) - tileSize * m_line / 2;
    double freeFrom = m_room.left();
    for (const PastRoll& roll : m_numbers.trail) {
        if (!isOnTrail(roll) || roll.after.maxHp <= roll.before.maxHp) {
            continue;
        }
        const QPainterPath hop = hopBetween({xOf(roll.before.maxHp), m_axis},
                                            {xOf(roll.after.maxHp), m_axis}, 0.9 * m_line, 0);
        m_painter.strokePath(hop, QPen(m_theme.marker, m_line / 11, Qt::DotLine));
        QRectF die = squareAt(hop.pointAtPercent(0.5) - QPointF(0, size * 0.7), size);
        die.moveRight(std::min(die.right(), tileLeft - 2));
        if (roll.face > 0 && die.left() >= freeFrom) {
            paintDie(m_painter, die, roll.face, m_numbers.sides.value_or(0), m_theme.marker);
            freeFrom = die.right();
        }
    }
}

void NumberLinePainter::paintHops()
{
    const QPointF start(xOf(m_numbers.now.maxHp), m_axis - (tileSize + 0.45) * m_line);
    const double lowest = (tileSize + 1.3) * m_line;
    const auto count = static_cast<double>(m_numbers.hops.size());
    // Each hop rises above the last by a die, if there is room for that.
    const double highest = std::clamp(m_axis - m_room.top() - 2.1 * m_line, lowest,
                                      lowest + std::max(count - 1, 2.0) * 1.3 * m_line);
    std::vector<DieOnHop> dice;
    for (double place = 1; const NumberLine::Hop& hop : m_numbers.hops) {
        const bool staysPut = hop.result.dead || hop.result.maxHp == m_numbers.now.maxHp;
        const QPointF end = staysPut ? start : QPointF(xOf(hop.result.maxHp), m_axis);
        const double height =
            std::lerp(lowest, highest, count > 1 ? (place++ - 1) / (count - 1) : 0.6);
        const QPainterPath path = hopBetween(start, end, height - (m_axis - end.y()), 2.5 * m_line);
        const QColor colour = hop.gainsLevel ? m_theme.accent : m_theme.muted;
        // The likelier a hop, the thicker it is.
        m_painter.strokePath(path, QPen(colour, m_line * (0.05 + 0.24 * hop.odds.toDouble()),
                                        Qt::SolidLine, Qt::RoundCap));
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colour);
        const double radius = std::min(m_line / 3, m_step / 2.2);
        m_painter.drawEllipse(end, radius, radius);
        paintLostRolls(hop);

        if (!m_numbers.sides || hop.faces.min != hop.faces.max) {
            continue;
        }
        if (const auto die = freeSquareOn(path, staysPut ? 0.5 : 0.62, smallDie * m_line, dice)) {
            dice.emplace_back(*die, &hop);
        }
    }
    for (const auto& [square, hop] : dice) {
        paintDie(m_painter, square, hop->faces.min, *m_numbers.sides,
                 hop->gainsLevel ? m_theme.accent : m_theme.muted);
    }
}

/// Crosses out the HP that a high roll would have reached, had it not been cut off.
void NumberLinePainter::paintLostRolls(const NumberLine::Hop& hop)
{
    const double arm = m_line / 4;
    if (!m_numbers.addsTheRoll || hop.result.dead || m_step < 3 * arm) {
        return;
    }
    m_painter.setPen(QPen(m_theme.muted, m_line / 10, Qt::SolidLine, Qt::RoundCap));
    for (int hp = hop.result.maxHp + 1;
         hp <= m_numbers.now.maxHp + hop.faces.max && xOf(hp) < m_room.right() - m_line / 2; ++hp) {
        const QRectF cross = squareAt({xOf(hp), m_axis}, 2 * arm);
        m_painter.drawLine(cross.topLeft(), cross.bottomRight());
        m_painter.drawLine(cross.bottomLeft(), cross.topRight());
    }
}

void NumberLinePainter::paintChance()
{
    const double left = xOf(m_shown.max) + 0.6 * m_line;
    QRectF room(left, m_axis - 2.3 * m_line, m_room.right() - left - m_line / 4, 1.5 * m_line);
    if (m_numbers.hops.empty()) {
        return;
    }
    const QString chance =
        m_numbers.sides
            ? text::fill(tr("%1 in %2"), m_numbers.sidesThatGainLevel(), *m_numbers.sides)
            : text::Figures::odds(m_numbers.oddsOfLevel().toDouble());
    QFont large = scaled(m_font, 1.35, QFont::Bold);
    if (const double width = textWidth(chance, large); width > room.width()) {
        large = scaled(large, std::max(0.5, 0.95 * room.width() / width), QFont::Bold);
    }
    paintText(m_painter, room, chance, large, m_theme.accent);

    const NumberLine::Hop& last = m_numbers.hops.back();
    if (!m_numbers.sides || last.faces.min == last.faces.max || last.result.dead) {
        if (const QString name = tr("chance of a level");
            textWidth(name, smaller(m_font)) <= room.width()) {
            paintText(m_painter, room.translated(0, -1.2 * m_line), name, smaller(m_font),
                      m_theme.accent);
        }
        return;
    }
    const QColor colour = last.gainsLevel ? m_theme.accent : m_theme.muted;
    const QString stop = text::fill(tr("all stop at %1"), last.result.maxHp);
    if (textWidth(stop, smaller(m_font)) <= room.width()) {
        room.translate(0, -1.2 * m_line);
        paintText(m_painter, room, stop, smaller(m_font), colour);
    }
    if (const double middle = room.top() - 0.6 * m_line; middle > m_room.top() + 1.9 * m_line) {
        paintFaces({left, middle}, last.faces, room.width(), colour);
    }
}

void NumberLinePainter::paintFaces(const QPointF& leftMiddle, Range faces, double width,
                                   const QColor& colour)
{
    const double size = smallDie * m_line;
    const double pitch = size * 1.14;
    const auto squareNumber = [&](int place) {
        return squareAt(leftMiddle + QPointF(size / 2 + place * pitch, 0), size);
    };
    if ((faces.max - faces.min + 1) * pitch <= width) {
        for (int face = faces.min; face <= faces.max; ++face) {
            paintDie(m_painter, squareNumber(face - faces.min), face, *m_numbers.sides, colour);
        }
    } else if (3 * pitch <= width) {
        paintDie(m_painter, squareNumber(0), faces.min, *m_numbers.sides, colour);
        paintText(m_painter, squareNumber(1), QStringLiteral("–"), m_font, colour,
                  Qt::AlignHCenter);
        paintDie(m_painter, squareNumber(2), faces.max, *m_numbers.sides, colour);
    }
}

} // namespace grownups
