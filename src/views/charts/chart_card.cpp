#include "views/charts/chart_card.h"

#include "views/charts/plot_view.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/widget_painting.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace grownups {

namespace {

std::vector<LegendEntry> legendOf(const Plot& plot)
{
    using Mark = LegendEntry::Mark;
    std::vector<LegendEntry> entries;
    entries.reserve(plot.lines.size() + plot.areas.size() + plot.dots.size() + plot.legend.size());
    for (const Plot::Line& line : plot.lines) {
        entries.push_back({line.name, line.colour, Mark::Line, line.dashes});
    }
    for (const Plot::Area& area : plot.areas) {
        entries.push_back({area.name, area.colour});
    }
    for (const Plot::Dots& dots : plot.dots) {
        entries.push_back({dots.name, dots.colour, Mark::Dot});
    }
    std::erase_if(entries, [](const LegendEntry& entry) { return entry.label.isEmpty(); });
    entries.insert(entries.end(), plot.legend.begin(), plot.legend.end());
    return entries;
}

} // namespace

ChartCard::ChartCard(const QString& key, QWidget* parent)
    : Card(parent),
      m_title(makeLabel(LabelStyle::Title)),
      m_header(new QHBoxLayout),
      m_view(new PlotView),
      m_legend(new Legend)
{
    setObjectName(key);
    setFocusProxy(m_view);
    m_title->setMinimumHeight(fontMetrics().height() * 7 / 4);
    m_header->addWidget(m_title, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 6, 8, 6);
    column->setSpacing(2);
    column->addLayout(m_header);
    column->addWidget(scrolling(m_view), 1);
    column->addWidget(m_legend);
}

/// The plot's least size is only a hint. A hard one would make it overflow a card that gets less.
QSize ChartCard::minimumSizeHint() const
{
    const int around = m_header->minimumSize().height() + m_legend->sizeHint().height();
    return (m_view->minimumSizeHint() + QSize(0, around))
        .grownBy(layout()->contentsMargins())
        .expandedTo(Card::minimumSizeHint());
}

void ChartCard::setPlot(Plot plot)
{
    if (m_withAnswer) {
        m_withAnswer = plot;
        std::erase_if(plot.lines, std::mem_fn(&Plot::Line::isAnswer));
        std::erase_if(plot.areas, std::mem_fn(&Plot::Area::isAnswer));
        plot.hover = {};
    }
    m_title->setText(plot.title);
    m_view->setAccessibleName(plot.title);
    m_legend->setEntries(legendOf(plot));
    m_view->setPlot(std::move(plot));
}

void ChartCard::hideAnswer(bool hidden)
{
    if (hidden != m_withAnswer.has_value()) {
        Plot whole = m_withAnswer.value_or(plot());
        m_withAnswer = hidden ? std::optional(whole) : std::nullopt;
        setPlot(std::move(whole));
    }
}

const Plot& ChartCard::plot() const
{
    return m_view->plot();
}

QWidget* ChartCard::plotArea() const
{
    return m_view;
}

void ChartCard::addControl(QWidget* control)
{
    m_header->addWidget(leaveOutOfPictures(control));
}

void ChartCard::addFooter(QWidget* footer)
{
    layout()->addWidget(footer);
}

} // namespace grownups
