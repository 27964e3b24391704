#include "views/fights/outcome_bar.h"

#include "text/fights/fight_text.h"
#include "views/theme/theme.h"

#include <QPainter>

namespace grownups {

namespace {

constexpr std::array endsFromLeft{DuelEnd::Win, DuelEnd::Outlast, DuelEnd::Undecided,
                                  DuelEnd::BreakOff, DuelEnd::Die};

} // namespace

QColor colourOf(DuelEnd end)
{
    const Theme theme = Theme::current();
    return entryFor(end, std::array{theme.accent, blend(theme.card, theme.accent, 0.45),
                                    theme.danger, blend(theme.card, theme.muted, 0.55),
                                    blend(theme.card, theme.muted, 0.22)});
}

void paintOutcomeBar(QPainter& painter, const QRectF& bar, const DuelOdds& odds)
{
    double before = 0;
    for (const DuelEnd end : endsFromLeft) {
        const double left = std::round(bar.left() + before * bar.width());
        before += odds.of(end);
        painter.fillRect(
            QRectF(QPointF(left, bar.top()),
                   QPointF(std::round(bar.left() + before * bar.width()), bar.bottom())),
            colourOf(end));
    }
}

std::vector<LegendEntry> legendOfEnds(const EnumSet<DuelEnd>& shown)
{
    std::vector<LegendEntry> entries;
    for (const DuelEnd end : endsFromLeft) {
        if (shown.has(end)) {
            entries.push_back({text::FightText::label(end), colourOf(end)});
        }
    }
    return entries;
}

void OutcomeBar::setOdds(const std::optional<DuelOdds>& odds)
{
    m_odds = odds;
    update();
}

void OutcomeBar::paintEvent(QPaintEvent* /*event*/)
{
    if (m_odds) {
        QPainter painter(this);
        paintOutcomeBar(painter, rect(), *m_odds);
    }
}

} // namespace grownups
