#include "views/gremlins/colony_plots.h"

#include "document/scenario/user_actions.h"
#include "text/figures.h"
#include "text/fill.h"
#include "views/charts/plot_shapes.h"
#include "views/theme/theme.h"

namespace grownups {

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

Plot ColonyPlots::population(const GremlinValues::Turn& now, const PopulationBand& band,
                             Document& document)
{
    const Theme theme = Theme::current();
    const ColonyRun& run = now.of->run;
    const int turn = now.colony.turn();
    Plot plot{.title = tr("Population against turns"),
              .x = {tr("Turn"), 0, static_cast<double>(std::max(1, run.lastTurn()))}};
    double most = std::ranges::max(run.populations());
    if (!now.of->exactMean.empty()) {
        plot.lines.push_back({tr("exact mean"), lineThrough(now.of->exactMean, run.lastTurn()),
                              theme.accent, 2, Qt::DashLine});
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
        plot.areas.front().name = tr("90% of %Ln sampled runs", nullptr, band.runs);
    }
    plot.y = axisUpTo(tr("Gremlins"), most);
    plot.lines.push_back({tr("this colony"), lineThrough(run.populations(), turn), theme.marker});
    plot.dots = {{{}, {plot.lines.back().points.back()}, theme.marker, 4.5}};
    hoverByColumn(
        plot, {0, run.lastTurn()},
        [whole = now.of, &document](int at) -> std::optional<Plot::Hover> {
            const auto place = static_cast<std::size_t>(at);
            QStringList lines{fill(tr("This colony: %1"), whole->run.populations()[place])};
            if (place < whole->exactMean.size()) {
                lines << fill(tr("Exact mean: %1"), Figures::decimal(whole->exactMean[place], 3));
            }
            return Plot::Hover{fill(tr("Turn %1"), at), lines.join(u'\n'), {}, [&document, at] {
                                   UserActions(document).goToTurn(at);
                               }};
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
    Plot plot{
        .title = tr("The spread of HP"),
        .x = columnAxis(tr("HP"), shown),
        .y = axisUpTo(tr("Gremlins"), peak),
        .areas = {columnsOf(
            tr("current HP"), shown, [&](int hp) { return current.oddsOf(hp); },
            blend(theme.card, theme.accent, 0.65))},
        .lines = {{tr("maximum HP"), stepsOf(shown, [&](int hp) { return maximum.oddsOf(hp); }),
                   theme.marker, 1.5}}};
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
    Plot plot{.title = tr("Experience for each kill"),
              .x = columnAxis(tr("Kill"), kills.including(8)),
              .y =
                  axisUpTo(tr("Points"), yield.points.empty() ? 1 : std::ranges::max(yield.points)),
              .areas = {columnsOf(tr("the oldest killed first"), kills, pointsFor,
                                  blend(Theme::current().card, Theme::current().accent, 0.65))}};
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
