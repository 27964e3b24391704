#include "views/growth/chance/tally_painter.h"

#include "text/figures.h"
#include "text/fill.h"
#include "views/theme/painting.h"
#include "views/widgets/die_face.h"

namespace grownups {

using text::Figures;

TallyPainter::TallyPainter(QPainter& painter, const QRectF& room, const NumberLine& line,
                           const TryTally& tally)
    : m_painter(painter),
      m_room(room),
      m_numbers(line),
      m_tally(tally),
      m_font(painter.font()),
      m_line(QFontMetricsF(m_font).height())
{
}

void TallyPainter::paint(bool showsExactChance)
{
    paintHeading();
    const int level = m_numbers.now.level;
    const double odds = m_numbers.oddsOfLevel().toDouble();
    const std::array rows{Row{text::fill(tr("stays at level %1"), level),
                              m_tally.count() - m_tally.levelUps(), 1 - odds,
                              blend(m_theme.card, m_theme.muted, 0.65)},
                          Row{text::fill(tr("reaches level %1"), level + 1), m_tally.levelUps(),
                              odds, m_theme.accent}};
    const double nameWidth =
        std::max(textWidth(rows[0].name, m_font), textWidth(rows[1].name, m_font)) + m_line / 2;
    QRectF room(m_room.left(), m_room.top() + 1.5 * m_line, m_room.width(), 1.3 * m_line);
    for (const Row& row : rows) {
        paintRow(row, room, nameWidth, showsExactChance);
        room.translate(0, room.height());
    }
}

void TallyPainter::paintHeading()
{
    QString heading =
        text::fill(tr("From %1 HP, %Ln tries", nullptr, m_tally.count()), m_numbers.now.maxHp);
    if (m_tally.entered() > 0) {
        heading =
            text::fill(tr("%1 (%2 with real dice)"), heading, Figures::count(m_tally.entered()));
    }
    const QFont bold = scaled(m_font, 1, QFont::Bold);
    const QRectF room(m_room.topLeft(), QSizeF(m_room.width(), 1.4 * m_line));
    paintText(m_painter, room, heading, bold, m_theme.text);

    // As many of the latest dice as fit, the newest at the right.
    const double size = 1.2 * m_line;
    const double pitch = 1.15 * size;
    const double left = room.left() + textWidth(heading, bold) + m_line;
    int shown = std::clamp(qFloor((room.right() - left) / pitch), 0, m_tally.count());
    QRectF square = squareAt({left + size / 2, room.center().y()}, size);
    if (shown > 0 && shown < m_tally.count()) {
        paintText(m_painter, square, QStringLiteral("…"), m_font, m_theme.muted, Qt::AlignHCenter);
        square.translate(pitch, 0);
        --shown;
    }
    for (const TryTally::Try& each : std::span(m_tally.tries).last(std::size_t(shown))) {
        paintDie(m_painter, square, each.total, m_tally.exactOdds.range().max,
                 each.gainsLevel ? m_theme.accent : m_theme.muted);
        square.translate(pitch, 0);
    }
}

void TallyPainter::paintRow(const Row& row, const QRectF& room, double nameWidth,
                            bool showsExactChance)
{
    const int tries = m_tally.count();
    const QFont bold = scaled(m_font, 1, QFont::Bold);
    const auto exactWords = [](double odds) {
        return text::fill(tr("exact: %1"), Figures::percent(odds));
    };
    const auto countWords = [tries](int count) {
        return tries == 0 ? Figures::count(0)
                          : text::fill(tr("%1 (%2)"), Figures::count(count),
                                       Figures::percent(double(count) / tries));
    };
    const double exactWidth = textWidth(exactWords(0.888), m_font) + 1.5 * m_line;
    const double countWidth = textWidth(countWords(tries), bold) + 1.5 * m_line;
    const QRectF track = room.adjusted(nameWidth, 0, -exactWidth - countWidth, 0);
    paintText(m_painter, room, row.name, m_font, m_theme.text);

    // The dots shrink as the tries grow, until they run together into a bar.
    const double pitch = std::clamp(track.width() / std::max(1, tries), 0.0, m_line);
    const double middle = room.center().y();
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(row.colour);
    if (pitch >= m_line / 3) {
        for (int dot = 0; dot < row.count; ++dot) {
            m_painter.drawEllipse(QPointF(track.left() + (dot + 0.5) * pitch, middle), pitch * 0.42,
                                  pitch * 0.42);
        }
    } else {
        m_painter.drawRect(
            QRectF(track.left(), middle - m_line * 0.4, row.count * pitch, m_line * 0.8));
    }
    const double reach = std::max<double>(row.count, showsExactChance ? row.odds * tries : 0);
    paintText(m_painter,
              {track.left() + reach * pitch + m_line / 2, room.top(), countWidth, room.height()},
              countWords(row.count), bold, m_theme.text);
    if (showsExactChance) {
        paintText(m_painter, room, exactWords(row.odds), m_font, m_theme.accent, Qt::AlignRight);
    }
    if (showsExactChance && tries > 0) {
        const double x = track.left() + row.odds * tries * pitch;
        m_painter.setPen(QPen(m_theme.text, m_line / 9));
        // The same mark stands before the exact chance, to say what it means.
        for (const double at :
             {x, room.right() - textWidth(exactWords(row.odds), m_font) - m_line / 3}) {
            m_painter.drawLine(QLineF(at, middle - m_line / 2, at, middle + m_line / 2));
        }
    }
}

} // namespace grownups
