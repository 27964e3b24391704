#include "views/forecast/after_kills_plots.h"

#include "text/figures.h"
#include "text/fill.h"
#include "views/charts/plot_shapes.h"
#include "views/forecast/column_labels.h"
#include "views/forecast/ghost.h"
#include "views/theme/theme.h"

using namespace Qt::StringLiterals;

namespace grownups {

using namespace text;

namespace {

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
            add(AfterKillsPlots::tr("dead"), figure, odds->dead);
        }
    }
    return rows;
}

} // namespace

Plot AfterKillsPlots::levels(const OddsAfterKills& after, const OddsAfterKills* unedited, int kills)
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

Plot AfterKillsPlots::forms(const OddsAfterKills& after, const OddsAfterKills* unedited, int kills,
                            const Game& game)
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

} // namespace grownups
