#include "views/pets/odds_plot.h"

#include "text/figures.h"
#include "text/fill.h"
#include "views/charts/plot_shapes.h"
#include "views/theme/theme.h"

namespace grownups {

using namespace Qt::StringLiterals;
using text::Figures;
using text::fill;

namespace {

double peakOf(const Distribution& odds)
{
    return odds.peakIn(odds.range());
}

text::Table oddsTableOf(const std::vector<LevelOdds>& levels, const Game& game)
{
    text::Table table{.columns = {{u"species"_s, OddsPlot::tr("Form"), 0, true},
                                  {u"level"_s, OddsPlot::tr("Level")},
                                  {u"max_hp"_s, OddsPlot::tr("Maximum HP")},
                                  {u"percent"_s, OddsPlot::tr("Chance, %"), 2}}};
    for (const auto& [level, form, maxHp] : levels) {
        for (int hp = maxHp.range().min; hp <= maxHp.range().max; ++hp) {
            if (maxHp.oddsOf(hp) > 0) {
                table.rows.push_back(
                    {text::toText(game[form].name), level, hp, 100 * maxHp.oddsOf(hp)});
            }
        }
    }
    return table;
}

/// Levels can share an HP, so each is drawn with all the lower ones, and those in front of it.
void addColumns(Plot& plot, const std::vector<LevelOdds>& levels, int likeliestLevel,
                const Game& game)
{
    constexpr std::size_t mostNamed = 4;
    const bool isOneForm = levels.front().form == levels.back().form;
    Distribution below;
    for (const auto& [level, form, maxHp] : levels) {
        below.add(maxHp);
        const QString name = isOneForm ? fill(OddsPlot::tr("level %1"), level)
                                       : fill(OddsPlot::tr("%1, level %2"), game[form].name, level);
        const QColor colour = OddsPlot::colourOf(level, levels.size());
        if (levels.size() <= mostNamed || level == likeliestLevel) {
            plot.legend.push_back({name, colour});
        }
        Plot::Area area = columnsOf(
            {}, maxHp.range(),
            [&](int hp) { return maxHp.oddsOf(hp) > 0 ? 100 * below.oddsOf(hp) : 0; }, colour);
        area.isAnswer = true;
        plot.areas.insert(plot.areas.begin(), std::move(area));
    }
}

} // namespace

QColor OddsPlot::colourOf(int level, std::size_t levelsShown)
{
    const Theme theme = Theme::current();
    if (levelsShown == 1) {
        return theme.marker;
    }
    constexpr std::array strengths{1.0, 0.4, 0.68};
    return blend(theme.card, theme.marker,
                 strengths.at(static_cast<std::size_t>(level) % strengths.size()));
}

QString OddsPlot::wordsFor(int maxHp, std::span<const LevelOdds> levels, const Game& game)
{
    QStringList lines;
    for (const LevelOdds& each : levels) {
        if (const double chance = each.maxHp.oddsOf(maxHp); chance > 0) {
            lines << fill(tr("%1, level %2: %3"), game[each.form].name, each.level,
                          Figures::percent(chance));
        }
    }
    return lines.isEmpty() ? tr("It cannot have this.") : lines.join(u'\n');
}

Plot OddsPlot::of(const Results& results)
{
    const PossibleStates states = results.states();
    const std::vector<LevelOdds> levels = oddsByLevel(states);
    Plot plot{.title = tr("What it may be now")};
    plot.table = [levels, overview = results.overview] {
        return oddsTableOf(levels, overview->game);
    };
    if (levels.empty()) {
        plot.emptyMessage = tr("It is dead.");
        return plot;
    }
    addColumns(plot, levels, states.likeliest().level, results.game());

    const Distribution now = states.oddsOf(&Monster::maxHp);
    // A certainty would tower over all that follows from it.
    const PetState* earlier =
        results.row > 0 ? results.timeline[results.row - 1].pet.get() : nullptr;
    const Distribution before = earlier != nullptr && !earlier->states.isCertain()
                                    ? earlier->states.oddsOf(&Monster::maxHp)
                                    : now;
    Range shown = now.range();
    if (before != now && !before.isEmpty()) {
        shown = {std::min(shown.min, before.range().min), std::max(shown.max, before.range().max)};
        QList<QPointF> outline =
            stepsOf(before.range(), [&](int hp) { return 100 * before.oddsOf(hp); });
        outline.prepend({outline.front().x(), 0});
        outline.append({outline.back().x(), 0});
        plot.lines.push_back({tr("before"), outline, Theme::current().text, 1.4, Qt::DashLine});
    }
    // A lone column would otherwise fill the chart.
    const int margin = std::max(0, 3 - (shown.max - shown.min) / 2);
    plot.x = columnAxis(tr("Maximum HP"), {std::max(1, shown.min - margin), shown.max + margin});
    plot.y = percentAxis(tr("Chance"), std::max(peakOf(now), peakOf(before)));
    hoverByColumn(plot, shown, [levels, before, now, overview = results.overview](int hp) {
        QString words = wordsFor(hp, levels, overview->game);
        if (before != now) {
            words += u'\n' + fill(tr("Before this entry: %1"), Figures::percent(before.oddsOf(hp)));
        }
        return Plot::Hover{fill(tr("%1 HP"), hp), words};
    });
    return plot;
}

} // namespace grownups
