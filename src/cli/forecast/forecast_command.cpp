#include "cli/forecast/forecast_options.h"
#include "cli/growth/monster_options.h"
#include "core/forecast/trajectory.h"
#include "io/arguments.h"
#include "text/figures.h"
#include "text/forecast/forecast_text.h"
#include "text/games/note_text.h"

namespace grownups::cli {

namespace {

using namespace text;
using namespace Qt::StringLiterals;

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
               const ForecastOptions& options, const QCommandLineOption& killsOption)
{
    const Monster monster = monsterOptions.monster(request);
    const Game game = monsterOptions.game(request);
    request.refuseTogether(options.victims, options.depth);
    request.refuseWithout(options.heroLevel, options.depth);
    const Prey prey = options.prey(request, game);
    const std::optional<int> kills = request.number(killsOption, killsRange);
    const KillsToGoal forecast = killsTo(options.goal(request, monster, game), monster, prey, game);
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
    QStringList lines = QStringList(describe(monster, game)) + targetLines(forecast, prey, game);
    return linesText(lines << notes << (kills ? afterLines(after, *kills, game) : QStringList()));
}

} // namespace

Command forecastCommand()
{
    const MonsterOptions monster;
    const ForecastOptions options;
    const QCommandLineOption kills(
        u"kills"_s, Cli::tr("Also give the odds of each level after this many kills, 0 to 10000."),
        u"N"_s);
    return {
        .name = u"forecast"_s,
        .argument = u"MONSTER"_s,
        .summary = Cli::tr("How many kills it needs to grow up, exactly."),
        .example = u"forecast \"little dog\" --level 2 --max-hp 9 --victims 2 --kills 10"_s,
        .options = options.all() + QList{kills} + monster.all(),
        .run = [=](const Request& request) { return answer(request, monster, options, kills); },
    };
}

} // namespace grownups::cli
