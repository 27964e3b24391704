#include "cli/games/game_options.h"
#include "cli/growth/monster_options.h"
#include "cli/pets/states_output.h"
#include "core/forecast/forecast_query.h"
#include "core/forecast/kills_to_goal.h"
#include "core/scenario/results.h"
#include "io/games/game_data.h"
#include "io/games/variant_file.h"
#include "io/input_error.h"
#include "io/safe_file.h"
#include "io/scenario/share_code.h"
#include "text/fill.h"
#include "text/forecast/forecast_text.h"
#include "text/growth/event_text.h"
#include "text/pets/pet_text.h"

#include <QFileInfo>

namespace grownups::cli {

using namespace Qt::StringLiterals;
using namespace text;

namespace {

QString eventKeyOf(const HistoryEntry& entry)
{
    if (const auto* choice = std::get_if<EventChoice>(&entry.action)) {
        return keyOf(kindOf(choice->event));
    }
    return std::holds_alternative<Observation>(entry.action) ? u"seen"_s : u"edit"_s;
}

QString headingOf(const Results& results)
{
    return results.pet() == nullptr
               ? describe(results.monster(), results.game())
               : PetText::heading(results.name, results.states(), results.game()) + u'\n'
                     + PetText::summary(results.states()) + u'.';
}

QString runFile(const Request& request)
{
    if (request.argument.isEmpty()) {
        throw io::InputError(Cli::tr("Name a scenario file, or give a code."));
    }
    const GameCatalog& catalog = io::builtInGames();
    const bool isCode =
        io::ShareCode::isIn(request.argument) && !QFileInfo::exists(request.argument);
    const QByteArray bytes = isCode ? QByteArray() : io::SafeFile::read(request.argument);
    io::SavedWork work =
        isCode ? io::ShareCode::read(request.argument, catalog)
               : io::withSourceInErrors(request.argument, [&] {
                     return io::ShareCode::readAnyFile(request.decode(bytes), catalog);
                 });
    Scenario& scenario = work.scenario;
    const GameOptions options;
    if (const auto asked = options.game(request.parser);
        asked && std::exchange(scenario.game, *asked) != *asked) {
        work.view.selection.form.reset();
    }
    const GameOptions::Rules rules = options.rules(request.parser, catalog.info(scenario.game));
    for (const auto& [rule, value] : rules.values) {
        editRule(scenario.gameEdits().rules, catalog.info(scenario.game).rules, rule, value);
    }
    if (const auto untamed = rules.values.find(Rule::Untamed); untamed != rules.values.end()) {
        for (std::size_t place = 0; place < scenario.roster.size(); ++place) {
            scenario.roster.edit(place).start.tame = untamed->second == 0;
        }
    }
    QStringList notes = rules.notes;
    if (request.bestiary) {
        io::BestiaryOption::Outcome outcome =
            request.bestiary->read(catalog, scenario.game, scenario.gameEdits());
        if (std::exchange(scenario.game, outcome.game) != outcome.game) {
            work.view.selection.form.reset();
        }
        scenario.gameEdits() = std::move(outcome.edits);
        notes << outcome.notes;
    }
    const Results results = evaluate(catalog, scenario, work.view);
    const Game& game = results.game();
    if (results.missingSpecies) {
        notes << EventText::missingSpecies(*results.missingSpecies, results);
    }
    const ForecastQuery query = forecastQueryOf(results, scenario, {catalog, scenario, game});
    QJsonArray history;
    QStringList lines = notes
                        + QStringList{headingOf(results),
                                      ForecastText::answer(killsTo(query.goalIn(game), query.start,
                                                                   query.prey, game),
                                                           query.prey, game)
                                          + u'.',
                                      QString()};
    for (std::size_t row = 0; row < results.timeline.size(); ++row) {
        const HistoryRow& historyRow = results.timeline[row];
        if (request.format == Format::Text) {
            lines << fill(u"%1  %2  %3"_s, QString::number(row).rightJustified(4),
                          EventText::headline(results, row).leftJustified(32),
                          EventText::result(historyRow));
        } else if (historyRow.entry) {
            QJsonObject entry = toJson(historyRow.monster, game);
            entry.insert(u"event", eventKeyOf(*historyRow.entry));
            entry.insert(u"reasons", QJsonArray::fromStringList(EventText::details(results, row)));
            history << entry;
        }
    }
    if (request.format == Format::Text) {
        return linesText(lines);
    }
    QJsonObject monster = toJson(results.monster(), game);
    monster.insert(u"name", results.name.empty() ? QJsonValue() : toText(results.name));
    QJsonObject json{{u"game"_s, keyOf(game.id)},
                     {u"monster"_s, monster},
                     {u"start"_s, toJson(results.timeline.front().monster, game)},
                     {u"history"_s, history},
                     {u"row"_s, static_cast<int>(results.row)},
                     {u"notes"_s, QJsonArray::fromStringList(notes)}};
    if (results.pet() != nullptr) {
        json.insert(u"states", statesJson(results.states(), game));
    }
    if (game.id.isVariant()) {
        json.insert(u"variant", toText(game.title));
    }
    return jsonText(json);
}

Answer check(const Request& request)
{
    const Game& game = request.game;
    std::vector<Finding> findings;
    QStringList notes;
    if (request.argument.isEmpty()) {
        for (const SpeciesWarning& warning : warningsIn(game)) {
            findings.push_back(Findings::of(warning, game));
        }
    } else if (request.argument.endsWith(io::VariantFile::suffix)) {
        throw io::InputError(Cli::tr("To check a variant, pass its file as --variant."));
    } else {
        const bool isGameChosen = request.bestiary || GameOptions().game(request.parser);
        const io::BestiaryOption::Outcome outcome =
            io::BestiaryOption(request.argument, request.parser)
                .check(io::builtInGames(), isGameChosen ? std::optional(game.id) : std::nullopt,
                       request.edits);
        findings = outcome.findings;
        notes = outcome.notes;
    }
    QStringList lines;
    for (const Finding& finding : findings) {
        lines << Findings::line(finding);
    }
    const QString output =
        request.format == Format::Json
            ? jsonText(QJsonObject{{u"findings"_s, text::toJson(Findings::table(findings))},
                                   {u"notes"_s, QJsonArray::fromStringList(notes)}})
            : linesText(lines << notes << Findings::summary(findings));
    return {output, std::ranges::any_of(findings, &Finding::isError) ? ExitStatus::FoundErrors
                                                                     : ExitStatus::Answered};
}

} // namespace

Command runCommand()
{
    return {.name = u"run"_s,
            .argument = u"FILE"_s,
            .summary = Cli::tr("Replay a scenario file or code, as the window shows it."),
            .example = u"run idefix.grownups"_s,
            .loadsOwnGame = true,
            .run = runFile};
}

Command checkCommand()
{
    return {.name = u"check"_s,
            .argument = u"[PATH]"_s,
            .summary = Cli::tr(
                "Find mistakes in a bestiary file, a variant's source, or the game's own species."),
            .example = u"check --game hackem"_s,
            .takesBestiary = true,
            .run = check};
}

} // namespace grownups::cli
