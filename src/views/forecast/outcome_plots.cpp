#include "views/forecast/outcome_plots.h"

#include "text/figures.h"
#include "text/fill.h"
#include "text/species/species_text.h"
#include "views/charts/plot_shapes.h"
#include "views/growth/form_bands.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"

namespace grownups {

using namespace text;

namespace {

QString spreadOf(const Bands& bands)
{
    return fill(OutcomePlots::tr("Median %1\nHalf of cases: %2 to %3\n9 in 10: %4 to %5"),
                bands.median, bands.p25, bands.p75, bands.p5, bands.p95);
}

Plot againstKills(const QString& title, const QString& axis, Bands Trajectory::Point::*figure,
                  const Trajectory& trajectory, const Results& results)
{
    const Theme theme = Theme::current();
    const int horizon = trajectory.points.empty() ? 1 : std::max(1, trajectory.points.back().kills);
    Plot plot{.title = title, .x = {OutcomePlots::tr("Kills"), 0, static_cast<double>(horizon)}};
    std::vector<BandPoint> points;
    QList<QPointF> medians;
    int most = 1;
    for (const Trajectory::Point& point : trajectory.points) {
        points.push_back({static_cast<double>(point.kills), point.*figure});
        medians << QPointF(point.kills, (point.*figure).median);
        most = std::max(most, (point.*figure).p95);
    }
    plot.y = axisUpTo(axis, most * 1.05);
    addBands(plot, points, theme.accent);
    plot.lines = {{OutcomePlots::tr("median"), medians, theme.accent}};
    if (trajectory.points.empty()) {
        plot.emptyMessage = OutcomePlots::tr("It is dead.");
    }

    plot.bands = {{SpeciesText::name(results.monster(), results.game()), 0, plot.x.max}};
    for (const auto& [into, kills] : trajectory.changes) {
        plot.bands.back().to = kills;
        plot.bands.push_back(
            {into.dead ? OutcomePlots::tr("mostly dead") : SpeciesText::name(into, results.game()),
             static_cast<double>(kills), plot.x.max, plot.bands.size() % 2 == 1});
    }
    plot.bands =
        mergedOnLoop(std::move(plot.bands), capBy(results.monster(), Route::Kills, results.game()));
    hoverByColumn(plot, {0, horizon}, [points](int kills) -> std::optional<Plot::Hover> {
        const auto point = std::ranges::lower_bound(points, kills, {}, &BandPoint::x);
        if (point == points.end()) {
            return std::nullopt;
        }
        return Plot::Hover{OutcomePlots::tr("After %n kills", nullptr, qRound(point->x)),
                           spreadOf(point->bands), QPointF(point->x, point->bands.median)};
    });
    return plot;
}

} // namespace

Plot OutcomePlots::level(const Trajectory& trajectory, const Results& results)
{
    return againstKills(tr("Level against kills"), tr("Level"), &Trajectory::Point::level,
                        trajectory, results);
}

Plot OutcomePlots::maxHp(const Trajectory& trajectory, const Results& results)
{
    return againstKills(tr("Maximum HP against kills"), tr("Maximum HP"), &Trajectory::Point::maxHp,
                        trajectory, results);
}

Plot OutcomePlots::levelsAfter(const OddsAfterKills& after, int kills)
{
    const Distribution& levels = after.level;
    const Range shown{std::max(0, levels.percentile(1e-6) - 2), levels.percentile(1 - 1e-6) + 2};
    Plot plot{.title = tr("Level after %n kills", nullptr, kills),
              .x = columnAxis(tr("Level"), shown),
              .y = percentAxis(tr("Chance"), 1)};
    plot.areas = {columnsOf(
        tr("chance of this level"), shown, [&](int level) { return 100 * levels.oddsOf(level); },
        Theme::current().accent)};
    if (levels.isEmpty()) {
        plot.emptyMessage = tr("It is certainly dead by then.");
    }
    plot.decorate = [levels, shown](QPainter& painter, const PlotMap& map) {
        const double line = QFontMetricsF(map.font).height();
        for (int level = shown.min; level <= shown.max; ++level) {
            const double odds = levels.oddsOf(level);
            const QRectF box(map.place({level - 0.6, 100 * odds}) - QPointF(0, line),
                             map.place({level + 0.6, 100 * odds}));
            if (odds >= 1e-3 && box.width() > 2.8 * line) {
                paintText(painter, box, Figures::percent(odds), map.font, Theme::current().text,
                          Qt::AlignHCenter);
            }
        }
    };
    hoverByColumn(plot, shown, [levels](int level) {
        return Plot::Hover{fill(tr("Level %1"), level),
                           fill(tr("Exactly: %1\nAt least: %2"),
                                Figures::percent(levels.oddsOf(level)),
                                Figures::percent(levels.atLeast(level)))};
    });
    return plot;
}

Plot OutcomePlots::formsAfter(const OddsAfterKills& after, int kills, const Game& game)
{
    std::vector<std::pair<QString, double>> rows;
    rows.reserve(after.forms.size() + 1);
    for (const auto& [form, odds] : after.forms) {
        rows.emplace_back(toText(game[form].name), odds);
    }
    if (after.dead > 0) {
        rows.emplace_back(tr("dead"), after.dead);
    }
    Plot plot = oddsBars(tr("Form after %n kills", nullptr, kills), rows);
    plot.legend = {{tr("chance of this form"), Theme::current().accent}};
    return plot;
}

QStringList OutcomePlots::sweepInputs()
{
    return {tr("Victim level"), tr("Depth"), tr("Starting HP"), tr("Base level")};
}

Plot OutcomePlots::sweep(const Sweep& sweep, const Results& results)
{
    const Theme theme = Theme::current();
    const QString input = sweep.input == SweepInput::BaseLevel
                              ? fill(tr("Base level of %1"),
                                     SpeciesText::withArticle(results.game()[results.inspected]))
                              : sweepInputs().value(static_cast<int>(sweep.input));
    Plot plot{
        .title = tr("Mean kills to the target"),
        .x = {input, static_cast<double>(sweep.values.min), static_cast<double>(sweep.values.max)}};
    std::vector<BandPoint> points;
    QList<QPointF> means;
    int most = 1;
    for (const Sweep::Point& point : sweep.points) {
        points.push_back({static_cast<double>(point.value), point.kills});
        means << QPointF(point.value, point.mean);
        most = std::max(most, point.kills.p95);
        if (point.value == sweep.current) {
            plot.dots = {{tr("now"), {means.back()}, theme.marker, 5.5}};
            plot.notes = {
                {fill(tr("%1 kills"), Figures::decimal(point.mean)), means.back(), theme.marker}};
        }
    }
    plot.y = axisUpTo(tr("Kills"), most);
    addBands(plot, points, theme.accent);
    plot.lines = {{tr("mean"), means, theme.accent}};
    if (points.empty()) {
        plot.emptyMessage = tr("The target is out of reach at every value.");
    }
    hoverByColumn(plot, sweep.values, [sweep, input](int value) {
        const auto point = std::ranges::lower_bound(sweep.points, value, {}, &Sweep::Point::value);
        if (point == sweep.points.end() || point->value - value > sweep.values.max / 100) {
            return Plot::Hover{fill(tr("%1: %2"), input, value), tr("The target is out of reach.")};
        }
        return Plot::Hover{fill(tr("%1: %2"), input, point->value),
                           fill(tr("Mean: %1"), Figures::decimal(point->mean, 2)) + u'\n'
                               + spreadOf(point->kills),
                           QPointF(point->value, point->mean)};
    });
    return plot;
}

Plot OutcomePlots::fights(const std::vector<PeacefulTarget>& fights, const Results& results,
                          const GrowthOutlook& outlook)
{
    const Theme theme = Theme::current();
    const RuleSet& rules = results.game().rules;
    const Monster& monster = results.monster();
    const Range levels = outlook.staircase.empty() ? Range{monster.level, monster.level}
                                                   : Range{outlook.staircase.front().level(),
                                                           outlook.staircase.back().level()};
    Plot plot{.title = tr("The highest level that it attacks"),
              .x = {tr("Its own level"), levels.min - 0.5, levels.max + 0.5},
              .bands = formBands(outlook, results.game())};
    plot.lines = {{fill(tr("unhurt, up to its own level + %1"), rules.victims.petBoldness),
                   stepsOf(levels, [&](int level) { return highestAttacked(level, rules); }),
                   theme.accent}};

    std::map<int, QStringList> people;
    for (const PeacefulTarget& fight : fights) {
        people[fight.level] << toText(results.game()[fight.person].name);
    }
    int most = highestAttacked(levels.max, rules);
    for (const auto& [level, names] : people) {
        const auto y = static_cast<double>(level);
        plot.lines.push_back(
            {{}, {{plot.x.min, y}, {plot.x.max, y}}, theme.muted, 1, Qt::DashLine});
        // From alternate ends, since the lines can lie close together.
        plot.notes.push_back({names.join(SpeciesText::tr(", ")),
                              {plot.notes.size() % 2 == 0 ? plot.x.max : plot.x.min, y},
                              theme.muted});
        most = std::max(most, level);
    }
    plot.y = axisUpTo(tr("Level attacked"), most * 1.15);
    if (!monster.dead) {
        plot.dots = {{tr("now"),
                      {QPointF(monster.level, highestAttacked(monster.level, rules))},
                      theme.marker,
                      5.5}};
    }
    hoverByColumn(plot, levels, [rules](int level) {
        return Plot::Hover{
            fill(tr("Level %1"), level),
            fill(tr("Attacks monsters up to level %1."), highestAttacked(level, rules)),
            QPointF(level, highestAttacked(level, rules))};
    });
    return plot;
}

} // namespace grownups
