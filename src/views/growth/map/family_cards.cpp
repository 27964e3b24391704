#include "views/growth/map/family_cards.h"

#include "text/figures.h"
#include "text/fill.h"
#include "text/growth/cap_text.h"
#include "text/growth/map_text.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"

#include <QPainter>

using namespace Qt::StringLiterals;

namespace grownups {

namespace {

// In lines of text.
constexpr double arrowLength = 3.9;
constexpr double endingWidth = 4.8;
constexpr double narrowestCard = 10.6;
constexpr double widestCard = 19;
constexpr double formCardHeight = 3.9;

/// All of the parts on one line, then fewer and fewer of them.
QStringList shorterAndShorter(QStringList parts)
{
    QStringList choices;
    for (; !parts.isEmpty(); parts.removeLast()) {
        choices << parts.join(u" · ");
    }
    return choices;
}

} // namespace

FamilyCards::FamilyCards(std::shared_ptr<const OpenFamily> family, const QFont& font, double width)
    : m_family(std::move(family)), m_font(font), m_line(QFontMetricsF(font).height())
{
    const FamilyLine& line = m_family->line;
    const double room = width / m_line - endingWidth;
    const std::size_t perRow =
        std::min(line.trunkLength,
                 static_cast<std::size_t>(std::max(1.0, room / (narrowestCard + arrowLength))));
    const double cardWidth =
        std::clamp(room / static_cast<double>(perRow) - arrowLength, narrowestCard, widestCard);
    const auto boxAt = [&](double x, std::size_t row) {
        return QRectF(std::round(x * m_line),
                      std::round(static_cast<double>(row) * (formCardHeight + 0.4) * m_line),
                      std::round(cardWidth * m_line), std::round(formCardHeight * m_line));
    };
    for (std::size_t form = 0; form < line.trunkLength; ++form) {
        m_cards.push_back(
            {form,
             boxAt(static_cast<double>(form % perRow) * (cardWidth + arrowLength), form / perRow)});
    }
    std::size_t row = (line.trunkLength - 1) / perRow;
    for (const FamilyLine::Link& link : line.links) {
        if (link.from < line.trunkLength && link.to >= line.trunkLength) {
            m_cards.push_back({link.to, boxAt(cardWidth + arrowLength, ++row), link});
        }
    }
    m_note = QRectF(2, m_cards.back().box.bottom() + 2, width - 2, m_line);
}

std::optional<SpeciesId> FamilyCards::speciesAt(const QPointF& place) const
{
    const auto card = std::ranges::find_if(
        m_cards, [&](const FormCard& each) { return each.box.contains(place); });
    return card == m_cards.end() ? std::nullopt
                                 : std::optional(m_family->line.forms.at(card->form).species);
}

void FamilyCards::paint(QPainter& painter, const Marks& marks) const
{
    const FamilyLine& line = m_family->line;
    const Game& game = m_family->overview->game;
    paintFirstThatFits(painter, m_note,
                       text::MapText::cardsNote(m_family->prey, game[line.start.species],
                                                game[line.trunk().back().species], game),
                       smaller(m_font), Theme::current().muted);
    for (const FormCard& card : m_cards) {
        paintCard(painter, card, marks);
        if (card.branch) {
            const QString how =
                entryFor(card.branch->condition, std::array{tr("otherwise"), tr("if it is female"),
                                                            tr("by magic, not by kills")});
            paintArrow(painter, QRectF(QPointF(0, card.box.top()), card.box.bottomLeft()),
                       {text::toText(game[line.forms.at(card.branch->from).species].name), how},
                       Qt::DashLine);
            continue;
        }
        const QRectF room(card.box.topRight(), QSizeF(arrowLength * m_line, card.box.height()));
        const std::optional<double> kills = m_family->kills.at(card.form);
        if (card.form + 1 < line.trunkLength && line.forms.at(card.form + 1).needsMagic) {
            paintArrow(painter, room, {tr("magic"), tr("only")}, Qt::DashLine);
            continue;
        }
        paintArrow(painter, room,
                   kills > 0.0 ? QStringList{text::Figures::decimal(*kills), tr("kills")}
                               : QStringList(),
                   kills ? Qt::SolidLine : Qt::DotLine);
        if (card.form + 1 == line.trunkLength) {
            paintEnding(painter,
                        QRectF(room.topRight(), QSizeF(endingWidth * m_line, room.height())));
        }
    }
}

void FamilyCards::paintCard(QPainter& painter, const FormCard& card, const Marks& marks) const
{
    const Theme theme = Theme::current();
    const GameOverview& overview = *m_family->overview;
    const FamilyLine& line = m_family->line;
    const FamilyLine::Form& form = line.forms.at(card.form);
    const Species& species = overview.game[form.species];
    const Species* unedited =
        m_family->unedited ? &m_family->unedited->game[form.species] : nullptr;
    const bool isWipedOut = overview.game.genocided.contains(form.species);
    const bool isEdited = overview.edits.hasWhatIf(form.species);
    QColor outline = marks.inspected == form.species ? theme.accent : theme.border;
    if (marks.current == form.species) {
        outline = theme.marker;
    } else if (isEdited) {
        outline = theme.whatIf;
    }
    paintBox(painter, card.box, 8, theme.card, outline, outline == theme.border ? 1 : 1.6);

    QRectF words = card.box.adjusted(m_line * 0.65, m_line * 0.35, -m_line * 0.4, 0);
    words.setHeight(m_line * 1.1);
    if (card.box.width() >= (narrowestCard + 3.5) * m_line) {
        const double slot = m_line * 2.5;
        const double side = slot * (0.62 + 0.076 * static_cast<double>(indexOf(species.size)));
        const QRectF tile(words.left() + (slot - side) / 2, card.box.center().y() - side / 2, side,
                          side);
        paintGlyph(painter, tile, Glyph::of(species));
        if (isWipedOut) {
            paintCrossedOut(painter, tile);
        }
        words.setLeft(words.left() + slot + m_line / 2);
    }
    paintText(painter, words, text::toText(species.name), scaled(m_font, 1, QFont::Bold),
              theme.text);

    const QFont small = smaller(m_font);
    const QString when =
        isWipedOut ? tr("wiped out") : text::MapText::whenTaken(species, form.level, unedited);
    const bool isMoved = unedited != nullptr && unedited->baseLevel != species.baseLevel;
    paintFirstThatFits(painter, words.translated(0, m_line * 1.1),
                       shorterAndShorter(when.split(u" · "_s)), small,
                       isMoved || isWipedOut ? theme.whatIf : theme.muted);

    const Species* before = nullptr;
    if (card.form > 0) {
        before =
            &overview.game[line.forms.at(card.branch ? card.branch->from : card.form - 1).species];
    }
    paintFirstThatFits(
        painter, words.translated(0, m_line * 2.1),
        shorterAndShorter(text::MapText::gains(species, form.level, before, overview.game)), small,
        theme.muted);
}

/// The first of the words goes above the arrow, and the second below.
void FamilyCards::paintArrow(QPainter& painter, const QRectF& room, const QStringList& words,
                             Qt::PenStyle dashes) const
{
    const QColor colour = Theme::current().accent;
    const QLineF shaft(room.left() + 5, room.center().y(), room.right() - 5, room.center().y());
    painter.setPen(QPen(colour, 1.4, dashes));
    painter.drawLine(shaft.p1(), shaft.p2() - QPointF(5, 0));
    paintArrowHead(painter, shaft, 8, colour);
    const QRectF above(room.left(), shaft.y1() - m_line - 3, room.width(), m_line);
    paintText(painter, above, words.value(0), scaled(m_font, 1, QFont::Bold), colour,
              Qt::AlignHCenter);
    paintText(painter, above.translated(0, m_line + 6), words.value(1), smaller(m_font), colour,
              Qt::AlignHCenter);
}

void FamilyCards::paintEnding(QPainter& painter, const QRectF& room) const
{
    const Theme theme = Theme::current();
    const Cap& cap = m_family->line.cap;
    QStringList words{tr("cap"), text::fill(tr("level %1"), cap.last.level),
                      text::CapText::hp(cap)};
    if (m_family->line.trunk().back().needsMagic) {
        words.front() = tr("no magic");
    }
    if (cap.ending == Cap::Ending::Loops) {
        words = QStringList{tr("no cap"), tr("a loop"), {}};
    } else if (cap.ending == Cap::Ending::Dies) {
        words = QStringList{tr("dies after"), words.at(1), {}};
    }
    const QRectF middle(room.left(), room.center().y() - m_line / 2, room.width(), m_line);
    paintText(painter, middle.translated(0, -m_line), words.at(0), smaller(m_font), theme.muted,
              Qt::AlignHCenter);
    paintText(painter, middle, words.at(1), scaled(m_font, 1, QFont::Bold),
              cap.ending == Cap::Ending::Dies ? theme.danger : theme.text, Qt::AlignHCenter);
    paintText(painter, middle.translated(0, m_line), words.at(2), smaller(m_font), theme.muted,
              Qt::AlignHCenter);
}

} // namespace grownups
