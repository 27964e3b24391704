#include "text/lessons/slide_figures.h"

#include "core/forecast/forecast_query.h"
#include "core/gremlins/colony_run.h"
#include "core/growth/outlook.h"
#include "text/body/body_text.h"
#include "text/figures.h"
#include "text/fill.h"
#include "text/forecast/forecast_text.h"
#include "text/gremlins/theft_text.h"
#include "text/growth/cap_text.h"
#include "text/growth/event_text.h"
#include "text/growth/reason_text.h"
#include "text/species/labels.h"
#include "text/species/species_text.h"

#include <QRegularExpression>

namespace grownups::text {

using namespace Qt::StringLiterals;

namespace {

struct Facts {
    const GameCatalog& catalog;
    const Scenario& scenario;
    const ViewState& view;
    const Results& results;
    const std::function<const KillsToGoal*()>& forecast;

    const Game& game() const { return results.game(); }
    const Monster& monster() const { return results.monster(); }
    SpeciesFinder finder() const { return {catalog, scenario, game()}; }
    Cap cap() const { return capBy(monster(), Route::Kills, game()); }

    QString ofForecast(const std::function<QString(const KillsToGoal&)>& figure) const
    {
        const KillsToGoal* known = forecast();
        return known != nullptr ? figure(*known) : u"…"_s;
    }

    QString ifArrives(QString (*figure)(const KillsToGoal&)) const
    {
        return ofForecast([figure](const KillsToGoal& known) {
            return known.path.arrives() ? figure(known) : u"∞"_s;
        });
    }

    QString chances() const
    {
        const Event event =
            resolve(eventOf(view.nextEventKind, scenario.victims.one), finder()).event;
        return EventText::chances(previewNextEvent(results, event).rolls, view.nextEventKind,
                                  monster(), game());
    }
    QString verdict(BodyQuestion question) const
    {
        return BodyText::sentence(question, game()[monster().species], game().rules.body,
                                  bodySettingOf(scenario.body, {catalog, scenario, game()}));
    }
    QString meanGremlins() const
    {
        ColonyInputs inputs = scenario.gremlins.colony;
        inputs.turns = std::min(view.colonyTurn, inputs.turns);
        const Colony start(GremlinSetup::of(catalog, scenario, results.overview), inputs,
                           Random(0));
        return hasExactMean(start) ? Figures::decimal(meanPopulation(start).back(), 2) : u"?"_s;
    }
    QString oddsAfter() const
    {
        return ofForecast([this](const KillsToGoal& known) {
            return Figures::percent(known.kills.atMost(scenario.forecast.kills));
        });
    }
};

struct Figure {
    QStringView word;
    const char* meaning;
    bool ofGremlins;
    QString (*value)(const Facts&);
};

const std::vector<Figure>& figures()
{
    static const std::vector<Figure> all{
        {u"species", QT_TRANSLATE_NOOP("SlideFigures", "The monster's species"), false,
         [](const Facts& now) { return SpeciesText::name(now.monster(), now.game()); }},
        {u"level", QT_TRANSLATE_NOOP("SlideFigures", "Its level"), false,
         [](const Facts& now) { return toText(now.monster().level); }},
        {u"max_hp", QT_TRANSLATE_NOOP("SlideFigures", "Its maximum HP"), false,
         [](const Facts& now) { return toText(now.monster().maxHp); }},
        {u"size", QT_TRANSLATE_NOOP("SlideFigures", "Its size"), false,
         [](const Facts& now) { return text::label(now.game()[now.monster().species].size); }},
        {u"threshold", QT_TRANSLATE_NOOP("SlideFigures", "Its threshold, worked out"), false,
         [](const Facts& now) {
             return ReasonText::derivation(thresholdOf(now.monster(), now.game()));
         }},
        {u"victim_level", QT_TRANSLATE_NOOP("SlideFigures", "The victim's level"), false,
         [](const Facts& now) { return toText(levelOf(now.scenario.victims.one, now.finder())); }},
        {u"sides", QT_TRANSLATE_NOOP("SlideFigures", "The sides of the die"), false,
         [](const Facts& now) {
             return toText(levelOf(now.scenario.victims.one, now.finder()) + 1);
         }},
        {u"chances", QT_TRANSLATE_NOOP("SlideFigures", "The odds of the next kill"), false,
         [](const Facts& now) { return now.chances(); }},
        {u"outlook", QT_TRANSLATE_NOOP("SlideFigures", "What it becomes"), false,
         [](const Facts& now) {
             return CapText::outlook(now.monster(), nextFormByKills(now.monster(), now.game()),
                                     now.cap(), now.game());
         }},
        {u"cap", QT_TRANSLATE_NOOP("SlideFigures", "Its cap, explained"), false,
         [](const Facts& now) {
             return CapText::explanation(now.cap(), Route::Kills, now.game());
         }},
        {u"forecast", QT_TRANSLATE_NOOP("SlideFigures", "The forecast, as a sentence"), false,
         [](const Facts& now) {
             return now.ofForecast([&now](const KillsToGoal& known) {
                 return ForecastText::answer(known, preyOf(now.scenario, now.finder()), now.game());
             });
         }},
        {u"mean", QT_TRANSLATE_NOOP("SlideFigures", "Mean kills to the target"), false,
         [](const Facts& now) {
             return now.ifArrives(
                 [](const KillsToGoal& known) { return Figures::decimal(known.meanKills, 2); });
         }},
        {u"fewest", QT_TRANSLATE_NOOP("SlideFigures", "Fewest kills to the target"), false,
         [](const Facts& now) {
             return now.ifArrives(
                 [](const KillsToGoal& known) { return toText(known.path.kills.min); });
         }},
        {u"most", QT_TRANSLATE_NOOP("SlideFigures", "Most kills to the target"), false,
         [](const Facts& now) {
             return now.ifArrives([](const KillsToGoal& known) {
                 return known.path.hasMostKills() ? toText(known.path.kills.max) : u"∞"_s;
             });
         }},
        {u"kills", QT_TRANSLATE_NOOP("SlideFigures", "The chosen number of kills"), false,
         [](const Facts& now) { return toText(now.scenario.forecast.kills); }},
        {u"chance_by_then", QT_TRANSLATE_NOOP("SlideFigures", "The chance of the target by then"),
         false, [](const Facts& now) { return now.oddsAfter(); }},
        {u"carries", QT_TRANSLATE_NOOP("SlideFigures", "What it can carry"), false,
         [](const Facts& now) { return now.verdict(BodyQuestion::CarryLimit); }},
        {u"suit", QT_TRANSLATE_NOOP("SlideFigures", "Whether it can wear a suit"), false,
         [](const Facts& now) { return now.verdict(BodyQuestion::Suit); }},
        {u"gap", QT_TRANSLATE_NOOP("SlideFigures", "Whether it fits through a gap"), false,
         [](const Facts& now) { return now.verdict(BodyQuestion::Squeezes); }},
        {u"gremlin_hp", QT_TRANSLATE_NOOP("SlideFigures", "The first gremlin's HP"), true,
         [](const Facts& now) { return toText(now.scenario.gremlins.colony.hp); }},
        {u"floor_capacity", QT_TRANSLATE_NOOP("SlideFigures", "The most that a floor holds"), true,
         [](const Facts&) { return Figures::count(floorCapacity); }},
        {u"turn", QT_TRANSLATE_NOOP("SlideFigures", "The colony's turn"), true,
         [](const Facts& now) { return toText(now.view.colonyTurn); }},
        {u"mean_gremlins", QT_TRANSLATE_NOOP("SlideFigures", "The mean population at that turn"),
         true, [](const Facts& now) { return now.meanGremlins(); }},
        {u"theft", QT_TRANSLATE_NOOP("SlideFigures", "The odds of a theft, as a sentence"), true,
         [](const Facts& now) {
             return TheftText::answer(
                 now.scenario.gremlins.theft,
                 GremlinSetup::of(now.catalog, now.scenario, now.results.overview));
         }},
    };
    return all;
}

const Figure* figureCalled(QStringView word)
{
    const auto found = std::ranges::find(figures(), word, &Figure::word);
    return found == figures().end() ? nullptr : &*found;
}

QRegularExpressionMatchIterator bracesIn(const QString& words)
{
    static const QRegularExpression braces(uR"(\{(\w+)\})"_s);
    return braces.globalMatch(words);
}

} // namespace

std::vector<SlideFigures::Name> SlideFigures::names()
{
    std::vector<Name> names;
    for (const Figure& figure : figures()) {
        names.push_back({figure.word.toString(), tr(figure.meaning), figure.ofGremlins});
    }
    return names;
}

QString SlideFigures::fillIn(const std::string& words, const GameCatalog& catalog,
                             const Scenario& scenario, const ViewState& view,
                             const Results& results,
                             const std::function<const KillsToGoal*()>& forecast)
{
    const QString source = toText(words);
    QString filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : bracesIn(source)) {
        if (const Figure* figure = figureCalled(match.capturedView(1))) {
            filled += source.mid(done, match.capturedStart() - done)
                      + figure->value({catalog, scenario, view, results, forecast});
            done = match.capturedEnd();
        }
    }
    return filled + source.mid(done);
}

QStringList SlideFigures::unknownIn(const QString& words)
{
    QStringList unknown;
    for (const QRegularExpressionMatch& match : bracesIn(words)) {
        if (figureCalled(match.capturedView(1)) == nullptr) {
            unknown << match.captured();
        }
    }
    return unknown;
}

} // namespace grownups::text
