#include "text/fill.h"
#include "views/gremlins/family_tree.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"

#include <QPainterPath>

namespace grownups {

using namespace text;

void FamilyTree::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme = Theme::current();
    const QFont small = scaled(font(), 0.85);
    const QFontMetricsF metrics(small);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const TreeLayout::Node& node : m_layout.nodes) {
        if (node.above == Colony::none) {
            continue;
        }
        const QPointF from = placeOf(m_layout.nodes[node.above]);
        const QPointF to = placeOf(node);
        QPainterPath branch(from);
        branch.cubicTo({from.x() + (to.x() - from.x()) * 0.6, from.y()},
                       {to.x(), from.y() + (to.y() - from.y()) * 0.2}, to);
        const double share =
            static_cast<double>(node.hp) / std::max(1, m_layout.nodes.front().hp + node.hp);
        painter.strokePath(
            branch, QPen(node.living > 0 ? blend(theme.card, theme.marker, 0.45) : theme.border,
                         1.2 + 7 * share * metrics.height() / 12, Qt::SolidLine, Qt::RoundCap));
    }
    for (const TreeLayout::Node& node : m_layout.nodes) {
        if (node.isTip) {
            paintTip(painter, node);
            continue;
        }
        const QString hp = toText(memberOf(node).monster.hp);
        QRectF pill(0, 0, std::max(metrics.height() + 2, metrics.horizontalAdvance(hp) + 8),
                    metrics.height() + 2);
        pill.moveCenter(placeOf(node));
        paintBox(painter, pill, pill.height() / 2, theme.card,
                 blend(theme.card, theme.marker, 0.45));
        paintText(painter, pill, hp, small, theme.muted, Qt::AlignHCenter);
    }
}

void FamilyTree::paintTip(QPainter& painter, const TreeLayout::Node& node) const
{
    const Theme theme = Theme::current();
    const Colony& colony = m_shown->colony;
    const Colony::Member& member = memberOf(node);
    QRectF tile(0, 0, m_tile, m_tile);
    tile.moveCenter(placeOf(node));
    if (node.isFolded()) {
        for (const double offset : {4.0, 2.0}) {
            paintBox(painter, tile.translated(offset, -offset), m_tile / 5,
                     blend(theme.card, theme.tile, 0.8 - offset / 8), theme.card);
        }
    }
    paintGlyph(painter, tile, Glyph::of((*colony.setup().game)[member.monster.species]));
    if (node.living == 0) {
        QColor veil = theme.card;
        veil.setAlphaF(0.75F);
        paintBox(painter, tile, m_tile / 5, veil);
    }
    if (node.member == m_chosen) {
        paintBox(painter, tile.adjusted(-3, -3, 3, 3), m_tile / 4, {},
                 hasFocus() ? theme.accent : theme.muted, 2);
    }

    const bool isNew = !node.isFolded() && member.began == colony.turn() && colony.turn() > 0;
    const bool roomy = m_tile > 2.2 * fontMetrics().height() && member.monster.hp < 100;
    QString words = roomy ? fill(tr("%1 HP"), member.monster.hp) : toText(member.monster.hp);
    if (node.isFolded()) {
        words = fill(tr("×%1"), node.living);
    }
    if (node.living == 0) {
        words = QStringLiteral("†");
    }
    paintText(painter,
              QRectF(tile.left() - m_tile, tile.bottom() + 3, 3 * m_tile, fontMetrics().height()),
              words,
              scaled(font(), node.isFolded() ? 0.8 : 0.9, isNew ? QFont::Bold : QFont::Normal),
              isNew ? theme.marker : theme.text, Qt::AlignHCenter);
}

} // namespace grownups
