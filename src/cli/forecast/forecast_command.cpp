#include "cli/growth/monster_options.h"
#include "core/forecast/trajectory.h"
#include "io/arguments.h"
#include "text/figures.h"
#include "text/forecast/forecast_text.h"
#include "text/games/note_text.h"
#include "text/growth/cap_text.h"

#include <cmath>

namespace grownups::cli {

namespace {

using namespace text;
using namespace Qt::StringLiterals;
using io::Arguments;
using io::InputError;

struct ForecastOptions {
    QCommandLineOption victims{u"victims"_s,
                               Cli::tr("Levels or species, each with a weight if you like: 0,1,1,3 "
                                       "or 0:1,1:2,newt:1. Default: 2."),
                               u"LIST"_s};
    QCommandLineOption depth{
        u"depth"_s, Cli::tr("In place of --victims: whoever turns up at this depth, 1 to 60."),
        u"N"_s};
    QCommandLineOption heroLevel{
        u"hero-level"_s, Cli::tr("With --depth: the hero's level, 1 to 30. Default: 1."), u"N"_s};
    QCommandLineOption pet{u"pet"_s, Cli::tr("Only victims that a pet of its level would attack.")};
    QCommandLineOption kills{
        u"kills"_s, Cli::tr("Also give the odds of each level after this many kills, 0 to 10000."),
        u"N"_s};
    QCommandLineOption toLevel{
        u"to-level"_s, Cli::tr("The target level. Default: the next form, or else the cap."),
        u"N"_s};
    QCommandLineOption toForm{u"to-form"_s, Cli::tr("The target form."), u"NAME"_s};
};

void refuseTogether(const Request& request, const QCommandLineOption& one,
                    const QCommandLineOption& other)
{
    if (request.has(one) && request.has(other)) {
        throw InputError(fill(Cli::tr("Give %1 or %2, not both."), flagOf(one), flagOf(other)));
    }
}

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

Prey requestedPrey(const Request& request, const ForecastOptions& options, const Game& game)
{
    refuseTogether(request, options.victims, options.depth);
    Prey prey{VictimMix::ofLevel(Victim().level), request.has(options.pet)};
    if (const auto depth = request.number(options.depth, depthRange)) {
        prey.mix = VictimMix::ofFloor(
            {*depth, request.number(options.heroLevel, heroLevelRange).value_or(1)}, game);
    } else if (request.has(options.heroLevel)) {
        throw InputError(
            fill(Cli::tr("%1 needs %2."), flagOf(options.heroLevel), flagOf(options.depth)));
    } else if (request.has(options.victims)) {
        prey.mix = listedVictims(flagOf(options.victims),
                                 request.parser.values(options.victims).join(u','), game);
    }
    return prey;
}

Goal requestedGoal(const Request& request, const ForecastOptions& options, const Monster& monster,
                   const Game& game)
{
    refuseTogether(request, options.toLevel, options.toForm);
    if (const auto level = request.number(options.toLevel, levelRange)) {
        return {*level};
    }
    if (request.has(options.toForm)) {
        return {0, Arguments::species(flagOf(options.toForm), request.parser.value(options.toForm),
                                      game)
                       .id};
    }
    return goalOf({}, {}, monster, game);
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

QJsonObject afterJson(const OddsAfterKills& after, const Game& game)
{
    QJsonArray levels;
    for (int level = after.level.range().min; level <= after.level.range().max; ++level) {
        if (after.level.oddsOf(level) > 0) {
            levels << QJsonObject{{u"level"_s, level},
                                  {u"probability"_s, after.level.oddsOf(level)}};
        }
    }
    QJsonArray forms;
    for (const auto& [form, odds] : after.forms) {
        forms << QJsonObject{{u"species"_s, toText(game[form].name)}, {u"probability"_s, odds}};
    }
    return {{u"dead"_s, after.dead}, {u"levels"_s, levels}, {u"forms"_s, forms}};
}

QStringList afterLines(const OddsAfterKills& after, int kills, const Game& game)
{
    QStringList lines{QString(), Cli::tr("After %n kills:", nullptr, kills)};
    const auto add = [&](double odds, const QString& what) {
        if (odds > 0) {
            lines << Figures::percent(odds).rightJustified(9) + u"  "_s + what;
        }
    };
    for (int level = after.level.range().min; level <= after.level.range().max; ++level) {
        add(after.level.oddsOf(level), fill(Cli::tr("level %1"), level));
    }
    lines << QString();
    for (const auto& [form, odds] : after.forms) {
        add(odds, toText(game[form].name));
    }
    add(after.dead, Cli::tr("dead"));
    return lines;
}

QString answer(const Request& request, const MonsterOptions& monsterOptions,
               const ForecastOptions& options)
{
    const Monster monster = monsterOptions.monster(request);
    const Game game = monsterOptions.game(request);
    const Prey prey = requestedPrey(request, options, game);
    const std::optional<int> kills = request.number(options.kills, killsRange);
    const KillsToGoal forecast =
        killsTo(requestedGoal(request, options, monster, game), monster, prey, game);
    const OddsAfterKills after = oddsAfterKills(kills.value_or(0), monster, prey, game);
    QStringList notes;
    if (request.has(options.depth) && !request.has(options.heroLevel)) {
        notes << Cli::tr("The hero's level is taken to be 1.");
    }
    if (request.has(options.depth) && !game.rules.victims.drawnByDifficulty) {
        notes << ForecastText::floorCaveat(game);
    }

    if (const QString note = NoteText::about(game[monster.species], game, {NoteTopic::Growth});
        !note.isEmpty()) {
        notes << note;
    }
    if (request.format == Format::Json) {
        QJsonObject json{{u"target"_s, targetJson(forecast, game)},
                         {u"notes"_s, QJsonArray::fromStringList(notes)}};
        if (kills) {
            json.insert(u"after", afterJson(after, game));
        }
        return jsonText(json);
    }
    QStringList lines{
        describe(monster, game),
        fill(Cli::tr("Victims have a mean level of %1."), Figures::decimal(prey.mix.meanLevel())),
        ForecastText::answer(forecast, prey, game) + u'.', ForecastText::detail(forecast),
        ForecastText::remark(forecast, prey, game)};
    lines.removeAll(QString());
    return linesText(lines << notes << (kills ? afterLines(after, *kills, game) : QStringList()));
}

} // namespace

Command forecastCommand()
{
    const MonsterOptions monster;
    const ForecastOptions options;
    return {
        .name = u"forecast"_s,
        .argument = u"MONSTER"_s,
        .summary = Cli::tr("How many kills it needs to grow up, exactly."),
        .example = u"forecast \"little dog\" --level 2 --max-hp 9 --victims 2 --kills 10"_s,
        .options = QList{options.victims, options.depth, options.heroLevel, options.pet,
                         options.kills, options.toLevel, options.toForm}
                   + monster.all(),
        .run = [=](const Request& request) { return answer(request, monster, options); },
    };
}

} // namespace grownups::cli
