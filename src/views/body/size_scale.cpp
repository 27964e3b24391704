#include "views/body/size_scale.h"

#include "core/body/chain.h"
#include "core/body/verdicts.h"
#include "text/fill.h"
#include "text/species/labels.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"
#include "views/widgets/translation.h"

#include <QJsonArray>

namespace grownups {

using namespace Qt::StringLiterals;
using namespace text;

namespace {

/// A round beast that stands on the middle of `ground`.
void paintBeast(QPainter& painter, const QPointF& ground, double height, const QColor& colour)
{
    painter.save();
    painter.translate(ground);
    painter.scale(height / 100, height / 100);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(QRectF(-40, -88, 80, 78), 36, 36);
    for (const double side : {-1.0, 1.0}) {
        painter.setBrush(colour);
        painter.drawRoundedRect(QRectF(side * 19 - 10, -26, 20, 26), 7, 7);
        painter.drawPolygon(QPolygonF({{side * 36, -64}, {side * 34, -100}, {side * 10, -84}}));
        painter.setBrush(Theme::current().card);
        painter.drawEllipse(QPointF(side * 14, -58), 6, 7);
    }
    painter.restore();
}

} // namespace

SizeScale::SizeScale(QWidget* parent) : QWidget(parent)
{
    setObjectName("sizeScale");
    giveName(this, [] { return tr("The six sizes"); });
}

void SizeScale::display(std::shared_ptr<const Results> results,
                        const std::shared_ptr<const Results>& unedited)
{
    m_results = std::move(results);
    m_stands = {};
    const Game& game = m_results->game();
    for (const Species& species : game.bestiary.all()) {
        ++m_stands.at(indexOf(species.size)).speciesCount;
    }
    for (const SpeciesId form : chainOf(*m_results)) {
        m_stands.at(indexOf(game[form].size)).tiles.push_back({form});
        if (unedited && unedited->game()[form].size != game[form].size) {
            m_stands.at(indexOf(unedited->game()[form].size)).tiles.push_back({form, true});
        }
    }
    setAccessibleDescription(toPlainText(table()));
    update();
}

Table SizeScale::table() const
{
    Table table{.columns = {{u"size"_s, tr("Size")},
                            {u"number"_s, tr("Its number in the game")},
                            {u"species"_s, tr("Species of this size")},
                            {u"forms"_s, tr("Forms of this monster")}}};
    for (const Size size : allOf<Size>()) {
        const Stand& stand = m_stands.at(indexOf(size));
        QJsonArray forms;
        for (const Tile& tile : stand.tiles) {
            forms << (tile.isGhost ? fill(tr("%1 without the what-if"), nameOf(tile))
                                   : nameOf(tile));
        }
        table.rows.push_back({label(size), numberOf(size), stand.speciesCount, forms});
    }
    return table;
}

QSize SizeScale::sizeHint() const
{
    return {0, fontMetrics().height() * 15 / 2};
}

QString SizeScale::nameOf(const Tile& tile) const
{
    return toText(m_results->game()[tile.form].name);
}

void SizeScale::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_results) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Size size : allOf<Size>()) {
        paintSize(painter, size);
    }
}

void SizeScale::paintSize(QPainter& painter, Size size) const
{
    const Theme theme = Theme::current();
    const Stand& stand = m_stands.at(indexOf(size));
    const double line = fontMetrics().height();
    const double step = width() / static_cast<double>(enumCount<Size>);
    const double left = step * static_cast<double>(indexOf(size));
    // In the middle, where there is more height than the beasts can use.
    const double ground =
        std::min<double>(height(), (height() + step + 4.2 * line) / 2) - 2.1 * line;
    const double tall = std::min(ground - 1.3 * line, step) * (1.3 + numberOf(size)) / 8.3;
    const bool isTaken = std::ranges::count(stand.tiles, false, &Tile::isGhost) > 0;

    painter.fillRect(QRectF(left, ground, step, 1), theme.border);
    paintBeast(painter, {left + step / 2, ground}, tall,
               isTaken ? theme.accent : blend(theme.border, theme.muted, 0.2));
    const QRectF caption(left, ground + 2, step, line);
    paintText(painter, caption, fill(tr("%1 (%2)"), label(size), numberOf(size)),
              smaller(font(), QFont::Bold), theme.text, Qt::AlignHCenter);
    paintText(painter, caption.translated(0, line), tr("%n species", nullptr, stand.speciesCount),
              scaled(font(), 0.85), theme.muted, Qt::AlignHCenter);

    paintTiles(painter, stand.tiles, QRectF(left + 2, 0, step - 4, ground - tall - 1));
}

void SizeScale::paintTiles(QPainter& painter, const std::vector<Tile>& tiles,
                           const QRectF& room) const
{
    const Theme theme = Theme::current();
    const QFont small = scaled(font(), 0.85);
    const double pitch = 1.15 * fontMetrics().height();
    const auto count = static_cast<double>(tiles.size());
    double widest = 0;
    for (const Tile& tile : tiles) {
        widest = std::max(widest, textWidth(nameOf(tile), small) + 4);
    }
    // With their names they are stacked, the earliest form lowest. Without, they stand in a row.
    const bool named = pitch * count <= room.height() && pitch + widest <= room.width();
    const double stride = std::min(pitch, room.width() / std::max(1.0, count));
    const double whole = named ? pitch + widest : stride * count;
    QRectF box(room.center().x() - whole / 2, room.bottom() - pitch, pitch - 2, pitch - 2);
    for (const Tile& tile : tiles) {
        const Glyph glyph = Glyph::of(m_results->game()[tile.form]);
        QColor ink = tile.form == m_results->monster().species ? theme.marker : theme.text;
        if (tile.isGhost) {
            ink = theme.whatIf;
            painter.setPen(QPen(ink, 1.2, Qt::DashLine));
            painter.setBrush(theme.card);
            painter.drawRoundedRect(box, 3, 3);
            paintText(painter, box, QChar::fromLatin1(glyph.symbol), small, ink, Qt::AlignHCenter);
        } else {
            paintGlyph(painter, box, glyph);
        }
        if (named) {
            const QRectF name(box.right() + 3, box.top(), widest, box.height());

            paintText(painter, name, nameOf(tile), small, ink);
        }
        box.translate(named ? QPointF(0, -pitch) : QPointF(stride, 0));
    }
}

} // namespace grownups
