#pragma once

#include "views/charts/plot.h"
#include "views/widgets/card.h"

class QBoxLayout;
class QLabel;

namespace grownups {

class PlotView;

/// A chart with its title, its legend and any controls of its own.
class ChartCard : public Card
{
public:
    explicit ChartCard(const QString& key, QWidget* parent = nullptr);

    void setPlot(Plot plot);
    /// Beside the title.
    void addControl(QWidget* control);
    /// Under the legend.
    void addFooter(QWidget* footer);

private:
    QLabel* m_title;
    QBoxLayout* m_header;
    PlotView* m_view;
    Legend* m_legend;
};

} // namespace grownups
