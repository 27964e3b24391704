#include "io/scenario/migration.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <functional>

namespace grownups::io {

using namespace Qt::StringLiterals;

// A step speaks only of JSON, and never of the program's types, which later formats will change.
namespace {

using Rewrite = std::function<void(QJsonObject&)>;

/// Rewrites the object under this key, or each object in the list under it.
void rewriteUnder(QJsonObject& parent, QStringView key, const Rewrite& rewrite)
{
    const auto rewritten = [&](const QJsonValue& value) -> QJsonValue {
        if (!value.isObject()) {
            return value;
        }
        QJsonObject object = value.toObject();
        rewrite(object);
        return object;
    };
    const QJsonValue value = parent.value(key);
    if (value.isArray()) {
        QJsonArray items;
        for (const auto& item : value.toArray()) {
            items << rewritten(item);
        }
        parent.insert(key, items);
    } else if (value.isObject()) {
        parent.insert(key, rewritten(value));
    }
}

/// In format 1 every event had the settings of all kinds of event.
void dropOtherEventsSettings(QJsonObject& entry)
{
    const QString kind = entry.value(u"event").toString();
    if (!kind.isEmpty() && kind != u"kill") {
        entry.remove(u"victim_level");
        entry.remove(u"victim");
    }
    if (!kind.isEmpty() && kind != u"wraith") {
        entry.remove(u"pet_limit");
    }
}

/// In format 1 one word told both a step's event and when it ends.
void splitStepKind(QJsonObject& step)
{
    static const QHash<QString, std::pair<QString, QString>> meanings{
        {u"kills"_s, {u"kill"_s, u"count"_s}},
        {u"kills-to-next-form"_s, {u"kill"_s, u"next-form"_s}},
        {u"kills-to-cap"_s, {u"kill"_s, u"cap"_s}},
        {u"kills-to-level"_s, {u"kill"_s, u"level"_s}},
        {u"wraiths"_s, {u"wraith"_s, u"count"_s}},
        {u"potions"_s, {u"potion"_s, u"count"_s}},
        {u"jelly"_s, {u"jelly"_s, u"count"_s}},
    };
    if (const auto meaning = meanings.constFind(step.value(u"kind").toString());
        meaning != meanings.cend()) {
        step.remove(u"kind");
        step.insert(u"event", meaning->first);
        step.insert(u"until", meaning->second);
    }
}

void moveKey(QJsonObject& from, QStringView key, QJsonObject& to, QStringView newKey)
{
    if (from.contains(key)) {
        to.insert(newKey, from.take(key));
    }
}

/// Whether a result that a file or a slide shows depends on the forecast's floor.
bool usesFloor(const QJsonObject& state)
{
    const QJsonObject forecast = state[u"scenario"][u"forecast"].toObject();
    QJsonArray plans = forecast[u"pinned"].toArray();
    plans << forecast;
    for (const auto& plan : std::as_const(plans)) {
        for (const auto& step : plan[u"plan"].toArray()) {
            if (step.toObject().value(u"victims") == u"depth"_s) {
                return true;
            }
        }
    }
    // A slide's picture was chosen apart from its tab, under the same words.
    const QJsonValue view = state[u"view"];
    const QString shown = state[u"shows"].toString(view[u"forecast_tab"].toString());
    return forecast[u"victims"] == u"floor"_s || shown == u"fights"
           || (shown == u"sweep" && view[u"sweep"] == u"depth"_s);
}

/// Whether this is a slide whose die is rolled, and on which nothing is forecast.
bool onlyRollsDice(const QJsonObject& state)
{
    static const QRegularExpression forecastFigure(
        uR"(\{(forecast|mean|fewest|most|chance_by_then)\})"_s);
    const auto hasForecast = [&](const QString& key) {
        return state[key].toString().contains(forecastFigure);
    };
    return state[u"controls"].toArray().contains(u"dice"_s)
           && QStringList{u"family"_s, u"thresholds"_s, u"caps"_s}.contains(
               state[u"shows"].toString(u"family"_s))
           && std::ranges::none_of(
               QStringList{u"title"_s, u"caption"_s, u"question"_s, u"answer"_s, u"notes"_s},
               hasForecast);
}

/// Format 1 had two places: the forecast's floor, by default at depth and level 3, and the place of
/// births, by default at 1. The floor is kept if a result depends on it, or if only it was set.
QJsonValue onePlace(const QJsonValue& floor, const QJsonValue& births, bool floorIsUsed)
{
    for (const QJsonValue& place : {floor, births}) {
        if (!place.isObject() && !place.isUndefined()) {
            return place;
        }
    }
    const auto isUntouched = [](const QJsonValue& place, int usual) {
        return place[u"depth"].toInt(usual) == usual && place[u"hero_level"].toInt(usual) == usual;
    };
    constexpr int usualFloor = 3;
    QJsonObject place = births.toObject();
    if (floorIsUsed || (isUntouched(births, 1) && !isUntouched(floor, usualFloor))) {
        for (const QStringView key : {u"depth", u"hero_level"}) {
            place.insert(key, floor[key].isUndefined() ? usualFloor : floor[key]);
        }
    }
    return place;
}

/// In format 1 events, forecasts and births each had victims or a place of their own.
void shareVictimsAndPlace(QJsonObject& scenario, const QJsonObject& state)
{
    const bool floorIsUsed = usesFloor(state);
    QJsonObject victims;
    QJsonValue floor = QJsonValue::Undefined;
    moveKey(scenario, u"victim", victims, u"one");
    rewriteUnder(scenario, u"forecast", [&](QJsonObject& forecast) {
        moveKey(forecast, u"victims", victims, u"source");
        moveKey(forecast, u"list", victims, u"list");
        moveKey(forecast, u"pet_only", victims, u"pet_only");
        floor = forecast.take(u"floor");
    });
    // The die of format 1 was always that of the one victim, whatever the forecast assumed.
    if (onlyRollsDice(state)) {
        victims.remove(u"source");
        victims.remove(u"pet_only");
    }
    scenario.insert(u"victims", victims);
    scenario.insert(u"place", onePlace(floor, scenario.take(u"birthplace"), floorIsUsed));
}

/// In format 1 the tables had a victim level of their own. They keep it if it was set or on show.
void shareVictimsWithTables(QJsonObject& scenario, const QJsonObject& state)
{
    constexpr int usualLevel = 5;
    const bool isShown = state[u"view"][u"page"] == u"tables"_s;
    if (isShown && !scenario.contains(u"tables")) {
        scenario.insert(u"tables", QJsonObject());
    }
    rewriteUnder(scenario, u"tables", [isShown](QJsonObject& tables) {
        if (isShown && !tables.contains(u"victim_level")) {
            tables.insert(u"victim_level", usualLevel);
        } else if (!isShown && tables.value(u"victim_level") == usualLevel) {
            tables.remove(u"victim_level");
        }
    });
}

/// In format 1 a blow with Sunsword struck every gremlin of the colony.
void strikeEachGremlin(QJsonObject& gremlins)
{
    rewriteUnder(gremlins, u"colony", [](QJsonObject& colony) {
        rewriteUnder(colony, u"lights", [](QJsonObject& light) {
            if (light.value(u"source") == u"sunsword"_s) {
                light.insert(u"strikes_each", true);
            }
        });
    });
}

/// In format 1 a view that named no turn of the colony was at its start.
void keepColonyTurn(QJsonObject& view)
{
    if (!view.contains(u"colony_turn")) {
        view.insert(u"colony_turn", 0);
    }
}

/// In format 1 one switch lifted the pet's limit on wraith corpses, for plans and for the next
/// event. Now a monster is tame or not. Past meals keep the limit that they were eaten under.
void tameInPlaceOfPetLimit(QJsonObject& state)
{
    const QJsonValue petLimit = state.value(u"scenario")[u"wraith_pet_limit"];
    if (!petLimit.isBool() && !petLimit.isUndefined()) {
        return;
    }
    const bool areTame = petLimit.toBool(true);
    const auto setTameness = [areTame](QJsonObject& owner) {
        rewriteUnder(owner, u"start",
                     [areTame](QJsonObject& start) { start.insert(u"tame", areTame); });
    };
    const auto keepLimit = [areTame](QJsonObject& entry) {
        if (entry.value(u"event") == u"wraith"_s && entry.value(u"pet_limit").toBool(true)) {
            entry.insert(u"pet_limit", areTame ? QJsonValue::Undefined : QJsonValue(true));
        }
    };
    rewriteUnder(state, u"scenario", [&](QJsonObject& scenario) {
        scenario.remove(u"wraith_pet_limit");
        rewriteUnder(scenario, u"roster", [&](QJsonObject& monster) {
            setTameness(monster);
            rewriteUnder(monster, u"history", keepLimit);
        });
        rewriteUnder(scenario, u"forecast", [&](QJsonObject& forecast) {
            rewriteUnder(forecast, u"pinned", setTameness);
        });
    });
    if (QJsonObject view = state.value(u"view").toObject();
        !areTame && !view.contains(u"monster")) {
        view.insert(u"preview_tame", false);
        state.insert(u"view", view);
    }
}

void scenarioFromVersion1(QJsonObject& scenario)
{
    rewriteUnder(scenario, u"gremlins", [](QJsonObject& gremlins) {
        strikeEachGremlin(gremlins);
        // Four games were known only by their gremlins, and could be chosen for those alone. Their
        // colonies had no prey, whatever the file says.
        if (gremlins.value(u"variant").isString()) {
            rewriteUnder(gremlins, u"colony",
                         [](QJsonObject& colony) { colony.insert(u"prey_percent", 0); });
        }
        moveKey(gremlins, u"variant", gremlins, u"game");
    });
    rewriteUnder(scenario, u"roster", [](QJsonObject& monster) {
        rewriteUnder(monster, u"history", dropOtherEventsSettings);
    });
    rewriteUnder(scenario, u"forecast", [](QJsonObject& forecast) {
        rewriteUnder(forecast, u"plan", splitStepKind);
        rewriteUnder(forecast, u"pinned",
                     [](QJsonObject& pinned) { rewriteUnder(pinned, u"plan", splitStepKind); });
    });
}

/// In format 1 each view of the forecast was a tab of its own.
void groupForecastTabs(QJsonObject& view)
{
    const QString tab = view.value(u"forecast_tab").toString();
    if (tab == u"when" || tab == u"watch" || tab == u"sweep") {
        view.insert(u"forecast_tab", u"how-long"_s);
    }
    if (tab == u"watch" || tab == u"sweep") {
        view.insert(u"how_long_view", tab == u"watch" ? u"simulation"_s : tab);
    }
    if (tab == u"after") {
        view.insert(u"forecast_tab", u"over-time"_s);
        view.insert(u"over_time_view", u"after-kills"_s);
    }
}

/// In format 1 the peaceful people were a tab of the forecast.
void moveFightsTab(QJsonObject& view)
{
    if (view.value(u"forecast_tab") == u"fights"_s) {
        view.remove(u"forecast_tab");
        view.insert(u"fights_tab", u"peaceful"_s);
        if (view.value(u"page") == u"forecast"_s) {
            view.insert(u"page", u"fights"_s);
        }
    }
}

/// A file and each of its slides have a scenario and a view.
void stateFromVersion1(QJsonObject& state)
{
    rewriteUnder(state, u"view", keepColonyTurn);
    tameInPlaceOfPetLimit(state);
    const QJsonObject original = state;
    rewriteUnder(state, u"scenario", [&](QJsonObject& scenario) {
        scenarioFromVersion1(scenario);
        shareVictimsAndPlace(scenario, original);
        shareVictimsWithTables(scenario, original);
    });
    rewriteUnder(state, u"view", groupForecastTabs);
    rewriteUnder(state, u"view", moveFightsTab);
    // Format 1 always charted the pinned species.
    const bool hasPins = !state.value(u"scenario")[u"pinned"].toArray().isEmpty();
    if (hasPins && !state.contains(u"view")) {
        state.insert(u"view", QJsonObject());
    }
    rewriteUnder(state, u"view", [hasPins](QJsonObject& old) {
        // Its search was the tables' own, and must not start to filter the map.
        if (const QJsonValue search = old.take(u"table_search");
            old.value(u"page") == u"tables"_s) {
            old.insert(u"search", search);
        }
        if (hasPins) {
            old.insert(u"caps_view", u"pinned"_s);
        }
    });
}

void fromVersion1(QJsonObject& file)
{
    stateFromVersion1(file);
    rewriteUnder(file, u"slides", stateFromVersion1);
}

} // namespace

QJsonObject migrated(QJsonObject file, int fromVersion)
{
    // The first leads from format 1 to format 2, and so on.
    constexpr std::array steps{fromVersion1};
    for (auto step = static_cast<std::size_t>(fromVersion - 1); step < steps.size(); ++step) {
        steps.at(step)(file);
    }
    return file;
}

} // namespace grownups::io
