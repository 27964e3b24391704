#include "text/forecast/forecast_tables.h"

#include "text/figures.h"
#include "text/fill.h"
#include "text/forecast/forecast_text.h"
#include "text/species/species_text.h"

namespace grownups::text {

using namespace Qt::StringLiterals;

QString ForecastTables::tag(std::size_t place)
{
    return place == 0 ? tr("Now") : QString(QChar(static_cast<int>(u'A' + place - 1)));
}

QString ForecastTables::who(const ComparedPlan& compared, GameId usual)
{
    const PinnedPlan& plan = compared.plan;
    const QString name =
        plan.name.empty() ? SpeciesText::name(plan.start, *compared.game) : toText(plan.name);
    const QString words = fill(tr("%1 (L%2, %3 HP)"), name, plan.start.level, plan.start.maxHp);
    return plan.game == usual ? words : fill(tr("%1 in %2"), words, compared.game->title);
}

Table ForecastTables::plans(std::span<const ComparedPlan> plans)
{
    Table table{.columns = {{u"plan"_s, tr("Plan")},
                            {u"form"_s, tr("Ends as")},
                            {u"mean_kills"_s, tr("Mean kills")},
                            {u"p90"_s, tr("9 in 10")},

                            {u"level"_s, tr("Level")},
                            {u"max_hp"_s, tr("Max HP")}}};
    const PlanOutcome& first = plans.front().outcome;
    for (const ComparedPlan& compared : plans) {
        const PlanOutcome& outcome = compared.outcome;
        const auto against = [&](double value, double other, int places = 1) {
            const QString difference = Figures::difference(value - other, places);
            const QString figure = Figures::decimal(value, places);
            return first.finished() > 0 && difference != u"0"
                       ? fill(u"%1\n(%2)"_s, figure, difference)
                       : figure;
        };
        QStringList ends;
        if (const auto end = outcome.likeliestEnd()) {
            ends << SpeciesText::name(*end, *compared.game);
        }
        if (outcome.dead > 0) {
            ends << fill(tr("dies: %1"), Figures::percent(outcome.dead));
        }
        if (outcome.stalled > 0) {
            ends << fill(tr("never finishes: %1"), Figures::percent(outcome.stalled));
        }

        const QString name =
            fill(tr("%1: %2\n%3"), tag(table.rows.size()), who(compared, plans.front().plan.game),
                 ForecastText::plan(compared.plan.plan));
        if (outcome.finished() > 0) {
            table.rows.push_back(
                {name, ends.join(u'\n'), against(outcome.kills.mean(), first.kills.mean()),
                 against(outcome.kills.percentile(0.9), first.kills.percentile(0.9), 0),
                 against(outcome.meanOf(&Monster::level), first.meanOf(&Monster::level)),
                 against(outcome.meanOf(&Monster::maxHp), first.meanOf(&Monster::maxHp))});
        } else {
            table.rows.push_back({name, ends.join(u'\n'), {}, {}, {}, {}});
        }
    }
    return table;
}

Table ForecastTables::fights(std::span<const PeacefulTarget> fights, const Game& game)
{
    Table table{.columns = {{u"species"_s, tr("Who")},
                            {u"level"_s, tr("Level")},
                            {u"when"_s, tr("When a pet attacks them")}}};
    for (const PeacefulTarget& fight : fights) {
        table.rows.push_back(
            {toText(game[fight.person].name), fight.level, ForecastText::fight(fight, game)});
    }
    return table;
}

} // namespace grownups::text
