#pragma once

#include "core/fights/duel_odds.h"
#include "views/widgets/legend.h"

namespace grownups {

QColor colourOf(DuelEnd end);
/// The ways that a duel ends, each as long as it is likely: wins on the left, deaths on the right.
void paintOutcomeBar(QPainter& painter, const QRectF& bar, const DuelOdds& odds);
std::vector<LegendEntry> legendOfEnds(const EnumSet<DuelEnd>& shown);

/// Such a bar as a widget. Without odds it is blank.
class OutcomeBar final : public QWidget
{
public:
    void setOdds(const std::optional<DuelOdds>& odds);
    QSize sizeHint() const override { return {0, fontMetrics().height() * 3 / 4}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<DuelOdds> m_odds;
};

} // namespace grownups
