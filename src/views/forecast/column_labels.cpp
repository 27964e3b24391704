#include "views/forecast/column_labels.h"

#include "text/figures.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"

#include <QPainter>

namespace grownups {

void labelColumns(Plot& plot, Range values, Height chanceOf)
{
    plot.decorate = [values, chanceOf = std::move(chanceOf)](QPainter& painter,
                                                             const PlotMap& map) {
        constexpr double leastShown = 1e-3;
        const Theme theme = Theme::current();
        const QFontMetricsF metrics(map.font);
        const double width = map.area.width() / map.values.width();
        if (width < textWidth(text::Figures::percent(0.888), map.font) + 2) {
            return;
        }
        for (int value = values.min; value <= values.max; ++value) {
            const double chance = chanceOf(value);
            const QString figure = text::Figures::percent(chance);
            QRectF box(0, 0, textWidth(figure, map.font) + 2, metrics.height());
            box.moveCenter(map.place({static_cast<double>(value), 100 * chance})
                           - QPointF(0, box.height() / 2 + 1));
            if (chance >= leastShown && box.width() <= width) {
                // This hides any line that would cross the figure.
                painter.fillRect(box, theme.card);
                paintText(painter, box, figure, map.font, theme.text, Qt::AlignHCenter);
            }
        }
    };
}

} // namespace grownups
