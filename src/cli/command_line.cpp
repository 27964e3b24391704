#include "cli/command_line.h"

#include "cli/command.h"
#include "cli/games/game_options.h"
#include "cli/growth/monster_options.h"
#include "core/gremlins/gremlin_setup.h"
#include "io/arguments.h"
#include "io/games/game_data.h"
#include "io/source/source_tree.h"

#include <QJsonArray>
#include <QJsonObject>

namespace grownups::cli {
namespace {

using io::Arguments;
using io::InputError;
using text::fill;

constexpr QStringView program = u"grownups-cli";

struct CommonOptions {
    GameOptions game;
    QCommandLineOption format{
        QStringLiteral("format"),
        Cli::tr("text (the default) or json. Tables also take csv, markdown and mediawiki."),
        QStringLiteral("FORMAT"), text::keyOf(Format::Text)};
    QCommandLineOption help{{QStringLiteral("h"), QStringLiteral("help")},
                            Cli::tr("Show this help.")};
    QCommandLineOption version{QStringLiteral("version"), Cli::tr("Show the version.")};

    QList<QCommandLineOption> all() const
    {
        return game.all() + io::BestiaryOption::options() + QList{format, help, version};
    }
};

QString helpLine(const QString& term, const QString& meaning)
{
    constexpr qsizetype termWidth = 22;
    return QStringLiteral("  ") + (term + QStringLiteral("  ")).leftJustified(termWidth) + meaning;
}

QStringList optionLines(const QList<QCommandLineOption>& options)
{
    QStringList lines{QString(), Cli::tr("Options:")};
    for (const QCommandLineOption& option : options) {
        lines << helpLine(flagOf(option) + u' ' + option.valueName(), option.description());
    }
    return lines;
}

QStringList exampleLines(const Command& command)
{
    return {QString(), Cli::tr("Example:"),
            QStringLiteral("  %1 %2").arg(program, command.example)};
}

QString overview(std::span<const Command> commands, const CommonOptions& common)
{
    QStringList lines{Cli::tr("Usage: %1 COMMAND [ARGUMENT] [OPTIONS]").arg(program),
                      Cli::tr("How NetHack's monsters grow up."), QString(), Cli::tr("Commands:")};
    for (const Command& command : commands) {
        lines << helpLine(command.name, command.summary);
    }
    lines << optionLines(common.all()) << exampleLines(commands.front()) << QString()
          << Cli::tr("\"%1 COMMAND --help\" lists a command's own options.").arg(program);
    return linesText(lines);
}

QString helpFor(const Command& command, const CommonOptions& common)
{
    QStringList lines{
        Cli::tr("Usage: %1 %2 %3 [OPTIONS]").arg(program, command.name, command.argument),
        command.summary};
    return linesText(lines << optionLines(command.options + common.all()) << exampleLines(command));
}

/// The first bare word. Options may stand before it, so their values have to be told from it.
QString commandWord(const QStringList& arguments, std::span<const Command> commands,
                    const CommonOptions& common)
{
    QStringList takeValues;
    const auto note = [&](const QList<QCommandLineOption>& options) {
        for (const QCommandLineOption& option : options) {
            if (!option.valueName().isEmpty()) {
                takeValues << flagOf(option);
            }
        }
    };
    note(common.all());
    for (const Command& command : commands) {
        note(command.options);
    }
    for (qsizetype at = 0; at < arguments.size();
         at += takeValues.contains(arguments[at]) ? 2 : 1) {
        if (!arguments[at].startsWith(u'-')) {
            return arguments[at];
        }
    }
    return {};
}

/// Gives an answer what all commands say alike: notes on the options, and the variant's name.
Answer withCommonNotes(Answer answer, const Request& request, const QStringList& notes)
{
    const bool hasEditedRules = request.game.isEdited && !request.edits.rules.empty();
    if (notes.isEmpty() && !request.game.id.isVariant() && !hasEditedRules) {
        return answer;
    }
    if (request.format == Format::Json && answer.output.startsWith(u'{')) {
        QJsonObject json = QJsonDocument::fromJson(answer.output.toUtf8()).object();
        json.insert(u"notes", QJsonArray::fromStringList(
                                  json.value(u"notes").toVariant().toStringList() + notes));
        if (request.game.id.isVariant()) {
            json.insert(u"variant", text::toText(request.game.title));
        }
        if (hasEditedRules) {
            json.insert(u"edited", true);
        }
        answer.output = jsonText(json);
    } else if (!notes.isEmpty()) {
        (request.format == Format::Text ? answer.output : answer.error) += linesText(notes);
    }
    return answer;
}

Answer runCommandOn(const Command& command, const QCommandLineParser& parser,
                    const CommonOptions& common)
{
    const GameCatalog& catalog = io::builtInGames();
    const std::optional<GameId> askedGame = common.game.game(parser);
    const auto format =
        Arguments::choice<Format>(flagOf(common.format), parser.value(common.format));
    if (format > Format::Json && !command.printsTable) {
        throw InputError(fill(Cli::tr("%1: %2 is for tables. This command takes text or json."),
                              flagOf(common.format), wordOf(format)));
    }
    Request request{parser, parser.positionalArguments().mid(1).join(u' '),
                    catalog[askedGame.value_or(defaultGame)], format,
                    io::BestiaryOption::in(parser)};
    request.monsterName =
        command.monsterOption.isEmpty() ? request.argument : parser.value(command.monsterOption);
    if (command.takesBestiary && request.argument.isEmpty() && request.bestiary
        && io::SourceTree::isSourcePath(request.bestiary->path)) {
        request.argument = std::exchange(request.bestiary, std::nullopt)->path;
    }
    if (!command.takesBestiary || request.argument.isEmpty()) {
        io::BestiaryOption::refuseStrayOptions(parser);
    }
    if (command.loadsOwnGame) {
        return command.run(request);
    }
    QStringList notes;
    if (request.bestiary) {
        io::BestiaryOption::Outcome outcome = request.bestiary->read(catalog, askedGame, {});
        request.game = catalog[outcome.game];
        request.edits = std::move(outcome.edits);
        notes = outcome.notes;
    }
    const Game& game = catalog[request.game.id];
    const GameOptions::Rules rules = common.game.rules(parser, game);
    for (const auto& [rule, value] : rules.values) {
        editRule(request.edits.rules, game.rules, rule, value);
    }
    if (request.edits != GameEdits()) {
        request.game = applyEdits(game, request.edits);
    }
    const Answer answered = command.run(request);
    return withCommonNotes(answered, request,
                           notes + rules.notes + MonsterOptions::notesOnStatus(request));
}

Answer answer(const QStringList& arguments)
{
    const CommonOptions common;
    const std::array commands{showCommand(),  stepCommand(),      forecastCommand(), trackCommand(),
                              duelCommand(),  polymorphCommand(), spawnCommand(),    tableCommand(),
                              diffCommand(),  gremlinCommand(),   runCommand(),      checkCommand(),
                              gamesCommand(), rulesCommand()};
    const QString word = commandWord(arguments, commands, common);
    const auto* command = std::ranges::find(commands, word, &Command::name);
    const bool known = command != commands.end();

    QStringList names;
    for (const Command& each : commands) {
        names << each.name;
    }
    if (!known && !word.isEmpty()) {
        throw InputError(fill(Cli::tr("\"%1\" is not a command. The commands are %2."), word,
                              names.join(QStringLiteral(", "))));
    }

    QCommandLineParser parser;
    parser.addOptions(known ? command->options + common.all() : common.all());
    if (!parser.parse(QStringList(program.toString()) + arguments)) {
        const QStringList unknown = parser.unknownOptionNames();
        if (unknown.isEmpty()) {
            throw InputError(parser.errorText());
        }
        const QString flag =
            (unknown.first().size() > 1 ? QStringLiteral("--") : QStringLiteral("-"))
            + unknown.first();
        throw InputError(fill(Cli::tr("%1: no such option for \"%2\". --help lists them."), flag,
                              known ? word : program.toString()));
    }
    if (parser.isSet(common.version)) {
        return QStringLiteral("%1 " GROWNUPS_VERSION "\n").arg(program);
    }
    if (parser.isSet(common.help)) {
        return known ? helpFor(*command, common) : overview(commands, common);
    }
    if (!known) {
        throw InputError(fill(Cli::tr("Give a command: %1. --help explains them."),
                              names.join(QStringLiteral(", "))));
    }

    return runCommandOn(*command, parser, common);
}

} // namespace

Reply run(const QStringList& arguments)
{
    try {
        const Answer answered = answer(arguments);
        return {.status = answered.status, .output = answered.output, .error = answered.error};
    } catch (const InputError& error) {
        return {.status = ExitStatus::BadInput,
                .error = QStringLiteral("%1: %2\n").arg(program, error.message())};
    } catch (const std::exception& error) {
        return {.status = ExitStatus::BadInput,
                .error = fill(Cli::tr("%1: this could not be worked out (%2).\n"),
                              program.toString(), QString::fromUtf8(error.what()))};
    }
}

} // namespace grownups::cli
