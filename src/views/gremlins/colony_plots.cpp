#include "views/gremlins/colony_plots.h"

#include "document/scenario/user_actions.h"
#include "text/figures.h"
#include "text/fill.h"
#include "text/gremlins/colony_text.h"
#include "views/charts/chart_card.h"
#include "views/charts/plot_shapes.h"
#include "views/theme/theme.h"
#include "views/widgets/label_styles.h"

namespace grownups {

using namespace Qt::StringLiterals;
using namespace text;

namespace {

template <class Number>
QList<QPointF> lineThrough(const std::vector<Number>& byTurn, int lastTurn)
{
    constexpr int mostPoints = 300;
    QList<QPointF> points;
    for (int turn = 0; turn < lastTurn; turn += lastTurn / mostPoints + 1) {
        points << QPointF(turn, byTurn[static_cast<std::size_t>(turn)]);
    }
    return points << QPointF(lastTurn, byTurn[static_cast<std::size_t>(lastTurn)]);
}

} // namespace

/// The colony's own line comes first, and the band of other colonies when it has been sampled.
ChartCard* ColonyPlots::populationChart(Document& document)
{
    auto* card = new ChartCard(u"populationChart"_s);
    GremlinValues& values = document.gremlins();
    const auto draw = [&document, &values](const GremlinValues::Turn& now) {
        const auto band = values.band.current();
        return population(now, band ? *band : PopulationBand(), document);
    };
    card->showValue(values.turn, draw);
    auto* notice = new WorkNotice(values.band);
    card->addFooter(notice);
    follow(values.band, card, [&values, card, notice, draw] {
        notice->refresh();
        if (const auto now = values.turn.current(); !now) {
            notice->hide();
        } else if (values.band.isCurrent() && values.band.current()->runs > 0) {
            card->setPlot(draw(*now));
        }
    });
    return card;
}

ChartCard* ColonyPlots::hpChart(const Document& document)
{
    auto* card = new ChartCard(u"hpChart"_s);
    card->showValue(document.gremlins().turn,
                    [](const GremlinValues::Turn& now) { return hp(now.colony); });
    return card;
}

ChartCard* ColonyPlots::yieldChart(const Document& document)
{
    auto* card = new ChartCard(u"yieldChart"_s);
    QLabel* summary = makeLabel(LabelStyle::Note);
    summary->setObjectName("yieldSummary");
    card->addFooter(summary);
    card->showValue(document.gremlins().turn, [summary](const GremlinValues::Turn& now) {
        const Yield reward = yieldOf(now.colony);
        summary->setText(ColonyText::yield(reward, now.colony));
        return yield(reward);
    });
    return card;
}

/// Where the others were sampled, it has only the turns at which they were counted.
Table ColonyPlots::populationTable(const GremlinValues::Run& whole, const PopulationBand& band)
{
    const std::vector<int>& populations = whole.run.populations();
    Table table{.columns = {{u"turn"_s, tr("Turn")}, {u"colony"_s, tr("This colony")}}};
    if (whole.exactMean.empty() && band.runs > 0) {
        table.columns.insert(table.columns.end(), {{u"p5"_s, tr("5% have at most")},
                                                   {u"p25"_s, tr("25% have at most")},
                                                   {u"p75"_s, tr("75% have at most")},
                                                   {u"p95"_s, tr("95% have at most")}});
        for (const auto& [turn, others] : band.points) {
            table.rows.push_back({turn, populations.at(static_cast<std::size_t>(turn)), others.p5,
                                  others.p25, others.p75, others.p95});
        }
        return table;
    }
    if (!whole.exactMean.empty()) {
        table.columns.push_back({u"mean"_s, tr("Exact mean"), 3});
    }
    for (const QPointF& point : lineThrough(populations, whole.run.lastTurn())) {
        Table::Row& row = table.rows.emplace_back(Table::Row{point.x(), point.y()});
        if (!whole.exactMean.empty()) {
            row.emplace_back(whole.exactMean[static_cast<std::size_t>(point.x())]);
        }
    }
    return table;
}

Plot ColonyPlots::population(const GremlinValues::Turn& now, const PopulationBand& band,
                             Document& document)
{
    const Theme theme = Theme::current();
    const ColonyRun& run = now.of->run;
    const int turn = now.colony.turn();
    Plot plot{.title = tr("How many gremlins, turn by turn"),
              .x = {tr("Turn"), 0, static_cast<double>(std::max(1, run.lastTurn()))}};
    double most = std::ranges::max(run.populations());
    if (!now.of->exactMean.empty()) {
        plot.lines.push_back({tr("exact mean of all colonies"),
                              lineThrough(now.of->exactMean, run.lastTurn()), theme.accent, 2,
                              Qt::DashLine});
        most = std::max(most, now.of->exactMean.back());
    } else if (band.runs > 0) {
        std::vector<BandPoint> points;
        for (const auto& [at, population] : band.points) {
            if (at <= run.lastTurn()) {
                points.push_back({static_cast<double>(at), population});
            }
            most = std::max<double>(most, population.p95);
        }
        addBands(plot, points, theme.accent);
        plot.areas.front().name = tr("90% of %Ln simulated colonies", nullptr, band.runs);
    }
    for (Plot::Line& line : plot.lines) {
        line.isAnswer = true;
    }
    for (Plot::Area& area : plot.areas) {
        area.isAnswer = true;
    }
    plot.y = axisUpTo(tr("Gremlins"), most);
    plot.lines.push_back({tr("this colony"), lineThrough(run.populations(), turn), theme.marker});
    plot.dots = {{{}, {plot.lines.back().points.back()}, theme.marker, 4.5}};
    plot.table = [whole = now.of, band] { return populationTable(*whole, band); };
    hoverByColumn(
        plot, {0, run.lastTurn()},
        [whole = now.of, &document](int at) -> std::optional<Plot::Hover> {
            const auto place = static_cast<std::size_t>(at);
            QStringList lines{fill(tr("This colony: %1"), whole->run.populations()[place])};
            if (place < whole->exactMean.size()) {
                lines << fill(tr("Exact mean: %1"), Figures::decimal(whole->exactMean[place], 3));
            }
            return Plot::Hover{fill(tr("Turn %1"), at), lines.join(u'\n'),
                               QPointF(at, whole->run.populations()[place]),
                               [&document, at] { UserActions(document).goToTurn(at); }};
        });
    return plot;
}

Plot ColonyPlots::hp(const Colony& colony)
{
    Distribution current;
    Distribution maximum;
    for (const std::size_t place : colony.living()) {
        current.add(colony.tree()[place].monster.hp, 1);
        maximum.add(colony.tree()[place].monster.maxHp, 1);
    }
    const Range shown{1, std::max(8, maximum.range().max + 1)};
    double peak = 1;
    for (int hp = shown.min; hp <= shown.max; ++hp) {
        peak = std::max({peak, current.oddsOf(hp), maximum.oddsOf(hp)});
    }
    const Theme theme = Theme::current();
    Plot plot{.title = tr("How their HP are shared out"),
              .x = columnAxis(tr("HP"), shown),
              .y = axisUpTo(tr("Gremlins"), peak),
              .areas = {columnsOf(
                  tr("HP left"), shown, [&](int hp) { return current.oddsOf(hp); },
                  blend(theme.card, theme.marker, 0.6))},
              .lines = {{tr("full HP"), stepsOf(shown, [&](int hp) { return maximum.oddsOf(hp); }),
                         theme.text, 1.2}}};
    plot.table = [shown, current, maximum] {
        Table table{.columns = {{u"hp"_s, tr("HP")},
                                {u"left"_s, tr("Have so many left")},
                                {u"full"_s, tr("Have so many in full")}}};
        for (int hp = shown.min; hp <= shown.max; ++hp) {
            if (current.oddsOf(hp) + maximum.oddsOf(hp) > 0) {
                table.rows.push_back({hp, qRound(current.oddsOf(hp)), qRound(maximum.oddsOf(hp))});
            }
        }
        return table;
    };
    hoverByColumn(plot, shown, [current, maximum](int hp) {
        return Plot::Hover{fill(tr("%1 HP"), hp),
                           fill(tr("Have it now: %1\nHave it as their maximum: %2"),
                                qRound(current.oddsOf(hp)), qRound(maximum.oddsOf(hp)))};
    });
    return plot;
}

Plot ColonyPlots::yield(const Yield& yield)
{
    const Range kills{1, std::max(1, static_cast<int>(yield.points.size()))};
    const auto pointsFor = [points = yield.points](int kill) {
        return std::cmp_greater(kill, points.size()) ? 0
                                                     : points[static_cast<std::size_t>(kill - 1)];
    };
    Plot plot{.title = tr("The hero's experience for killing each"),
              .x = columnAxis(tr("Gremlins killed"), kills.including(8)),
              .y =
                  axisUpTo(tr("Points"), yield.points.empty() ? 1 : std::ranges::max(yield.points)),
              .areas = {columnsOf(tr("the oldest killed first"), kills, pointsFor,
                                  blend(Theme::current().card, Theme::current().accent, 0.65))}};
    plot.table = [points = yield.points] {
        Table table{.columns = {{u"kill"_s, tr("Gremlins killed")},
                                {u"points"_s, tr("Points")},
                                {u"total"_s, tr("Points so far")}}};
        for (qint64 total = 0; const int gained : points) {
            total += gained;
            table.rows.push_back({static_cast<int>(table.rows.size()) + 1, gained, total});
        }
        return table;
    };
    hoverByColumn(plot, kills, [pointsFor](int kill) {
        qint64 total = 0;
        for (int earlier = 1; earlier <= kill; ++earlier) {
            total += pointsFor(earlier);
        }
        return Plot::Hover{fill(tr("Kill %1"), kill), fill(tr("Points: %1\nSo far: %2"),
                                                           pointsFor(kill), Figures::count(total))};
    });
    return plot;
}

} // namespace grownups
