#include "views/growth/graph/family_item.h"

#include "text/fill.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"

#include <QStyleOptionGraphicsItem>

namespace grownups {

namespace {

constexpr double margin = 10;
constexpr double arrowSize = 7;

QFont labelFont()
{
    return graphFont(10, QFont::Bold);
}
QPointF toQt(const Point& point)
{
    return {point.x, point.y};
}
QRectF toQt(const Box& box)
{
    return {box.x, box.y, box.width, box.height};
}

void addCurves(QPainterPath& path, const std::vector<Point>& points)
{
    path.moveTo(toQt(points.front()));
    for (const Point& point : std::span(points).subspan(1)) {
        const QPointF from = path.currentPosition();
        const double middle = (from.x() + point.x) / 2;
        if (from.y() == point.y) {
            path.lineTo(toQt(point));
        } else {
            path.cubicTo({middle, from.y()}, {middle, point.y}, toQt(point));
        }
    }
}

void addRoundedCorners(QPainterPath& path, const std::vector<Point>& points)
{
    const auto near = [&](std::size_t corner, std::size_t other) {
        const QLineF line(toQt(points[corner]), toQt(points[other]));
        return line.pointAt(std::min(0.5, 7 / std::max(1.0, line.length())));
    };
    path.moveTo(toQt(points.front()));
    for (std::size_t corner = 1; corner + 1 < points.size(); ++corner) {
        path.lineTo(near(corner, corner - 1));
        path.quadTo(toQt(points[corner]), near(corner, corner + 1));
    }
    path.lineTo(toQt(points.back()));
}

QPainterPath thoseIn(const QRectF& area, const std::vector<QPainterPath>& paths)
{
    QPainterPath joined;
    for (const QPainterPath& path : paths) {
        if (path.controlPointRect().adjusted(-1, -1, 1, 1).intersects(area)) {
            joined.addPath(path);
        }
    }
    return joined;
}

} // namespace

FamilyItem::FamilyItem(FamilyLayout layout) : m_layout(std::move(layout))
{
    // Lets the scene skip the cards of a family that is out of sight.
    setFlag(ItemContainsChildrenInShape);
    setFlag(ItemUsesExtendedStyleOption);
    for (const CardPlace& card : m_layout.cards) {
        m_cards.push_back(new CardItem(card.species, toQt(card.box), this));
    }
    const auto pathFor = [this](Condition condition) -> QPainterPath& {
        return (condition == Condition::Always ? m_plainEdges : m_conditionalEdges).emplace_back();
    };
    for (const EdgePlace& edge : m_layout.edges) {
        (edge.runsBack ? addRoundedCorners : addCurves)(pathFor(edge.edge.condition), edge.points);
    }
    for (const LabelPlace& label : m_layout.labels) {
        addCurves(pathFor(label.condition), {{label.box.right(), label.box.middleY()},
                                             {label.arrowTip.x - arrowSize + 1, label.arrowTip.y}});
    }
}

LayoutMetrics FamilyItem::metrics(const Game& game)
{
    const auto widthOf = [](Condition condition) {
        return std::ceil(QFontMetricsF(labelFont()).horizontalAdvance(label(condition, 88))) + 8;
    };
    return {[&game](SpeciesId id) { return CardItem::widthFor(game[id]); },
            [widths = std::array{widthOf(Condition::Always), widthOf(Condition::Female),
                                 widthOf(Condition::Magic)}](Condition condition) {
                return entryFor(condition, widths);
            }};
}

QString FamilyItem::label(Condition condition, int level)
{
    return text::fill(entryFor(condition, std::array{tr("level %1"), tr("level %1, if female"),
                                                     tr("level %1, by magic")}),
                      level);
}

void FamilyItem::display(const GameOverview& overview, Colouring colouring)
{
    for (CardItem* card : m_cards) {
        card->display(overview, colouring);
    }
    std::vector<int> levels;
    levels.reserve(m_layout.labels.size());
    for (const LabelPlace& label : m_layout.labels) {
        levels.push_back(overview.game[label.target].baseLevel);
    }
    if (std::exchange(m_levels, levels) != levels) {
        update();
    }
}

void FamilyItem::setCurrent(bool current)
{
    if (std::exchange(m_current, current) != current) {
        update();
    }
}

std::vector<QRectF> FamilyItem::summaryTiles(double zoom) const
{
    constexpr double pixels = 16;
    const double side = std::min(pixels / zoom, cardHeight + margin);
    // At least half of the width is left for the name.
    const auto count = std::min(m_cards.size(),
                                static_cast<std::size_t>(std::max(1.0, m_layout.width / 2 / side)));
    std::vector<QRectF> tiles;
    for (std::size_t place = 0; place < count; ++place) {
        tiles.emplace_back(static_cast<double>(place) * side * 1.05, (cardHeight - side) / 2, side,
                           side);
    }
    return tiles;
}

const CardItem* FamilyItem::summaryCardAt(const QPointF& place, double zoom) const
{
    const std::vector<QRectF> tiles = summaryTiles(zoom);
    const auto tile =
        std::ranges::find_if(tiles, [&](const QRectF& each) { return each.contains(place); });
    return m_cards.at(tile == tiles.end() ? 0 : static_cast<std::size_t>(tile - tiles.begin()));
}

void FamilyItem::paintSummary(QPainter& painter, double zoom) const
{
    const Theme theme = Theme::current();
    if (m_current) {
        paintBox(painter, boundingRect(), 12, blend(theme.window, theme.accent, 0.2));
    }
    // It is drawn in the screen's own pixels, where small type stays sharp.
    const QTransform toPixels = QTransform::fromScale(zoom, zoom);
    painter.save();
    painter.scale(1 / zoom, 1 / zoom);
    QRectF tile;
    for (std::size_t place = 0; const QRectF& each : summaryTiles(zoom)) {
        tile = toPixels.mapRect(each);
        m_cards.at(place++)->paintTile(painter, tile);
    }
    const QRectF room(QPointF(tile.right() + 3, tile.top()),
                      QPointF(boundingRect().right() * zoom, tile.bottom()));
    QStringList names{m_cards.front()->name()};
    if (m_cards.size() > 1) {
        names.prepend(names.front() + QStringLiteral(" › ") + m_cards.back()->name());
    }
    paintFirstThatFits(painter, room, names,
                       graphFont(std::clamp(qRound(tile.height() * 0.7), 8, 11),
                                 m_current ? QFont::Bold : QFont::Normal),
                       theme.text);
    painter.restore();
}

QRectF FamilyItem::boundingRect() const
{
    return QRectF(0, 0, m_layout.width, m_layout.height).adjusted(-margin, -margin, margin, margin);
}

void FamilyItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option,
                       QWidget* /*widget*/)
{
    const Theme theme = Theme::current();
    if (const double zoom =
            QStyleOptionGraphicsItem::levelOfDetailFromTransform(painter->worldTransform());
        zoom < readableZoom) {
        paintSummary(*painter, zoom);
        return;
    }
    // An imported family can have thousands of forms.
    const QRectF inView =
        option->exposedRect.adjusted(-cardHeight, -cardHeight, cardHeight, cardHeight);
    const QColor line = m_current ? theme.accent : blend(theme.window, theme.muted, 0.6);
    if (m_current) {
        paintBox(*painter, boundingRect() & inView, 12, blend(theme.window, theme.accent, 0.1));
    }
    painter->strokePath(thoseIn(inView, m_plainEdges), QPen(line, 1.4));
    painter->strokePath(thoseIn(inView, m_conditionalEdges), QPen(line, 1.4, Qt::DashLine));

    for (std::size_t index = 0; index < m_levels.size(); ++index) {
        const LabelPlace& place = m_layout.labels[index];
        const QRectF box = toQt(place.box);
        if (!box.intersects(inView)) {
            continue;
        }
        paintBox(*painter, box, box.height() / 2, theme.card, line);
        paintText(*painter, box.adjusted(-4, 0, 4, 0), label(place.condition, m_levels[index]),
                  labelFont(), m_current ? theme.accent : theme.muted, Qt::AlignHCenter);
        paintArrowHead(*painter, {toQt(place.arrowTip) - QPointF(1, 0), toQt(place.arrowTip)},
                       arrowSize, line);
    }
}

} // namespace grownups
