#pragma once

#include "views/charts/plot.h"
#include "views/widgets/card.h"
#include "views/widgets/follower.h"
#include "views/widgets/work_notice.h"

class QBoxLayout;
class QLabel;

namespace grownups {

class PlotView;

/// A chart with its title, its legend and any controls of its own.
class ChartCard : public Card
{
public:
    explicit ChartCard(const QString& key, QWidget* parent = nullptr);

    QSize minimumSizeHint() const override;

    void setPlot(Plot plot);
    /// Shows the plot that `draw` makes of a derived value, and covers it while that is out of
    /// date.
    template <class Inputs, class Output, class Draw>
    void showValue(Derived<Inputs, Output>& value, Draw draw)
    {
        followValue(value, this, [this, draw](const Output& output) { setPlot(draw(output)); });
        coverWhileOutdated(value, plotArea());
    }
    /// Keeps back the lines and areas that are marked as the answer, and what the pointer would
    /// say.
    void hideAnswer(bool hidden);
    const Plot& plot() const;
    QWidget* plotArea() const;

    /// Beside the title. Pictures leave it out.
    void addControl(QWidget* control);
    /// Under the legend.
    void addFooter(QWidget* footer);

private:
    QLabel* m_title;
    QBoxLayout* m_header;
    PlotView* m_view;
    Legend* m_legend;
    std::optional<Plot> m_withAnswer; ///< Set while the answer is hidden.
};

} // namespace grownups
