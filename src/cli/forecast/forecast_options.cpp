#include "cli/forecast/forecast_options.h"

#include "cli/growth/monster_options.h"
#include "core/forecast/goal.h"
#include "io/arguments.h"
#include "text/figures.h"
#include "text/forecast/forecast_text.h"

#include <cmath>

namespace grownups::cli {

using namespace text;
using namespace Qt::StringLiterals;
using io::Arguments;
using io::InputError;

namespace {

VictimMix listedVictims(const QString& flag, const QString& list, const Game& game)
{
    constexpr double heaviest = 1e9;
    VictimMix mix;
    QStringList entries = list.split(u',', Qt::SkipEmptyParts);
    // A name may have a comma of its own, as in "Lich, the Fiend of Earth".
    for (qsizetype at = 0; at + 1 < entries.size(); ++at) {
        const QString joined = entries[at] + u',' + entries[at + 1];
        if (!entries[at].contains(u':')
            && game.bestiary.named(joined.section(u':', 0, 0).simplified().toStdString())) {
            entries[at] = joined;
            entries.removeAt(at + 1);
        }
    }
    for (const QString& entry : std::as_const(entries)) {
        if (entry.trimmed().isEmpty()) {
            continue;
        }
        const QString weightText = entry.section(u':', 1);
        bool isNumber = true;
        const double weight = entry.contains(u':') ? weightText.toDouble(&isNumber) : 1;
        if (!isNumber || std::isnan(weight) || weight < 0 || weight > heaviest) {
            throw InputError(
                fill(Cli::tr("%1: the weight \"%2\" is negative, too large or no number."), flag,
                     weightText));
        }
        mix.add(std::get<event::Kill>(requestedKill(flag, entry.section(u':', 0, 0), game).event)
                    .victim.level,
                weight);
    }
    if (mix.isEmpty()) {
        throw InputError(
            fill(Cli::tr("%1: the list is empty; it needs a victim with a weight above 0."), flag));
    }
    return mix;
}

} // namespace

ForecastOptions::ForecastOptions()
    : victims(u"victims"_s,
              Cli::tr("Levels or species, each with a weight if you like: 0,1,1,3 "
                      "or 0:1,1:2,newt:1. Default: 2."),
              u"LIST"_s),
      depth(u"depth"_s, Cli::tr("In place of --victims: whoever turns up at this depth, 1 to 60."),
            u"N"_s),
      heroLevel(u"hero-level"_s, Cli::tr("With --depth: the hero's level, 1 to 30. Default: 1."),
                u"N"_s),
      pet(u"pet"_s, Cli::tr("Only victims that a pet of its level would attack.")),
      toLevel(u"to-level"_s, Cli::tr("The target level. Default: the next form, or else the cap."),
              u"N"_s),
      toForm(u"to-form"_s, Cli::tr("The target form."), u"NAME"_s)
{
}

Birthplace ForecastOptions::place(const Request& request) const
{
    return {request.number(depth, depthRange).value_or(1),
            request.number(heroLevel, heroLevelRange).value_or(1)};
}

Prey ForecastOptions::prey(const Request& request, const Game& game) const
{
    Prey prey{VictimMix::ofLevel(Victim().level), request.has(pet)};
    if (request.has(victims)) {
        prey.mix = listedVictims(flagOf(victims), request.parser.values(victims).join(u','), game);
    } else if (request.has(depth)) {
        prey.mix = VictimMix::ofFloor(place(request), game);
    }
    return prey;
}

Goal ForecastOptions::goal(const Request& request, const PossibleStates& start,
                           const Game& game) const
{
    request.refuseTogether(toLevel, toForm);
    if (const auto level = request.number(toLevel, levelRange)) {
        return {*level};
    }
    if (request.has(toForm)) {
        return {0, Arguments::species(flagOf(toForm), request.parser.value(toForm), game).id};
    }
    return goalOf({}, {}, start, game);
}

QJsonObject targetJson(const KillsToGoal& forecast, const Game& game)
{
    const KillPath& path = forecast.path;
    const auto percentile = [&](double share) {
        const std::optional<int> kills = forecast.percentile(share);
        return kills ? QJsonValue(*kills) : QJsonValue();
    };
    const QJsonObject figures{{u"mean"_s, forecast.meanKills},
                              {u"min"_s, path.kills.min},
                              {u"max"_s, path.hasMostKills() ? path.kills.max : QJsonValue()},
                              {u"median"_s, percentile(0.5)},
                              {u"p90"_s, percentile(0.9)}};
    const std::array<QJsonValue, 5> reasons{QJsonValue(), u"dies"_s, u"cap"_s, u"no-victims"_s,
                                            u"uncertain"_s};
    const QJsonValue formsLevel = path.mayArrive() ? path.last.level : QJsonValue();
    QJsonObject target{
        {u"reachable"_s, path.arrives()},
        {u"chance"_s, path.chance},
        {u"reason"_s, reasons.at(static_cast<std::size_t>(path.ending))},
        {u"form"_s, forecast.goal.form ? toText(game[*forecast.goal.form].name) : QJsonValue()},
        {u"level"_s, forecast.goal.form ? formsLevel : forecast.goal.level},
    };
    for (const QString& key : figures.keys()) {
        target.insert(key, path.arrives() ? figures[key] : QJsonValue());
    }
    if (path.ending == KillPath::Ending::Uncertain) {
        target.insert(u"if_reached", figures);
        target.insert(u"otherwise",
                      QJsonObject{{u"dies"_s, path.death ? path.death->odds : 0},
                                  {u"stops"_s, path.standstill ? path.standstill->odds : 0}});
    }
    return target;
}

QStringList targetLines(const KillsToGoal& forecast, const Prey& prey, const Game& game)
{
    QStringList lines{
        fill(Cli::tr("Victims have a mean level of %1."), Figures::decimal(prey.mix.meanLevel())),
        ForecastText::answer(forecast, prey, game) + u'.', ForecastText::detail(forecast),
        ForecastText::remark(forecast, prey, game)};
    lines.removeAll(QString());
    return lines;
}

} // namespace grownups::cli
