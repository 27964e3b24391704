#include "views/gremlins/farm_plots.h"

#include "document/gremlins/gremlin_values.h"
#include "text/figures.h"
#include "text/fill.h"
#include "text/gremlins/farm_text.h"
#include "views/charts/chart_card.h"
#include "views/charts/plot_shapes.h"
#include "views/fights/fights_gate.h"
#include "views/theme/theme.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"

#include <QLabel>

using namespace Qt::StringLiterals;

namespace grownups {

namespace {

QList<QPointF> lineOfFarm(const FarmOutlook& outlook, int FarmCount::*figure)
{
    QList<QPointF> points;
    for (const FarmOutlook::Point& point : outlook.others) {
        points << QPointF(point.turn,
                          outlook.own.counts.at(static_cast<std::size_t>(point.turn)).*figure);
    }
    return points;
}

} // namespace

QWidget* FarmPlots::makeAnswer(Document& document)
{
    QLabel* answer = makeLabel(LabelStyle::Heading);
    answer->setObjectName("farmAnswer");
    answer->setForegroundRole(QPalette::Link);
    QLabel* detail = makeLabel(LabelStyle::Plain);
    detail->setObjectName("farmDetail");
    detail->setAlignment(Qt::AlignTop);
    detail->setMinimumHeight(3 * detail->fontMetrics().lineSpacing());
    QWidget* card = onCard(column({answer, detail}, 2));
    auto& farm = document.gremlins().farm;
    clearWhileOutdated(farm, answer);
    clearWhileOutdated(farm, detail);
    followValue(farm, card, [answer, detail](const std::optional<FarmOutlook>& outlook) {
        if (outlook) {
            answer->setText(text::FarmText::answer(*outlook));
            detail->setText(text::FarmText::detail(*outlook));
        }
    });
    return card;
}

ExhibitView FarmPlots::population(Document& document, Venue venue)
{
    return chart(u"farmChart"_s, document, venue, [](const FarmOutlook& outlook) {
        Plot plot = plotOf(tr("Gremlins on the farm"), outlook, &FarmCount::population,
                           &FarmOutlook::Point::population);
        if (outlook.own.spentAt) {
            plot.lines.push_back(upright(tr("this farm stops breeding"), *outlook.own.spentAt,
                                         plot.y, Theme::current().danger));
        }
        return plot;
    });
}

ExhibitView FarmPlots::corpses(Document& document, Venue venue)
{
    return chart(u"farmCorpsesChart"_s, document, venue, [](const FarmOutlook& outlook) {
        Plot plot = plotOf(tr("Corpses and sacrifices so far"), outlook, &FarmCount::corpses,
                           &FarmOutlook::Point::corpses);
        plot.lines.front().name = tr("this farm's corpses");
        plot.lines.push_back({tr("offered while fresh"),
                              lineOfFarm(outlook, &FarmCount::sacrifices), Theme::current().text,
                              1.5, Qt::DashLine});
        plot.table = [outlook, corpses = plot.table] {
            text::Table table = corpses();
            table.columns.push_back({u"sacrifices"_s, tr("This farm's sacrifices")});
            for (std::size_t row = 0;
                 const QPointF& point : lineOfFarm(outlook, &FarmCount::sacrifices)) {
                table.rows[row++].emplace_back(point.y());
            }
            return table;
        };
        return plot;
    });
}

ExhibitView FarmPlots::experience(Document& document, Venue venue)
{
    return chart(u"farmExperienceChart"_s, document, venue, [](const FarmOutlook& outlook) {
        return plotOf(tr("The hero's experience so far"), outlook, &FarmCount::experience,
                      &FarmOutlook::Point::experience);
    });
}

ExhibitView FarmPlots::chart(const QString& key, Document& document, Venue venue,
                             const std::function<Plot(const FarmOutlook&)>& draw)
{
    auto* card = new ChartCard(key);
    card->showValue(document.gremlins().farm, [draw](const std::optional<FarmOutlook>& outlook) {
        return outlook ? draw(*outlook) : Plot();
    });
    ExhibitView view = ExhibitView::ofChart(card);
    if (venue == Venue::Slide) {
        view.widget = column({makeAnswer(document), {card, 1}});
    }
    return FightsGate::around(view, document, FightsGate::Subject::Gremlins, venue);
}

Plot FarmPlots::plotOf(const QString& title, const FarmOutlook& outlook, int FarmCount::*own,
                       Bands FarmOutlook::Point::*others)
{
    const Theme theme = Theme::current();
    Plot plot{.title = title,
              .x = {tr("Turn"), 0, farmTurns},
              .lines = {{tr("this farm"), lineOfFarm(outlook, own), theme.marker}}};
    double most = std::ranges::max(plot.lines.front().points, {}, &QPointF::y).y();
    std::vector<BandPoint> points;
    for (const FarmOutlook::Point& point : outlook.others) {
        points.push_back({static_cast<double>(point.turn), point.*others});
        most = std::max<double>(most, (point.*others).p95);
    }
    addBands(plot, points, theme.accent);
    plot.areas.front().name = tr("90% of farms");
    plot.y = axisUpTo({}, std::max(1.0, most));
    plot.table = [outlook, own, others] { return text::FarmText::table(outlook, own, others); };
    hoverByColumn(plot, {0, farmTurns}, [points, line = plot.lines.front().points](int turn) {
        const auto nearest = std::ranges::lower_bound(points, turn, {}, &BandPoint::x);
        const QPointF here = line.at(nearest - points.begin());
        return Plot::Hover{text::fill(tr("Turn %1"), qRound(here.x())),
                           text::fill(tr("This farm: %1. Of all farms, 9 in 10 have %2 to %3."),
                                      text::Figures::count(qRound(here.y())),
                                      text::Figures::count(nearest->bands.p5),
                                      text::Figures::count(nearest->bands.p95)),
                           here};
    });
    return plot;
}

} // namespace grownups
