#include "io/scenario/migration.h"

#include <QJsonArray>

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

void scenarioFromVersion1(QJsonObject& scenario)
{
    rewriteUnder(scenario, u"roster", [](QJsonObject& monster) {
        rewriteUnder(monster, u"history", dropOtherEventsSettings);
    });
    rewriteUnder(scenario, u"forecast", [](QJsonObject& forecast) {
        rewriteUnder(forecast, u"plan", splitStepKind);
        rewriteUnder(forecast, u"pinned",
                     [](QJsonObject& pinned) { rewriteUnder(pinned, u"plan", splitStepKind); });
    });
}

void fromVersion1(QJsonObject& file)
{
    rewriteUnder(file, u"scenario", scenarioFromVersion1);
    rewriteUnder(file, u"slides", [](QJsonObject& slide) {
        rewriteUnder(slide, u"scenario", scenarioFromVersion1);
    });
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
