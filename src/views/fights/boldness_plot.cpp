#include "views/fights/boldness_plot.h"

#include "text/fill.h"
#include "text/species/species_text.h"
#include "views/charts/plot_shapes.h"
#include "views/growth/form_bands.h"
#include "views/theme/theme.h"

#include <ranges>

using namespace Qt::StringLiterals;

namespace grownups {

using namespace text;

Plot BoldnessPlot::of(const std::vector<PeacefulTarget>& fights, const Results& results,
                      const GrowthOutlook& outlook)
{
    const Theme theme = Theme::current();
    const Game& game = results.game();
    const Monster& monster = results.monster();
    const Range levels = outlook.staircase.empty() ? Range{monster.level, monster.level}
                                                   : Range{outlook.staircase.front().level(),
                                                           outlook.staircase.back().level()};
    Plot plot{.title = tr("The highest level that it attacks"),
              .x = {tr("Its own level"), levels.min - 0.5, levels.max + 0.5},
              .bands = formBands(outlook.staircase, outlook.cap, results.game())};
    // A fearless pet's line runs along the top of the chart.
    std::map<int, int> attacked;
    int most = 0;
    for (int level = levels.min; level <= levels.max; ++level) {
        Monster grown = monster;
        grown.level = level;
        if (const auto stair = std::ranges::find(outlook.staircase, level, &Stair::level);
            stair != outlook.staircase.end()) {
            grown.species = stair->form;
        }
        attacked[level] = highestAttacked(grown, game);
        most = std::max(most, attacked[level] < levelRange.max ? attacked[level] : level);
    }
    for (const PeacefulTarget& fight : fights) {
        most = std::max(most, fight.level);
    }
    const auto drawn = [most](int level) { return std::min(level, most * 11 / 10 + 1); };
    const int boldness = highestAttacked({.species = monster.species, .tame = monster.tame}, game);
    const bool isEverFearless =
        std::ranges::count(attacked | std::views::values, levelRange.max) > 0;
    plot.lines = {{isEverFearless ? tr("unhurt; at the top, it attacks any level")
                                  : fill(tr("unhurt, up to its own level + %1"), boldness),
                   stepsOf(levels, [&](int level) { return drawn(attacked.at(level)); }),
                   theme.accent}};

    std::map<int, QStringList> people;
    for (const PeacefulTarget& fight : fights) {
        people[fight.level] << toText(results.game()[fight.person].name);
    }

    for (const auto& [level, names] : people) {
        const auto y = static_cast<double>(level);
        plot.lines.push_back(
            {{}, {{plot.x.min, y}, {plot.x.max, y}}, theme.muted, 1, Qt::DashLine});
        // At the end from which the staircase is further away.
        const bool isLow =
            2 * level < drawn(attacked.at(levels.min)) + drawn(attacked.at(levels.max));
        plot.notes.push_back(
            {names.join(SpeciesText::tr(", ")), {isLow ? plot.x.max : plot.x.min, y}, theme.muted});
    }
    plot.y = axisUpTo(tr("Level attacked"), most * 1.15);
    if (!monster.dead) {
        plot.dots = {{tr("now"),
                      {QPointF(monster.level, drawn(highestAttacked(monster, game)))},
                      theme.marker,
                      5.5}};
    }
    plot.table = [levels, attacked] {
        Table table{
            .columns = {{u"level"_s, tr("Its own level")}, {u"attacked"_s, tr("Level attacked")}}};
        for (int level = levels.min; level <= levels.max; ++level) {
            table.rows.push_back({level, attacked.at(level) < levelRange.max
                                             ? QJsonValue(attacked.at(level))
                                             : tr("any")});
        }
        return table;
    };
    hoverByColumn(plot, levels, [attacked, drawn](int level) {
        const int highest = attacked.at(level);
        return Plot::Hover{fill(tr("Level %1"), level),
                           highest < levelRange.max
                               ? fill(tr("Attacks monsters up to level %1."), highest)
                               : tr("Attacks monsters of any level."),
                           QPointF(level, drawn(highest))};
    });
    return plot;
}

} // namespace grownups
