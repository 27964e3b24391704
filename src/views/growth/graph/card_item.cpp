#include "views/growth/graph/card_item.h"

#include "text/fill.h"
#include "text/growth/cap_text.h"
#include "text/species/labels.h"
#include "views/growth/graph/card_colours.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"

#include <QApplication>
#include <QStyleOptionGraphicsItem>

namespace grownups {

using namespace text;

namespace {

constexpr double cardPadding = 8;
constexpr double tileSide = 30;
constexpr double textLeft = cardPadding + tileSide + cardPadding;
constexpr double narrowestText = 132;
constexpr double widestText = 220;

QFont nameFont()
{
    return graphFont(12, QFont::Bold);
}

} // namespace

QFont graphFont(int pixels, QFont::Weight weight)
{
    QFont font = QApplication::font();
    font.setPixelSize(pixels);
    font.setWeight(weight);
    // Hinted text changes its width as it is zoomed.
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

CardItem::CardItem(SpeciesId species, const QRectF& box, QGraphicsItem* parent)
    : QGraphicsItem(parent), m_species(species), m_box(box)
{
}

double CardItem::widthFor(const Species& species)
{
    return textLeft
           + std::clamp(
               std::ceil(QFontMetricsF(nameFont()).horizontalAdvance(toText(species.name))),
               narrowestText, widestText)
           + cardPadding;
}

void CardItem::display(const GameOverview& overview, Colouring colouring)
{
    const Species& species = overview.game[m_species];
    const Cap& cap = overview.capOf(m_species);
    Face face{.name = species.name,
              .glyph = Glyph::of(species),
              .baseLevel = species.baseLevel,
              .size = species.size,
              .cap = cap,
              .colouring = colouring,
              .figure = CardColours::figureOf(colouring, species, cap),
              .lastForm =
                  !successorOf(species, species.usualSex(), GainSource::Kill, overview.game),
              .genocided = overview.game.genocided.contains(m_species),
              .edited = overview.edits.isOwn(m_species)};
    if (face != m_face) {
        m_face = std::move(face);
        update();
    }
}

void CardItem::setCurrent(bool current)
{
    if (std::exchange(m_current, current) != current) {
        update();
    }
}

QString CardItem::detail() const
{
    if (m_face.genocided) {
        return tr("wiped out");
    }
    const bool showsCap = m_face.colouring == Colouring::None && m_face.lastForm;
    if (showsCap) {
        return fill(tr("cap %1 · up to %2 HP"), m_face.cap.last.level, m_face.cap.last.maxHp);
    }
    if (m_face.colouring == Colouring::Cap) {
        return fill(tr("from level %1 · cap %2"), m_face.baseLevel, CapText::figure(m_face.cap));
    }
    if (m_face.colouring == Colouring::Difficulty) {
        return fill(tr("difficulty %1"), m_face.figure);
    }
    return m_face.lastForm ? fill(tr("cap %1 · %2"), m_face.cap.last.level, label(m_face.size))
                           : fill(tr("from level %1 · %2"), m_face.baseLevel, label(m_face.size));
}

void CardItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                     QWidget* /*widget*/)
{
    if (QStyleOptionGraphicsItem::levelOfDetailFromTransform(painter->worldTransform())
        < readableZoom) {
        return;
    }
    const Theme theme = Theme::current();
    const QColor fill = CardColours::colourOf(m_face.colouring, m_face.figure);
    const QRectF tile(m_box.left() + cardPadding, m_box.center().y() - tileSide / 2, tileSide,
                      tileSide);
    QColor outline = m_face.genocided ? theme.danger : theme.border;
    if (m_current) {
        outline = theme.accent;
    }

    paintBox(*painter, m_box, 8, fill, outline, m_current ? 2 : 1);
    paintGlyph(*painter, tile, m_face.glyph);
    paintWords(*painter);
    if (m_face.edited) {
        paintEditedMark(*painter, m_box.topRight() + QPointF(-8, 8));
    }
}

void CardItem::paintTile(QPainter& painter, const QRectF& tile) const
{
    const double rim = m_face.colouring == Colouring::None ? 0 : tile.height() / 7;
    if (rim > 0) {
        paintBox(painter, tile, tile.height() / 4,
                 CardColours::colourOf(m_face.colouring, m_face.figure));
    }
    paintGlyph(painter, tile.adjusted(rim, rim, -rim, -rim), m_face.glyph);
    if (m_face.genocided) {
        paintCrossedOut(painter, tile);
    }
}

void CardItem::paintWords(QPainter& painter) const
{
    const Theme theme = Theme::current();
    QFont font = nameFont();
    font.setStrikeOut(m_face.genocided);
    const QRectF line(m_box.left() + textLeft, m_box.top() + 7,
                      m_box.width() - textLeft - cardPadding + 1, 16);
    paintText(painter, line, toText(m_face.name), font, theme.text);
    const QColor quiet = m_face.colouring == Colouring::None ? theme.muted : theme.text;
    paintText(painter, line.translated(0, 16), detail(), graphFont(11),
              m_face.genocided ? theme.danger : quiet);
}

} // namespace grownups
