#include "views/growth/map/map_painter.h"

#include "text/figures.h"
#include "text/fill.h"
#include "text/growth/cap_text.h"
#include "text/growth/map_text.h"
#include "views/growth/map/line_painter.h"
#include "views/theme/painting.h"

#include <QPainter>

using namespace Qt::StringLiterals;

namespace grownups {

std::vector<int> MapPainter::tickLevels(std::size_t column) const
{
    constexpr std::array steps{1, 5, 10, 25, 50};
    const auto* roomy = std::ranges::find_if(
        steps, [&](int step) { return step * layout.levelWidth() >= 2.4 * layout.lineHeight(); });
    std::vector<int> levels;
    for (int level = 0; level <= layout.options().topLevel;
         level += roomy == steps.end() ? steps.back() : *roomy) {
        if (layout.isInSight(column, level)) {
            levels.push_back(level);
        }
    }
    return levels;
}

void MapPainter::paintAxis(QPainter& painter) const
{
    const Theme theme = Theme::current();
    const QFont font = smaller(layout.options().font);
    const double line = layout.lineHeight();
    const double height = layout.axisHeight();
    painter.fillRect(QRectF(0, 0, layout.options().width, height), theme.card);
    painter.fillRect(QRectF(0, height - 1, layout.options().width, 1), theme.border);
    for (std::size_t index = 0; index < layout.columns().size(); ++index) {
        const MapLayout::Column& column = layout.columns()[index];
        const QRectF names(QPointF(column.left + line * 0.7, 0),
                           QPointF(column.axisLeft - line, height));
        if (index == 0) {
            paintText(painter, names,
                      tr("%Ln families", nullptr, static_cast<int>(map.rows.size())), font,
                      theme.muted);
        }
        paintText(painter, names, tr("Level"), font, theme.muted, Qt::AlignRight);
        const QRectF caps(QPointF(column.axisRight - line, 0),
                          QPointF(column.right - line * 0.7, height));
        const double capLeft = caps.right() - textWidth(tr("Cap"), font);
        paintText(painter, caps, tr("Cap"), font, theme.muted, Qt::AlignRight);
        for (const int level : tickLevels(index)) {
            const QRectF box(layout.xOf(index, level) - line, 0, 2 * line, height);
            if (box.right() <= capLeft + 3) {
                paintText(painter, box, text::toText(level), font, theme.muted, Qt::AlignHCenter);
            }
        }
    }
}

void MapPainter::paintRows(QPainter& painter, double top, double bottom, Rows which) const
{
    const Theme theme = Theme::current();
    for (std::size_t column = 0; column < layout.columns().size(); ++column) {
        for (const int level : tickLevels(column)) {
            painter.fillRect(QRectF(std::round(layout.xOf(column, level)), top, 1, bottom - top),
                             theme.grid);
        }
        if (column > 0) {
            painter.fillRect(
                QRectF(std::round(layout.columns()[column].left - layout.options().gutter / 2), top,
                       1, bottom - top),
                theme.border);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t index = 0; index < layout.rows().size(); ++index) {
        const QRectF box = layout.rows()[index].box | layout.rows()[index].heading;
        if (which == Rows::Whole
                ? box.top() >= top && box.bottom() <= bottom
                : box.bottom() + ringReach > top && box.top() - ringReach < bottom) {
            paintRow(painter, index);
        }
    }
    if (map.rows.empty()) {
        paintText(painter, QRectF(0, 0, layout.options().width, 5 * layout.lineHeight()),
                  text::fill(tr("This game has nothing like “%1”."), map.request.search),
                  layout.options().font, theme.muted, Qt::AlignHCenter);
    }
}

void MapPainter::paintRow(QPainter& painter, std::size_t index) const
{
    const Theme theme = Theme::current();
    const GrowthMap::Row& row = map.rows[index];
    const MapLayout::Row& place = layout.rows()[index];
    const MapLayout::Column& column = layout.columns()[place.column];
    const QFont& font = layout.options().font;
    const double line = layout.lineHeight();
    const bool isChosen = layout.options().chosenRow == index;

    if (!place.heading.isEmpty()) {
        paintText(painter, place.heading.adjusted(line * 0.7, 2, 0, 0),
                  text::MapText::className(map.game()[row.line.start.species].symbol, map.game()),
                  scaled(font, 0.85, QFont::Bold), theme.muted);
    }
    if (isChosen) {
        paintBox(painter, place.box.adjusted(3, 0, -3, 0), 8, theme.accentSoft);
    }

    QRectF names(QPointF(column.left + line * 0.7, place.lineY - line),
                 QPointF(column.axisLeft - line, place.lineY + line));
    if (row.killsToCap) {
        const QString kills =
            text::fill(tr("%1 kills"), text::Figures::decimal(*row.killsToCap, 0));
        paintText(painter, names, kills, smaller(font), theme.accent, Qt::AlignRight);
        names.setRight(names.right() - textWidth(kills, smaller(font)) - 4);
    }
    paintFirstThatFits(painter, names, text::MapText::names(row.line, map.game()),
                       scaled(font, 1, isChosen ? QFont::Bold : QFont::Normal), theme.text);
    if (layout.lanePitch() >= line) {
        for (const auto& [lane, words] : text::MapText::branchNames(row.line, map.game())) {
            paintFirstThatFits(painter, names.translated(0, lane * layout.lanePitch()), words,
                               smaller(font), theme.muted);
        }
    }
    LinePainter(painter, map, layout, index).paint(colouring);
    paintCap(painter, row,
             QRectF(QPointF(column.axisRight, names.top()),
                    QPointF(column.right - line * 0.7, names.bottom())));

    if (cards != nullptr && !place.cards.isEmpty()) {
        painter.translate(place.cards.topLeft());
        cards->paint(painter, marks);
        painter.translate(-place.cards.topLeft());
    }
}

void MapPainter::paintCap(QPainter& painter, const GrowthMap::Row& row, const QRectF& room) const
{
    const Theme theme = Theme::current();
    const QFont font = scaled(layout.options().font, 1, QFont::Bold);
    const QString figure = text::CapText::figure(row.line.cap);
    QRectF own = room;
    if (map.comparedGame != nullptr) {
        const QString other = row.compared ? text::CapText::figure(row.compared->cap) : u"–"_s;
        paintText(painter, room, other, other == figure ? layout.options().font : font,
                  comparedColour(theme), Qt::AlignRight);
        own.setRight(room.right() - layout.lineHeight() * 2.1);
    }
    if (row.capOnPrey) {
        const double taken = textWidth(figure, font) + 2;
        paintText(painter, own.adjusted(0, 0, -taken, 0), text::fill(tr("%1 /"), *row.capOnPrey),
                  layout.options().font, theme.accent, Qt::AlignRight);
    }
    const bool isMoved = row.unedited && text::CapText::figure(row.unedited->cap) != figure;
    paintText(painter, own, figure, font, isMoved ? theme.whatIf : theme.text, Qt::AlignRight);
}

} // namespace grownups
