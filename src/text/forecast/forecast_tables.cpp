#include "text/forecast/forecast_tables.h"

#include "text/figures.h"
#include "text/fill.h"
#include "text/forecast/forecast_text.h"
#include "text/games/rule_text.h"
#include "text/games/rule_words.h"
#include "text/species/species_text.h"

namespace grownups::text {

using namespace Qt::StringLiterals;

QString ForecastTables::tag(std::size_t place)
{
    return place == 0 ? tr("Current") : QString(QChar(static_cast<int>(u'A' + place - 1)));
}

QString ForecastTables::quickest(std::span<const ComparedPlan> plans)
{
    // A race needs one finish line, and plans that the game allows.
    const auto finishOf = [](const ComparedPlan& plan) {
        const PlanOutcome& outcome = plan.outcome;
        const std::optional<Monster> end = outcome.likeliestEnd();
        return end && outcome.dead == 0 && outcome.stalled == 0 && !outcome.caveat
                   ? std::optional(std::pair((*plan.game)[end->species].name, end->level))
                   : std::nullopt;
    };
    const auto finish = finishOf(plans.front());
    std::vector<std::pair<double, std::size_t>> ranked;
    for (std::size_t place = 0; finish && place < plans.size(); ++place) {
        if (finishOf(plans[place]) == finish) {
            ranked.emplace_back(plans[place].outcome.kills.mean(), place);
        }
    }
    if (ranked.size() < 2) {
        return {};
    }
    std::ranges::sort(ranked);
    const double lead = ranked[1].first - ranked[0].first;
    if (Figures::difference(lead) == u"0") {
        return tr("The quickest plans need the same number of kills.");
    }
    const std::size_t place = ranked[0].second;
    const ComparedPlan& best = plans[place];
    const ComparedPlan& next = plans[ranked[1].second];
    const QString name = place == 0 ? tr("The current plan") : fill(tr("Plan %1"), tag(place));
    // Its steps are the reason only if nothing else differs.
    const bool isByItsSteps = best.plan.start == next.plan.start && best.plan.game == next.plan.game
                              && best.plan.edits == next.plan.edits
                              && ownSettings(best, next.setting).isEmpty();
    return isByItsSteps
               ? fill(tr("%1 is the quickest, by %2 kills: %3."), name, Figures::decimal(lead),
                      ForecastText::plan(best.plan, *best.game))
               : fill(tr("%1 is the quickest, by %2 kills."), name, Figures::decimal(lead));
}

QString ForecastTables::who(const ComparedPlan& compared, GameId usual)
{
    const PinnedPlan& plan = compared.plan;
    const Monster& start = plan.start.likeliest();
    const QString name =
        plan.name.empty() ? SpeciesText::name(start, *compared.game) : toText(plan.name);
    const Range hp = plan.start.oddsOf(&Monster::maxHp).range();
    const QString words = plan.start.isCertain() || start.dead
                              ? fill(tr("%1 (level %2, %3 HP)"), name, start.level, start.maxHp)
                              : fill(tr("%1 (%2 to %3 HP)"), name, hp.min, hp.max);
    const QString whole = start.tame ? words : fill(tr("%1, not tame"), words);
    return plan.game == usual ? whole : fill(tr("%1 in %2"), whole, compared.game->title);
}

QString ForecastTables::victims(const ComparedPlan& compared)
{
    const Prey& prey = compared.setting.prey;
    const std::optional<int> level = prey.mix.onlyLevel();
    const QString words =
        level ? fill(tr("Victims of level %1"), *level)
              : fill(tr("Victims of level %1 on average"), Figures::decimal(prey.mix.meanLevel()));
    return prey.petOnly ? fill(tr("%1, if a pet would attack them"), words) : words;
}

QStringList ForecastTables::ownSettings(const ComparedPlan& compared, const PlanSetting& usual)
{
    const PlanSetting& own = compared.setting;
    const Plan& steps = compared.plan.plan;
    QStringList lines;
    if (own.prey != usual.prey) {
        lines << victims(compared);
    }
    if (own.heroLevel != usual.heroLevel
        && std::ranges::count(steps, StepVictims::Depth, &PlanStep::victims) > 0) {
        lines << fill(tr("Hero of level %1"), own.heroLevel);
    }
    return lines;
}

QString ForecastTables::whatIfs(const ComparedPlan& compared)
{
    constexpr qsizetype mostNamed = 2;
    const GameEdits& edits = compared.plan.edits;
    const Game& game = *compared.game;
    QStringList named;
    int others = 0;
    const auto add = [&](const auto& words) {
        if (named.size() < mostNamed) {
            named << words();
        } else {
            ++others;
        }
    };
    for (const auto& edit : edits.rules) {
        add([&] {
            return fill(tr("%1: %2"), RuleWords::of(edit.first).label,
                        RuleText::value(edit.first, edit.second));
        });
    }
    for (const SpeciesChange& change : edits.changed) {
        for (const auto& field : change.fields) {
            add([&] {
                return fill(tr("%1, %2 %3"), game[change.id].name, SpeciesText::label(field.first),
                            SpeciesText::value(field.second, game));
            });
        }
    }
    for (const SpeciesId id : *edits.genocided) {
        add([&] { return fill(tr("%1 wiped out"), game[id].name); });
    }
    if (others > 0) {
        named << tr("%n more", nullptr, others);
    }
    return named.join(u"; ");
}

Table ForecastTables::plans(std::span<const ComparedPlan> plans)
{
    Table table{.columns = {{u"plan"_s, tr("Plan")},
                            {u"form"_s, tr("Ends as")},
                            {u"mean_kills"_s, tr("Average\nkills")},
                            {u"p90"_s, tr("90% need\nat most")},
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

        QString name =
            fill(tr("%1: %2\n%3"), tag(table.rows.size()), who(compared, plans.front().plan.game),
                 ForecastText::plan(compared.plan, *compared.game));
        if (const QString edits = whatIfs(compared); !edits.isEmpty()) {
            name += u'\n' + fill(tr("What if: %1"), edits);
        }
        for (const QString& setting : ownSettings(compared, plans.front().setting)) {
            name += u'\n' + setting;
        }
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

Table ForecastTables::planFigures(std::span<const ComparedPlan> plans)
{
    Table table{.columns = {{u"plan"_s, tr("Plan")},
                            {u"monster"_s, tr("Monster")},
                            {u"steps"_s, tr("Steps")},
                            {u"what_ifs"_s, tr("What-ifs")},
                            {u"victims"_s, tr("Victims")},
                            {u"dead"_s, tr("Dies (%)"), 2},
                            {u"stalled"_s, tr("Never finishes (%)"), 2},
                            {u"form"_s, tr("Ends as")},
                            {u"mean_kills"_s, tr("Average kills"), 2},
                            {u"p90"_s, tr("90% need at most")},
                            {u"level"_s, tr("Level"), 1},
                            {u"max_hp"_s, tr("Max HP"), 1}}};
    for (const ComparedPlan& compared : plans) {
        const PlanOutcome& outcome = compared.outcome;
        Table::Row row{tag(table.rows.size()),
                       who(compared, plans.front().plan.game),
                       ForecastText::plan(compared.plan, *compared.game),
                       whatIfs(compared),
                       victims(compared),
                       100 * outcome.dead,
                       100 * outcome.stalled};
        if (const auto end = outcome.likeliestEnd()) {
            row.insert(row.end(), {SpeciesText::name(*end, *compared.game), outcome.kills.mean(),
                                   outcome.kills.percentile(0.9), outcome.meanOf(&Monster::level),
                                   outcome.meanOf(&Monster::maxHp)});
        }
        row.resize(table.columns.size());
        table.rows.push_back(std::move(row));
    }
    return table;
}

Table ForecastTables::moves(const ChainWindow& window)
{
    Table table{.columns = {{u"from_level"_s, tr("From level")},
                            {u"from_hp"_s, tr("From HP")},
                            {u"to_level"_s, tr("To level")},
                            {u"to_hp"_s, tr("To HP")},
                            {u"chance"_s, tr("Chance")}}};
    for (const ChainWindow::State& state : window.states) {
        for (const KillChain::Move& move : state.moves) {
            const Monster& next = window.states.at(move.to).monster;
            table.rows.push_back({state.monster.level, state.monster.maxHp, next.level,
                                  next.dead ? QJsonValue(tr("dead")) : QJsonValue(next.maxHp),
                                  Figures::odds(move.odds)});
        }
    }
    return table;
}

} // namespace grownups::text
