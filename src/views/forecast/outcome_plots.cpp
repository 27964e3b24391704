#include "views/forecast/outcome_plots.h"

#include "text/figures.h"
#include "text/fill.h"
#include "text/species/species_text.h"
#include "views/charts/plot_shapes.h"
#include "views/forecast/column_labels.h"
#include "views/forecast/ghost.h"
#include "views/growth/form_bands.h"
#include "views/theme/theme.h"

namespace grownups {

using namespace Qt::StringLiterals;
using namespace text;

namespace {

QString spreadOf(const Bands& bands)
{
    return fill(OutcomePlots::tr("Median %1\nHalf of cases: %2 to %3\n90% of cases: %4 to %5"),
                bands.median, bands.p25, bands.p75, bands.p5, bands.p95);
}

/// The height of a ghost at this x. Empty where it has no point.
QString figureAt(const QList<QPointF>& ghost, double x, int places)
{
    const auto point = std::ranges::lower_bound(ghost, x, {}, &QPointF::x);
    return point == ghost.end() || point->x() != x ? QString()
                                                   : Figures::decimal(point->y(), places);
}

QString ghostNoteAt(const QList<QPointF>& ghost, double x, int places)
{
    const QString figure = figureAt(ghost, x, places);
    return figure.isEmpty() ? QString() : Ghost::note(figure);
}

Table tableOfBands(const Table::Column& input, const std::vector<BandPoint>& points)
{
    Table table{.columns = {input,
                            {u"median"_s, OutcomePlots::tr("Median")},
                            {u"p25"_s, OutcomePlots::tr("Half of cases from")},
                            {u"p75"_s, OutcomePlots::tr("Half of cases to")},
                            {u"p5"_s, OutcomePlots::tr("90% of cases from")},
                            {u"p95"_s, OutcomePlots::tr("90% of cases to")}}};
    for (const auto& [x, bands] : points) {
        table.rows.push_back({x, bands.median, bands.p25, bands.p75, bands.p5, bands.p95});
    }
    return table;
}

/// Adds a column with a line's height at the first figure of each row, unless the line is empty.
void addHeights(Table& table, const Table::Column& column, const QList<QPointF>& line, int places)
{
    if (line.isEmpty()) {
        return;
    }
    table.columns.push_back(column);
    for (Table::Row& row : table.rows) {
        row.emplace_back(figureAt(line, row.front().toDouble(), places));
    }
}

QList<QPointF> mediansOf(const Trajectory& trajectory, Bands Trajectory::Point::*figure)
{
    QList<QPointF> medians;
    for (const Trajectory::Point& point : trajectory.points) {
        medians << QPointF(point.kills, (point.*figure).median);
    }
    return medians;
}

QList<QPointF> meansOf(const Sweep& sweep)
{
    QList<QPointF> means;
    for (const Sweep::Point& point : sweep.points) {
        means << QPointF(point.value, point.mean);
    }
    return means;
}

double peakOf(const QList<QPointF>& line)
{
    return line.isEmpty() ? 0 : std::ranges::max(line, {}, &QPointF::y).y();
}

std::vector<Plot::Band> formsAlong(const Trajectory& trajectory, const Results& results, double end)
{
    std::vector<Plot::Band> bands{{SpeciesText::name(results.monster(), results.game()), 0, end}};
    for (const auto& [into, kills] : trajectory.changes) {
        bands.back().to = kills;
        bands.push_back(
            {into.dead ? OutcomePlots::tr("mostly dead") : SpeciesText::name(into, results.game()),
             static_cast<double>(kills), end, bands.size() % 2 == 1});
    }
    return mergedOnLoop(std::move(bands), capBy(results.monster(), Route::Kills, results.game()));
}

/// Marks where the monster would change its form without the what-ifs, if that is elsewhere.
void markUneditedChanges(Plot& plot, const Trajectory& trajectory, const Trajectory& unedited)
{
    // Forms that run in a loop change too often to mark.
    constexpr std::size_t mostMarked = 6;
    QString name = OutcomePlots::tr("new form without the what-if");
    for (const Trajectory::Change& change :
         std::span(unedited.changes).first(std::min(mostMarked, unedited.changes.size()))) {
        if (std::ranges::count(trajectory.changes, change.medianKills,
                               &Trajectory::Change::medianKills)
            == 0) {
            // It stops short of the forms' names, and only the first is named in the legend.
            const auto x = static_cast<double>(change.medianKills);
            plot.lines.push_back({std::exchange(name, {}),
                                  {{x, 0}, {x, plot.y.max * 0.88}},
                                  Theme::current().whatIf,
                                  1,
                                  Qt::DotLine});
        }
    }
}

Plot againstKills(const QString& title, const QString& axis, Bands Trajectory::Point::*figure,
                  const Trajectory& trajectory, const Trajectory* unedited, const Results& results)
{
    const Theme theme = Theme::current();
    const QList<QPointF> medians = mediansOf(trajectory, figure);
    QList<QPointF> ghost = unedited != nullptr ? mediansOf(*unedited, figure) : medians;
    if (ghost == medians) {
        ghost.clear();
    }
    const auto endOf = [](const QList<QPointF>& line) {
        return line.isEmpty() ? 1 : line.back().x();
    };
    Plot plot{.title = title,
              .x = {OutcomePlots::tr("Kills"), 0, std::max({1.0, endOf(medians), endOf(ghost)})}};
    std::vector<BandPoint> points;
    double most = std::max(1.0, peakOf(ghost));
    for (const Trajectory::Point& point : trajectory.points) {
        points.push_back({static_cast<double>(point.kills), point.*figure});
        most = std::max<double>(most, (point.*figure).p95);
    }
    plot.y = axisUpTo(axis, most * 1.05);
    addBands(plot, points, theme.accent);
    plot.lines = {{OutcomePlots::tr("median"), medians, theme.accent}};
    if (!ghost.isEmpty()) {
        // From where the two part, so that it does not cover the median before that.
        const qsizetype shared =
            std::ranges::mismatch(std::as_const(ghost), medians).in1 - ghost.cbegin();
        plot.lines.push_back(Ghost::line(ghost.mid(std::max<qsizetype>(0, shared - 1))));
    }
    if (unedited != nullptr) {
        markUneditedChanges(plot, trajectory, *unedited);
    }
    if (trajectory.points.empty()) {
        plot.emptyMessage = OutcomePlots::tr("It is dead.");
    }
    plot.bands = formsAlong(trajectory, results, plot.x.max);
    plot.table = [points, ghost] {
        Table table = tableOfBands({u"kills"_s, OutcomePlots::tr("Kills")}, points);
        addHeights(table, Ghost::column(), ghost, 0);
        return table;
    };
    hoverByColumn(
        plot, {0, qRound(plot.x.max)}, [points, ghost](int kills) -> std::optional<Plot::Hover> {
            const auto point = std::ranges::lower_bound(points, kills, {}, &BandPoint::x);
            if (point == points.end()) {
                return std::nullopt;
            }
            return Plot::Hover{OutcomePlots::tr("After %n kills", nullptr, qRound(point->x)),
                               spreadOf(point->bands) + ghostNoteAt(ghost, point->x, 0),
                               QPointF(point->x, point->bands.median)};
        });
    return plot;
}

Range likelyLevels(const Distribution& levels)
{
    return {std::max(0, levels.percentile(1e-6) - 2), levels.percentile(1 - 1e-6) + 2};
}

/// One bar of the forms after some kills.
struct FormChance {
    QString name;
    double chance = 0;
    double unedited = 0;
};

std::vector<FormChance> formChancesOf(const OddsAfterKills& after, const OddsAfterKills& unedited,
                                      const Game& game)
{
    std::vector<FormChance> rows;
    const auto add = [&](const QString& name, double FormChance::*figure, double chance) {
        const auto known = std::ranges::find(rows, name, &FormChance::name);
        (known != rows.end() ? *known : rows.emplace_back(FormChance{name})).*figure = chance;
    };
    for (const auto& [odds, figure] :
         {std::pair(&after, &FormChance::chance), {&unedited, &FormChance::unedited}}) {
        for (const auto& [form, chance] : odds->forms) {
            add(toText(game[form].name), figure, chance);
        }
        if (odds->dead > 0) {
            add(OutcomePlots::tr("dead"), figure, odds->dead);
        }
    }
    return rows;
}

} // namespace

Plot OutcomePlots::level(const Trajectory& trajectory, const Trajectory* unedited,
                         const Results& results)
{
    return againstKills(tr("Its level, kill by kill"), tr("Level"), &Trajectory::Point::level,
                        trajectory, unedited, results);
}

Plot OutcomePlots::maxHp(const Trajectory& trajectory, const Trajectory* unedited,
                         const Results& results)
{
    return againstKills(tr("Its maximum HP, kill by kill"), tr("Maximum HP"),
                        &Trajectory::Point::maxHp, trajectory, unedited, results);
}

Plot OutcomePlots::levelsAfter(const OddsAfterKills& after, const OddsAfterKills* unedited,
                               int kills)
{
    const Distribution& levels = after.level;
    const Distribution ghost =
        unedited != nullptr ? Ghost::of(unedited->level, levels) : Distribution();
    const Range ofGhost = likelyLevels(ghost.isEmpty() ? levels : ghost);
    const Range shown = likelyLevels(levels).including(ofGhost.min).including(ofGhost.max);
    Plot plot{.title = tr("Level after %n kills", nullptr, kills),
              .x = columnAxis(tr("Level"), shown),
              .y = percentAxis(tr("Chance"), 1)};
    plot.areas = {columnsOf(
        tr("chance of this level"), shown, [&](int level) { return 100 * levels.oddsOf(level); },
        blend(Theme::current().card, Theme::current().accent, 0.55))};
    if (levels.isEmpty()) {
        plot.emptyMessage = tr("It is certainly dead by then.");
    } else if (!ghost.isEmpty()) {
        plot.lines = {
            Ghost::line(stepsOf(ofGhost, [&](int level) { return 100 * ghost.oddsOf(level); }))};
    }
    labelColumns(plot, shown, [levels](int level) { return levels.oddsOf(level); });
    plot.table = [levels, ghost, shown] {
        Table table{.columns = {{u"level"_s, tr("Level")},
                                {u"exactly"_s, tr("Exactly")},
                                {u"at_least"_s, tr("At least")},
                                Ghost::column()}};
        for (int level = shown.min; level <= shown.max; ++level) {
            table.rows.push_back({level, Figures::percent(levels.oddsOf(level)),
                                  Figures::percent(levels.atLeast(level)),
                                  Figures::percent(ghost.oddsOf(level))});
        }
        return ghost.isEmpty() ? table.without({Ghost::column().key.toStdString()}) : table;
    };
    hoverByColumn(plot, shown, [levels, ghost](int level) {
        return Plot::Hover{
            fill(tr("Level %1"), level),
            fill(tr("Exactly: %1\nAt least: %2"), Figures::percent(levels.oddsOf(level)),
                 Figures::percent(levels.atLeast(level)))
                + (ghost.isEmpty() ? QString()
                                   : Ghost::note(Figures::percent(ghost.oddsOf(level))))};
    });
    return plot;
}

Plot OutcomePlots::formsAfter(const OddsAfterKills& after, const OddsAfterKills* unedited,
                              int kills, const Game& game)
{
    const std::vector<FormChance> forms =
        formChancesOf(after, unedited != nullptr ? *unedited : after, game);
    const bool hasGhost = std::ranges::any_of(forms, [](const FormChance& form) {
        return std::abs(form.chance - form.unedited) > 1e-12;
    });
    std::vector<std::pair<QString, double>> bars;
    bars.reserve(forms.size());
    for (const FormChance& form : forms) {
        bars.emplace_back(form.name, form.chance);
    }
    Plot plot = oddsBars(tr("Form after %n kills", nullptr, kills), bars);
    plot.x = percentAxis(plot.x.title, 1);
    plot.legend = {{tr("chance of this form"), Theme::current().accent}};
    for (std::size_t place = 0; hasGhost && place < forms.size(); ++place) {
        // Under its bar, clear of the figure at the bar's end.
        const double y = static_cast<double>(forms.size() - place) - 1.4;
        plot.lines.push_back(Ghost::line({{0, y}, {100 * forms[place].unedited, y}}));
        if (place > 0) {
            plot.lines.back().name.clear();
        }
    }
    plot.table = [forms, hasGhost] {
        Table table{
            .columns = {{u"form"_s, tr("Form")}, {u"chance"_s, tr("Chance")}, Ghost::column()}};
        for (const FormChance& form : forms) {
            table.rows.push_back(
                {form.name, Figures::percent(form.chance), Figures::percent(form.unedited)});
        }
        return hasGhost ? table : table.without({Ghost::column().key.toStdString()});
    };
    return plot;
}

QStringList OutcomePlots::sweepInputs()
{
    return {tr("Victim level"), tr("Depth in the dungeon"), tr("Starting HP"), tr("Base level")};
}

Plot OutcomePlots::sweep(const Sweep& sweep, const Sweep* unedited, const Results& results)
{
    const Theme theme = Theme::current();
    const QString input = sweep.input == SweepInput::BaseLevel
                              ? fill(tr("Base level of %1"),
                                     SpeciesText::withArticle(results.game()[results.inspected]))
                              : sweepInputs().value(static_cast<int>(sweep.input));
    const QList<QPointF> means = meansOf(sweep);
    QList<QPointF> ghost = unedited != nullptr ? meansOf(*unedited) : means;
    // A what-if can change how far the input runs without changing the curve.
    ghost.removeIf([&](const QPointF& point) { return !sweep.values.contains(qRound(point.x())); });
    if (ghost == means.first(std::min(means.size(), ghost.size()))) {
        ghost.clear();
    }
    Plot plot{
        .title = sweep.countsKillsLeft ? tr("Kills that it has left, if one thing were different")
                                       : tr("Kills needed, if one thing were different"),
        .x = {input, static_cast<double>(sweep.values.min), static_cast<double>(sweep.values.max)}};
    std::vector<BandPoint> points;
    double most = std::max(1.0, peakOf(ghost));
    for (const Sweep::Point& point : sweep.points) {
        points.push_back({static_cast<double>(point.value), point.kills});
        most = std::max<double>(most, point.kills.p95);
        if (point.value == sweep.current) {
            const QPointF now(point.value, point.mean);
            plot.dots = {{tr("now"), {now}, theme.marker, 5.5}};
            plot.notes = {{fill(tr("%1 kills"), Figures::decimal(point.mean)), now, theme.marker}};
        }
    }
    plot.y = axisUpTo(tr("Kills"), most);
    addBands(plot, points, theme.accent);
    plot.lines = {{tr("average"), means, theme.accent}};
    if (!ghost.isEmpty()) {
        plot.lines.push_back(Ghost::line(ghost));
    }
    if (points.empty()) {
        plot.emptyMessage = tr("The target is out of reach at every value.");
    }
    plot.table = [input, points, means, ghost] {
        Table table = tableOfBands({u"value"_s, input}, points);
        addHeights(table, {u"mean"_s, tr("Average")}, means, 2);
        addHeights(table, Ghost::column(), ghost, 2);
        return table;
    };
    hoverByColumn(plot, sweep.values, [sweep, input, ghost](int value) {
        const auto point = std::ranges::lower_bound(sweep.points, value, {}, &Sweep::Point::value);
        if (point == sweep.points.end() || point->value - value > sweep.values.max / 100) {
            return Plot::Hover{fill(tr("%1: %2"), input, value),
                               sweep.countsKillsLeft ? tr("It does not die on the way.")
                                                     : tr("The target is out of reach.")};
        }
        return Plot::Hover{fill(tr("%1: %2"), input, point->value),
                           fill(tr("Average: %1"), Figures::decimal(point->mean, 2))
                               + ghostNoteAt(ghost, point->value, 2) + u'\n'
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
        // From alternate ends, since the lines can lie close together. The highest is on the left,
        // where the staircase is far below it.
        plot.notes.push_back(
            {names.join(SpeciesText::tr(", ")),
             {(people.size() - plot.notes.size()) % 2 == 0 ? plot.x.max : plot.x.min, y},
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
    plot.table = [levels, rules] {
        Table table{
            .columns = {{u"level"_s, tr("Its own level")}, {u"attacked"_s, tr("Level attacked")}}};
        for (int level = levels.min; level <= levels.max; ++level) {
            table.rows.push_back({level, highestAttacked(level, rules)});
        }
        return table;
    };
    hoverByColumn(plot, levels, [rules](int level) {
        return Plot::Hover{
            fill(tr("Level %1"), level),
            fill(tr("Attacks monsters up to level %1."), highestAttacked(level, rules)),
            QPointF(level, highestAttacked(level, rules))};
    });
    return plot;
}

} // namespace grownups
