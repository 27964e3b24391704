#include "views/growth/map/line_painter.h"

#include "text/fill.h"
#include "views/growth/graph/card_colours.h"
#include "views/theme/painting.h"

#include <QPainter>
#include <QPainterPath>

namespace grownups {

namespace {

QPen ghostPen(const Theme& theme)
{
    QPen dashed(theme.whatIf, 1.3);
    dashed.setDashPattern({2, 1.6});
    return dashed;
}

struct MagicStretch {
    Route route{};
    Range levels;
};

/// Where wraith corpses, and then potions, lead on from the cap. Only what the game allows this
/// family counts.
std::vector<MagicStretch> magicStretchesOf(const FamilyLine& line, const Game& game)
{
    if (line.cap.ending != Cap::Ending::Stops) {
        return {};
    }
    std::vector<MagicStretch> stretches;
    int reached = line.cap.last.level;
    for (const Route route : {Route::Wraiths, Route::Potions}) {
        const Cap end = capBy(line.start, route, game);
        if (!end.caveat && end.last.level > reached) {
            stretches.push_back({route, {std::exchange(reached, end.last.level), end.last.level}});
        }
    }
    return stretches;
}

} // namespace

QPen penFor(Route route, const Theme& theme)
{
    switch (route) {
    case Route::Wraiths:
        return {blend(theme.card, theme.accent, 0.55), 1.6, Qt::SolidLine, Qt::FlatCap};
    case Route::Potions:
        return {blend(theme.card, theme.muted, 0.6), 1.6, Qt::DotLine, Qt::FlatCap};
    case Route::Kills: break;
    }
    return {theme.accent, 4.5, Qt::SolidLine, Qt::FlatCap};
}

QPen penForStrongerVictims(const Theme& theme)
{
    QPen pen = penFor(Route::Kills, theme);
    pen.setColor(blend(theme.card, theme.accent, 0.35));
    return pen;
}

QColor comparedColour(const Theme& theme)
{
    return theme.series(2);
}

LinePainter::LinePainter(QPainter& painter, const GrowthMap& map, const MapLayout& layout,
                         std::size_t row)
    : m_painter(painter),
      m_map(map),
      m_layout(layout),
      m_row(map.rows.at(row)),
      m_place(layout.rows().at(row)),
      m_isChosen(layout.options().chosenRow == row)
{
}

void LinePainter::paint(Colouring colouring)
{
    const FamilyLine& line = m_row.line;
    const QPen killsPen = penFor(Route::Kills, m_theme);
    // This shows only past a death, where the forms go on and the monster does not.
    stroke(line.start.level, line.trunk().back().level, m_place.lineY, QPen(m_theme.border, 1.6));
    paintMagic();
    const auto paintToCap = [&](int from, const Cap& cap, std::optional<int> onPrey, double y) {
        paintKills(from, cap, y, onPrey ? penForStrongerVictims(m_theme) : killsPen);
        if (onPrey) {
            paintKills(from, {.last = {.level = *onPrey}}, y, killsPen);
        }
    };
    paintToCap(line.start.level, line.cap, m_row.capOnPrey, m_place.lineY);
    for (const FamilyLine::Link& link : line.links) {
        paintLink(link);
        paintCondition(link);
    }
    for (const FamilyLine::Form& form : line.forms) {
        if (form.ownCap) {
            const auto onPrey = m_row.ownCapsOnPrey.find(form.species);
            paintToCap(form.level, *form.ownCap,
                       onPrey != m_row.ownCapsOnPrey.end() ? std::optional(onPrey->second)
                                                           : std::nullopt,
                       m_layout.yOf(m_place, form.lane));
        }
    }
    if (m_row.uneditedCapOnPrey) {
        paintGhostTick(*m_row.uneditedCapOnPrey, 0.75);
    }
    if (m_row.unedited) {
        paintGhost(*m_row.unedited);
    }
    if (m_map.request.unedited && !m_map.request.overview->edits.rules.empty()) {
        paintGhostOfMagic(m_row.unedited.value_or(line), m_map.request.unedited->game);
    }
    if (m_row.compared) {
        paintCompared(*m_row.compared);
    }
    for (const FamilyLine::Form& form : line.forms) {
        paintTile(form, colouring);
    }
    paintNeedOfMagic();
}

/// It stands after the last form, on whatever line leads on from there.
void LinePainter::paintNeedOfMagic()
{
    const FamilyLine::Form& last = m_row.line.trunk().back();
    if (!last.needsMagic || !isInSight(last.level)) {
        return;
    }
    const QString words = tr("only by magic");
    const QFont font = smaller(m_layout.options().font);
    const QRectF box(tileOf(last).right() + 3, m_place.lineY - 8, textWidth(words, font) + 8, 16);
    if (box.right() <= m_layout.columns().at(m_place.column).axisRight) {
        m_painter.fillRect(box, m_isChosen ? m_theme.accentSoft : m_theme.card);
        paintText(m_painter, box, words, font, m_theme.text, Qt::AlignHCenter);
    }
}

void LinePainter::stroke(double from, double to, double y, const QPen& pen)
{
    if (xOf(to) > xOf(from)) {
        m_painter.setPen(pen);
        m_painter.drawLine(QLineF(xOf(from), y, xOf(to), y));
    }
}

void LinePainter::paintMagic()
{
    const FamilyLine& line = m_row.line;
    const std::vector<MagicStretch> stretches = magicStretchesOf(line, m_map.game());
    if (stretches.empty()
        || m_layout.xOf(m_place.column, line.cap.last.level) > xOf(line.cap.last.level)) {
        return;
    }
    for (const auto& [route, levels] : stretches) {
        stroke(levels.min, levels.max, m_place.lineY, penFor(route, m_theme));
    }
    const int reached = stretches.back().levels.max;
    const QString words = text::fill(
        stretches.back().route == Route::Wraiths ? tr("%1 on wraith corpses") : tr("%1 on potions"),
        reached);
    const QFont font = smaller(m_layout.options().font);
    const QFontMetricsF metrics(font);
    const double axisRight = m_layout.columns().at(m_place.column).axisRight;
    const QRectF after(QPointF(xOf(reached) + 6, m_place.lineY - metrics.height() / 2),
                       QPointF(axisRight, m_place.lineY + metrics.height() / 2));
    if (!m_layout.options().heightToFit && after.width() >= textWidth(words, font)) {
        paintText(m_painter, after, words, font, m_theme.muted);
    } else if (m_layout.xOf(m_place.column, reached) > axisRight + 1) {
        // It runs off the axis, so its end is given as a figure.
        const QString figure = u'→' + text::toText(reached);
        const double width = textWidth(figure, font) + 4;
        const QRectF box(axisRight - width, after.top(), width, after.height());
        m_painter.fillRect(box, m_isChosen ? m_theme.accentSoft : m_theme.card);
        paintText(m_painter, box, figure, font, m_theme.muted, Qt::AlignRight);
    }
}

void LinePainter::paintKills(int from, const Cap& cap, double y, const QPen& pen)
{
    const bool loops = cap.ending == Cap::Ending::Loops;
    const int end = loops ? levelRange.max + 1 : cap.last.level;
    stroke(from, end, y, pen);
    const double half = pen.widthF() + 1.5;
    if (isInSight(end) && !loops) {
        m_painter.setPen(QPen(cap.ending == Cap::Ending::Dies ? m_theme.danger : pen.color(), 2));
        m_painter.drawLine(QLineF(xOf(end), y - half, xOf(end), y + half));
    } else if (m_layout.xOf(m_place.column, end) > xOf(end) || loops) {
        paintArrowHead(m_painter, QLineF(xOf(end), y, xOf(end) + half, y), 2 * half, pen.color());
    }
}

void LinePainter::paintLink(const FamilyLine::Link& link)
{
    const FamilyLine::Form& source = m_row.line.forms.at(link.from);
    const FamilyLine::Form& target = m_row.line.forms.at(link.to);
    const QPointF from(xOf(source.level), m_layout.yOf(m_place, source.lane));
    const QPointF to(xOf(target.level), m_layout.yOf(m_place, target.lane));
    if (!isInSight(source.level) && from.x() == to.x()) {
        return;
    }
    QPainterPath path(from);
    if (link.closesLoop) {
        // It swings out under the line, and comes up into the earlier form.
        const QPointF tip(to.x(), tileOf(target).bottom());
        const double low = std::max(from.y(), to.y()) + m_layout.lineHeight() * 1.6;
        path.cubicTo({from.x() + 8, low}, {to.x() - 2, low}, tip + QPointF(0, 3));
        paintArrowHead(m_painter, {tip + QPointF(0.3, 1), tip}, 6, m_theme.accent);
    } else {
        const double middle = (from.x() + to.x()) / 2;
        path.cubicTo({middle, from.y()}, {middle, to.y()}, to);
    }
    m_painter.strokePath(path,
                         QPen(m_theme.accent, 1.6,
                              link.condition == Condition::Always ? Qt::SolidLine : Qt::DashLine));
}

/// It stands after the cap of the branch that it leads to.
void LinePainter::paintCondition(const FamilyLine::Link& link)
{
    const FamilyLine::Form& target = m_row.line.forms.at(link.to);
    if (link.condition == Condition::Always || !target.ownCap
        || !isInSight(target.ownCap->last.level)) {
        return;
    }
    const QString words = link.condition == Condition::Magic ? tr("only by magic, not by kills")
                                                             : tr("only if female");
    paintRemark(words, {xOf(target.ownCap->last.level), m_layout.yOf(m_place, target.lane)},
                m_theme.muted);
}

/// A few words after the end of a line, if the axis has room for them.
void LinePainter::paintRemark(const QString& words, const QPointF& after, const QColor& colour)
{
    const QFont font = smaller(m_layout.options().font);
    const QRectF room(after + QPointF(6, -8),
                      QPointF(m_layout.columns().at(m_place.column).axisRight, after.y() + 8));
    if (room.width() >= textWidth(words, font)) {
        paintText(m_painter, room, words, font, colour);
    }
}

void LinePainter::paintGhost(const FamilyLine& unedited)
{
    m_painter.setPen(ghostPen(m_theme));
    m_painter.setBrush(Qt::NoBrush);
    for (const FamilyLine::Form& then : unedited.forms) {
        const FamilyLine::Form* now = m_row.line.find(then.species);
        if ((now == nullptr || now->level != then.level) && isInSight(then.level)) {
            const QRectF box = tileOf({then.species, then.level, now != nullptr ? now->lane : 0});
            m_painter.drawRoundedRect(box, box.height() / 5, box.height() / 5);
        }
    }
    if (const int cap = unedited.cap.last.level;
        unedited.cap.ending != Cap::Ending::Loops && cap != m_row.line.cap.last.level) {
        paintGhostTick(cap, 0.75);
    }
}

/// Only a rule can move where magic ends and leave the rest of a line as it was.
void LinePainter::paintGhostOfMagic(const FamilyLine& unedited, const Game& game)
{
    const std::vector<MagicStretch> now = magicStretchesOf(m_row.line, m_map.game());
    for (const auto& [route, levels] : magicStretchesOf(unedited, game)) {
        if (std::ranges::count(now, levels.max,
                               [](const MagicStretch& stretch) { return stretch.levels.max; })
            == 0) {
            paintGhostTick(levels.max, 0.4);
        }
    }
}

void LinePainter::paintGhostTick(int level, double reachInLines)
{
    if (isInSight(level)) {
        const double half = m_layout.lineHeight() * reachInLines;
        m_painter.setPen(ghostPen(m_theme));
        m_painter.drawLine(
            QLineF(xOf(level), m_place.lineY - half, xOf(level), m_place.lineY + half));
    }
}

void LinePainter::paintCompared(const FamilyLine& compared)
{
    // A line that agrees is faint, so that those that differ stand out.
    const bool agrees = compared.cap.last.level == m_row.line.cap.last.level
                        && std::ranges::equal(compared.trunk(), m_row.line.trunk(), {},
                                              &FamilyLine::Form::level, &FamilyLine::Form::level);
    const QColor colour = blend(m_theme.card, comparedColour(m_theme), agrees ? 0.4 : 1);
    const Game& game = *m_map.comparedGame;
    int reached = compared.cap.last.level;
    for (const auto& [route, levels] : magicStretchesOf(compared, game)) {
        stroke(levels.min, levels.max, m_place.comparedY,
               QPen(blend(m_theme.card, colour, 0.6), 1.2, penFor(route, m_theme).style(),
                    Qt::FlatCap));
        reached = levels.max;
    }
    if (compared.trunkLength != m_row.line.trunkLength && !m_layout.options().heightToFit) {
        paintRemark(text::fill(tr("ends as %1"), game[compared.trunk().back().species].name),
                    {xOf(reached), m_place.comparedY}, colour);
    }
    paintKills(compared.start.level, compared.cap, m_place.comparedY,
               QPen(colour, 2.5, Qt::SolidLine, Qt::FlatCap));
    for (const FamilyLine::Form& form : compared.trunk()) {
        if (isInSight(form.level)) {
            paintBox(m_painter, QRectF(xOf(form.level) - 4.5, m_place.comparedY - 4.5, 9, 9), 2,
                     m_theme.card, colour, 2);
        }
    }
}

void LinePainter::paintTile(const FamilyLine::Form& form, Colouring colouring)
{
    const GameOverview& overview = *m_map.request.overview;
    const Species& species = overview.game[form.species];
    const QRectF tile = tileOf(form);
    if (species.baseLevel < form.level && isInSight(species.baseLevel)) {
        // A base level below the form before is passed already. A flag marks where it lies.
        const double y = tile.top() - 1;
        stroke(species.baseLevel, form.level, y, QPen(m_theme.muted, 1, Qt::DotLine));
        paintBox(m_painter, QRectF(xOf(species.baseLevel) - 3, y - 3, 6, 6), 3, m_theme.card,
                 m_theme.muted, 1.3);
    }
    if (!isInSight(form.level)) {
        return;
    }
    const auto around = [&tile](double margin) {
        return tile.adjusted(-margin, -margin, margin, margin);
    };
    const double radius = tile.height() / 5;
    if (colouring != Colouring::None) {
        const QColor fill = CardColours::colourOf(
            colouring, CardColours::figureOf(colouring, species, overview.capOf(form.species)));
        paintBox(m_painter, around(4), radius + 3, fill, blend(fill, m_theme.text, 0.25));
    }
    const bool canBecomeIt = m_map.pool.contains(form.species);
    if (canBecomeIt) {
        const bool isKept = m_map.request.kept.contains(form.species);
        paintBox(m_painter, around(4), radius + 4,
                 blend(m_theme.card, m_theme.accent, isKept ? 1 : polymorphGlow));
    }
    if (overview.edits.isOwn(form.species)) {
        paintBox(m_painter, around(3), radius + 3, {}, m_theme.whatIf, 1.6);
    } else if (m_map.matches.contains(form.species)
               && !std::ranges::all_of(m_row.line.forms, [this](const FamilyLine::Form& each) {
                      return m_map.matches.contains(each.species);
                  })) {
        paintBox(m_painter, around(3), radius + 3, {}, m_theme.accent, 1.2);
    } else if (colouring == Colouring::None && !canBecomeIt) {
        paintBox(m_painter, around(1), radius + 1, m_theme.dark ? m_theme.border : m_theme.card);
    }
    m_painter.setOpacity(m_map.pool.empty() || canBecomeIt ? 1 : 0.3);
    paintGlyph(m_painter, tile, Glyph::of(species));
    m_painter.setOpacity(1);
    if (overview.game.genocided.contains(form.species)) {
        paintCrossedOut(m_painter, tile);
    }
}

QRectF LinePainter::tileOf(const FamilyLine::Form& form) const
{
    return m_layout.tileOf(m_place, form, m_map.game()[form.species].size);
}

} // namespace grownups
