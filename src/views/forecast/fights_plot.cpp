#include "views/forecast/fights_plot.h"

#include "text/fill.h"
#include "text/species/species_text.h"
#include "views/charts/plot_shapes.h"
#include "views/growth/form_bands.h"
#include "views/theme/theme.h"

using namespace Qt::StringLiterals;

namespace grownups {

using namespace text;

Plot FightsPlot::of(const std::vector<PeacefulTarget>& fights, const Results& results,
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
              .bands = formBands(outlook.staircase, outlook.cap, results.game())};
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
        // At the end from which the staircase is further away.
        const bool isLow =
            2 * level < highestAttacked(levels.min, rules) + highestAttacked(levels.max, rules);
        plot.notes.push_back(
            {names.join(SpeciesText::tr(", ")), {isLow ? plot.x.max : plot.x.min, y}, theme.muted});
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
