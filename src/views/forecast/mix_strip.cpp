#include "views/forecast/mix_strip.h"

#include "text/figures.h"
#include "text/fill.h"
#include "text/tool_tip.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"
#include "views/widgets/translation.h"

namespace grownups {

MixStrip::MixStrip(QWidget* parent) : QWidget(parent)
{
    giveName(this, [] { return tr("Levels of the victims"); });
    setObjectName("victimMix");
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void MixStrip::setMix(const VictimMix& mix, int highestAttacked)
{
    m_mix = mix;
    m_highestAttacked = highestAttacked;
    QStringList lines;
    for (int level = 0; level <= mix.highest(); ++level) {
        if (mix.oddsOf(level) > 0) {
            lines << text::fill(tr("Level %1: %2"), level,
                                text::Figures::percent(mix.oddsOf(level)));
        }
    }
    setAccessibleDescription(lines.join(u'\n'));
    update();
}

void MixStrip::setSpecies(const QStringList& species)
{
    QString tip = accessibleDescription();
    if (!species.isEmpty()) {
        tip += u'\n'
               + text::fill(tr("%n species: %1", nullptr, static_cast<int>(species.size())),
                            species.join(tr(", ")));
    }
    setToolTip(text::toolTip(tip));
}

QSize MixStrip::sizeHint() const
{
    return {fontMetrics().height() * 16, fontMetrics().height() * 3};
}

void MixStrip::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme = Theme::current();
    const QFont small = scaled(font(), 0.85);
    const double line = QFontMetricsF(small).height();
    const QString caption = tr("Victim level");
    const double margin = textWidth(caption, small) + 4;
    const int count = std::max(4, m_mix.highest() + 1);
    const double step = (width() - margin - line / 2) / count;
    const double floor = height() - line - 2;
    double peak = 0;
    for (int level = 0; level < count; ++level) {
        peak = std::max(peak, m_mix.oddsOf(level));
    }
    const int labelEvery = step > 1.3 * line ? 1 : 5 * static_cast<int>(1 + 0.4 * line / step);

    QPainter painter(this);
    painter.fillRect(QRectF(margin, floor, count * step, 1), theme.border);
    paintText(painter, QRectF(0, floor + 1, margin, line), caption, small, theme.muted);
    for (int level = 0; level < count; ++level) {
        const double odds = m_mix.oddsOf(level);
        const double left = margin + level * step;
        if (odds > 0) {
            const double tall = std::max(1.0, (floor - line) * odds / peak);
            const QRectF bar(left + step * 0.1, floor - tall, step * 0.8, tall);
            if (level <= m_highestAttacked) {
                paintBox(painter, bar, 1, theme.accent);
            } else {
                paintBox(painter, bar, 1, {}, theme.muted);
            }
            if (step > 2.7 * line) {
                paintText(painter, QRectF(left - 4, bar.top() - line, step + 8, line),
                          text::Figures::percent(odds), small, theme.text, Qt::AlignHCenter);
            }
        }
        if (level % labelEvery == 0) {
            paintText(painter, QRectF(left + step / 2 - line, floor + 1, 2 * line, line),
                      QString::number(level), small, theme.muted, Qt::AlignHCenter);
        }
    }
}

} // namespace grownups
