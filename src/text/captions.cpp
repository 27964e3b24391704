#include "text/captions.h"

#include "core/gremlins/colony_run.h"
#include "text/body_text.h"
#include "text/event_text.h"
#include "text/figures.h"
#include "text/fill.h"
#include "text/forecast_text.h"
#include "text/labels.h"
#include "text/limit_text.h"
#include "text/reason_text.h"
#include "text/species_text.h"

#include <QRegularExpression>

namespace grownups::text {

using namespace Qt::StringLiterals;

namespace {

struct Facts {
    const Catalog& catalog;
    const Scenario& scenario;
    const ViewState& view;
    const Results& results;

    const World& world() const { return results.world(); }
    const Monster& monster() const { return results.monster(); }
    QString ifArrives(const QString& figure) const
    {
        return results.wait.course.arrives() ? figure : u"∞"_s;
    }
    QString verdict(BodyQuestion question) const
    {
        return BodyText::sentence(question, world()[monster().species], world().rules().body,
                                  bodySettingOf(scenario.body, {catalog, scenario, world()}));
    }
    QString meanGremlins() const
    {
        const Colony start(Lab::of(catalog, scenario, results), scenario.gremlins.colony,
                           Random(0));
        return hasExactMean(start)
                   ? Figures::decimal(meanPopulation(start).at(static_cast<std::size_t>(
                                          std::min(view.colonyTurn, start.inputs().turns))),
                                      2)
                   : u"?"_s;
    }
    QString oddsAfter() const
    {
        const Distribution& kills = results.wait.kills;
        return Figures::percent(kills.atMost(scenario.forecast.kills));
    }
};

using Figure = QString (*)(const Facts&);

const std::map<QString, Figure>& figures()
{
    static const std::map<QString, Figure> all{
        {u"species"_s,
         [](const Facts& now) { return SpeciesText::name(now.monster(), now.world()); }},
        {u"level"_s, [](const Facts& now) { return toText(now.monster().level); }},
        {u"max_hp"_s, [](const Facts& now) { return toText(now.monster().maxHp); }},
        {u"size"_s,
         [](const Facts& now) { return text::label(now.world()[now.monster().species].size); }},
        {u"threshold"_s,
         [](const Facts& now) {
             return ReasonText::derivation(thresholdOf(now.monster(), now.world()));
         }},
        {u"victim_level"_s,
         [](const Facts& now) {
             return toText(levelOf(now.scenario.victim, {now.catalog, now.scenario, now.world()}));
         }},
        {u"sides"_s,
         [](const Facts& now) {
             return toText(levelOf(now.scenario.victim, {now.catalog, now.scenario, now.world()})
                           + 1);
         }},
        {u"chances"_s,
         [](const Facts& now) {
             return EventText::chances(now.results.prospect.rolls, now.monster(), now.world());
         }},
        {u"outlook"_s,
         [](const Facts& now) {
             return LimitText::outlook(now.monster(), now.results.nextForm, now.results.cap,
                                       now.world());
         }},
        {u"cap"_s,
         [](const Facts& now) {
             return LimitText::explanation(now.results.cap, Route::Kills, now.world());
         }},
        {u"forecast"_s,
         [](const Facts& now) {
             return ForecastText::answer(now.results.wait, now.results.question.prey, now.world());
         }},
        {u"mean"_s,
         [](const Facts& now) {
             return now.ifArrives(Figures::decimal(now.results.wait.kills.mean(), 2));
         }},
        {u"fewest"_s,
         [](const Facts& now) { return now.ifArrives(toText(now.results.wait.course.kills.min)); }},
        {u"most"_s,
         [](const Facts& now) { return now.ifArrives(toText(now.results.wait.course.kills.max)); }},
        {u"kills"_s, [](const Facts& now) { return toText(now.scenario.forecast.kills); }},
        {u"chance_by_then"_s, [](const Facts& now) { return now.oddsAfter(); }},
        {u"carries"_s, [](const Facts& now) { return now.verdict(BodyQuestion::CarryLimit); }},
        {u"suit"_s, [](const Facts& now) { return now.verdict(BodyQuestion::Suit); }},
        {u"gap"_s, [](const Facts& now) { return now.verdict(BodyQuestion::Squeezes); }},
        {u"gremlin_hp"_s, [](const Facts& now) { return toText(now.scenario.gremlins.colony.hp); }},
        {u"floor_capacity"_s, [](const Facts&) { return Figures::count(floorCapacity); }},
        {u"turn"_s, [](const Facts& now) { return toText(now.view.colonyTurn); }},
        {u"mean_gremlins"_s, [](const Facts& now) { return now.meanGremlins(); }},
    };
    return all;
}

} // namespace

QString Captions::label(Exhibit exhibit)
{
    return std::array{tr("Growth chain"),
                      tr("HP thresholds"),
                      tr("Level caps"),
                      tr("Kills to the target"),
                      tr("Maximum HP against kills"),
                      tr("Level after N kills"),
                      tr("Sweep"),
                      tr("Sampled against exact"),
                      tr("The mean settles"),
                      tr("Markov chain"),
                      tr("The six sizes"),
                      tr("Verdicts"),
                      tr("Family tree"),
                      tr("Population against turns")}
        .at(indexOf(exhibit));
}

QString Captions::label(Control control)
{
    return std::array{tr("Dice"),    tr("Sample runs"), tr("Victim level"), tr("Level"),
                      tr("Max HP"),  tr("Base level"),  tr("Size"),         tr("Weight"),
                      tr("Load"),    tr("Kills"),       tr("Gremlin HP"),   tr("Time in a pool"),
                      tr("Healing"), tr("Prey")}
        .at(indexOf(control));
}

QStringList Captions::figureNames()
{
    QStringList names;
    for (const auto& [name, figure] : figures()) {
        names << name;
    }
    return names;
}

QString Captions::withFigures(const std::string& words, const Catalog& catalog,
                              const Scenario& scenario, const ViewState& view,
                              const Results& results)
{
    static const QRegularExpression braces(uR"(\{(\w+)\})"_s);
    const QString source = toText(words);
    QString filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : braces.globalMatch(source)) {
        if (const auto figure = figures().find(match.captured(1)); figure != figures().end()) {
            filled += source.mid(done, match.capturedStart() - done)
                      + figure->second({catalog, scenario, view, results});
            done = match.capturedEnd();
        }
    }
    return filled + source.mid(done);
}

} // namespace grownups::text
