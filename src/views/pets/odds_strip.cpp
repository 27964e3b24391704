#include "views/pets/odds_strip.h"

#include "text/fill.h"
#include "text/pets/pet_text.h"
#include "text/tool_tip.h"
#include "views/pets/odds_plot.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"
#include "views/widgets/follower.h"

#include <QHelpEvent>
#include <QToolTip>

namespace grownups {

OddsStrip::OddsStrip(const Document& document, QWidget* parent)
    : QWidget(parent), m_document(document)
{
    setObjectName("oddsStrip");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    follow(document, Change::Results, this, [this] { refresh(); });
}

void OddsStrip::refresh()
{
    constexpr int fewestColumns = 8;
    const PossibleStates states = m_document.results().states();
    m_levels = oddsByLevel(states);
    m_maxHp = states.oddsOf(&Monster::maxHp);
    const Range hp = m_maxHp.range();
    m_shown.min = std::max(1, hp.min - std::max(0, fewestColumns - 1 - hp.max + hp.min) / 2);
    m_shown.max = std::max(hp.max, m_shown.min + fewestColumns - 1);
    setAccessibleName(tr("The chance of each level and maximum HP"));
    setAccessibleDescription(text::PetText::summary(states));
    update();
}

/// The axis has its name to the left of the first column.
double OddsStrip::columnWidth() const
{
    return (width() - 1.6 * fontMetrics().height()) / (m_shown.max - m_shown.min + 1);
}

double OddsStrip::middleOf(double hp) const
{
    return width() - (m_shown.max + 0.5 - hp) * columnWidth();
}

void OddsStrip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const double lineHeight = QFontMetricsF(smaller(font())).height();
    const double floor = height() - lineHeight - 1;
    const double peak = m_maxHp.peakIn(m_shown);
    const double breadth = std::max(1.0, columnWidth() * (columnWidth() > 4 ? 0.84 : 1));
    Distribution below;
    for (const LevelOdds& each : m_levels) {
        const QColor colour = OddsPlot::colourOf(each.level, m_levels.size());
        for (int hp = each.maxHp.range().min; hp <= each.maxHp.range().max; ++hp) {
            const double scale = (floor - lineHeight - 2) / peak;
            // What is possible at all stays in sight.
            const double tall = std::max(1.0, each.maxHp.oddsOf(hp) * scale);
            if (each.maxHp.oddsOf(hp) > 0) {
                painter.fillRect(QRectF(middleOf(hp) - breadth / 2,
                                        floor - below.oddsOf(hp) * scale - tall, breadth, tall),
                                 colour);
            }
        }
        below.add(each.maxHp);
    }
    painter.fillRect(QRectF(0, floor, width(), 1), Theme::current().border);
    paintLevels(painter, lineHeight);
    paintAxis(painter, lineHeight);
}

/// The likelier levels get their names first, and the others where there is still room.
void OddsStrip::paintLevels(QPainter& painter, double lineHeight) const
{
    std::vector<LevelOdds> levels = m_levels;
    std::ranges::stable_sort(levels, std::greater(),
                             [](const LevelOdds& each) { return each.maxHp.total(); });
    std::vector<QRectF> taken;
    for (const LevelOdds& each : levels) {
        const QString words = text::fill(tr("level %1"), each.level);
        const QFont small = smaller(font(), taken.empty() ? QFont::Bold : QFont::Normal);
        const double length = textWidth(words, small) + 6;
        const Range hp = each.maxHp.range();
        const double left = middleOf((hp.min + hp.max) / 2.0) - length / 2;
        const QRectF box(std::max(0.0, std::min(left, width() - length)), 0, length, lineHeight);
        if (std::ranges::none_of(taken,
                                 [&](const QRectF& other) { return other.intersects(box); })) {
            paintText(painter, box, words, small,
                      taken.empty() ? Theme::current().marker : Theme::current().muted,
                      Qt::AlignHCenter);
            taken.push_back(box);
        }
    }
}

void OddsStrip::paintAxis(QPainter& painter, double lineHeight) const
{
    const QFont small = smaller(font());
    const QColor colour = Theme::current().muted;
    const double top = height() - lineHeight;
    const QString name = tr("HP");
    paintText(painter, {0, top, 1.0 * width(), lineHeight}, name, small, colour);
    const double length = textWidth(text::toText(m_shown.max), small) + 2;
    int step = 1;
    for (int round = 0; step * columnWidth() < 1.4 * length; ++round) {
        step = round % 3 == 1 ? step * 5 / 2 : step * 2; // 1, 2, 5, 10…
    }
    for (int hp = (m_shown.min + step - 1) / step * step; hp <= m_shown.max; hp += step) {
        const QRectF box(middleOf(hp) - length / 2, top, length, lineHeight);
        if (box.left() > textWidth(name, small) + 2 && box.right() <= width() + 1) {
            paintText(painter, box, text::toText(hp), small, colour, Qt::AlignHCenter);
        }
    }
}

bool OddsStrip::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto& help = dynamic_cast<QHelpEvent&>(*event);
    const int hp = m_shown.clamp(qRound((help.x() - middleOf(0)) / columnWidth()));
    QToolTip::showText(help.globalPos(),
                       text::toolTip(OddsPlot::wordsFor(hp, m_levels, m_document.results().game()),
                                     text::fill(tr("Maximum HP of %1"), hp)),
                       this);
    return true;
}

} // namespace grownups
