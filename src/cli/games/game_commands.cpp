#include "cli/command.h"
#include "io/games/game_data.h"
#include "io/input_error.h"
#include "text/fill.h"
#include "text/games/note_text.h"
#include "text/games/rule_text.h"
#include "text/games/rule_words.h"
#include "text/species/species_text.h"

#include <QJsonArray>

namespace grownups::cli {

using namespace Qt::StringLiterals;

namespace {

void refuseArgument(const Request& request)
{
    if (!request.argument.isEmpty()) {
        throw io::InputError(text::fill(
            Cli::tr("\"%1\" is unexpected. To choose a game, give --game."), request.argument));
    }
}

QString listGames(const Request& request)
{
    refuseArgument(request);
    const GameCatalog& catalog = io::builtInGames();
    text::Table table{.columns = {{u"id"_s, Cli::tr("Id")},
                                  {u"title"_s, Cli::tr("Game")},
                                  {u"species"_s, Cli::tr("Species")},
                                  {u"summary"_s, Cli::tr("Its growth")}}};
    for (const GameId id : catalog.games()) {
        const Game& game = catalog[id];
        table.rows.push_back({text::keyOf(id), text::toText(game.title),
                              static_cast<int>(game.bestiary.size()),
                              text::NoteText::translated(*game.summary)});
    }
    return text::formatTable(table, request.format);
}

QString listRules(const Request& request)
{
    refuseArgument(request);
    const Game& game = request.game;
    const RuleSet& builtIn = io::builtInGames().info(game.id.builtIn()).rules;
    text::Table table{.columns = {{u"key"_s, Cli::tr("Key")},
                                  {u"value"_s, Cli::tr("Value")},
                                  {u"min"_s, Cli::tr("From")},
                                  {u"max"_s, Cli::tr("To")},
                                  {u"words"_s, Cli::tr("Words that it takes")},
                                  {u"title"_s, Cli::tr("Meaning")}},
                      .caption = text::SpeciesText::title(game)};
    for (const Rule rule : allOf<Rule>()) {
        if (!appliesTo(isCircumstance(rule) ? game.rules : builtIn, rule)) {
            continue;
        }
        const RuleShape shape = shapeOf(rule);
        const bool isNumber =
            shape.kind == RuleKind::Number || shape.kind == RuleKind::NumberOrNone;
        QStringList words;
        for (int value = isNumber ? shape.range.max : shape.range.min; value <= shape.range.max;
             ++value) {
            if (const QJsonValue word = text::RuleText::json(rule, value); !word.isDouble()) {
                words << word.toVariant().toString();
            }
        }
        const QJsonValue value = text::RuleText::json(rule, valueOf(game.rules, rule));
        table.rows.push_back(
            {text::keyOf(rule),
             request.format == Format::Json || !value.isBool() ? value
                                                               : value.toVariant().toString(),
             isNumber ? shape.range.min : QJsonValue(), isNumber ? shape.range.max : QJsonValue(),
             QJsonArray::fromStringList(words), text::RuleWords::of(rule).label});
    }
    return tableText(table, request);
}

} // namespace

Command gamesCommand()
{
    return {.name = u"games"_s,
            .summary = Cli::tr("The games, and how each one's growth differs."),
            .example = u"games --format json"_s,
            .printsTable = true,
            .run = listGames};
}

Command rulesCommand()
{
    return {.name = u"rules"_s,
            .summary = Cli::tr("The rules that --rule can change, with their values and ranges."),
            .example = u"rules --game dnethack"_s,
            .printsTable = true,
            .run = listRules};
}

} // namespace grownups::cli
