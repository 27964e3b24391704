#include "cli/command.h"
#include "cli/fights/modelled_game.h"
#include "cli/growth/monster_options.h"
#include "cli/growth/place_options.h"
#include "core/growth/growth.h"
#include "io/arguments.h"
#include "io/games/game_data.h"
#include "text/fights/fight_tables.h"
#include "text/tables/diff_table.h"
#include "text/tables/report_tables.h"

namespace grownups::cli {

using namespace Qt::StringLiterals;
using io::Arguments;

namespace {

/// Programs read these formats by their headings, so they keep those of the first release.
text::Table withReleasedHeadings(text::Table table, TableFormat format)
{
    static const QHash<QString, QString> released{{u"base_level"_s, u"Base"_s},
                                                  {u"natural_max_hp"_s, u"Max HP"_s},
                                                  {u"eats_wraiths"_s, u"Eats them"_s},
                                                  {u"drinks_potions"_s, u"Drinks them"_s}};
    if (format == TableFormat::Markdown || format == TableFormat::MediaWiki) {
        for (text::Table::Column& column : table.columns) {
            column.title = released.value(column.key, column.title);
        }
    }
    return table;
}

/// The options of the one table that is about a monster, and not about the whole game.
struct FightsTableOptions {
    QCommandLineOption name{u"monster"_s, Cli::tr("For fights: the pet's species."), u"NAME"_s};
    MonsterOptions monster;
    PlaceOptions place;

    QList<QCommandLineOption> all() const { return QList{name} + place.all() + monster.all(); }

    Answer answer(const Request& request) const
    {
        requireFights(request.game);
        if (!request.has(name) && !monster.givesFigures(request)) {
            throw io::InputError(
                Cli::tr("Name the pet with --monster, such as --monster \"little dog\"."));
        }
        // A script can wait longer than a slider, so its table is finer than the window's.
        constexpr Precision precision{
            .tolerance = 1e-10, .limits = {300'000, 1'000'000, 500'000'000}, .needsOnlyEnds = true};
        const Game game = monster.game(request);
        return tableText(
            text::FightTables::floor(floorFoesOf(monster.monster(request), {GearKind::None},
                                                 place.read(request), game, precision),
                                     game),
            request);
    }

    void refuseAny(const Request& request) const
    {
        for (const QCommandLineOption& option : all()) {
            if (request.has(option)) {
                throw io::InputError(
                    text::fill(Cli::tr("%1 goes only with \"table fights\"."), flagOf(option)));
            }
        }
    }
};

} // namespace

Command tableCommand()
{
    const QStringList words = Arguments::choices<TableKind>() << u"fights"_s;
    const QString kinds = words.join(u'|');
    const FightsTableOptions fights;
    const QCommandLineOption victimLevel(
        u"victim-level"_s,
        Cli::tr(
            "For the mean kills of caps and families: the victims' level, 0 to 127. Default: 5."),
        u"N"_s);
    return {
        .name = u"table"_s,
        .argument = kinds,
        .summary = Cli::tr("The limits, families, growth pairs, verdicts or stats of every "
                           "species, or a pet's fights."),
        .example = u"table caps --game 3.6.7 --format mediawiki"_s,
        .options = QList{victimLevel} + fights.all(),
        .printsTable = true,
        .monsterOption = fights.name.names().front(),
        .run = [=](const Request& request) -> Answer {
            if (request.argument.isEmpty()) {
                throw io::InputError(text::fill(Cli::tr("Name a table: %1."), kinds));
            }
            const QString word = request.argument.trimmed().toLower();
            if (!words.contains(word)) {
                throw Arguments::notAChoice(u"table"_s, request.argument, words);
            }
            if (word == words.back()) {
                return fights.answer(request);
            }
            fights.refuseAny(request);
            const int level = request.number(victimLevel, levelRange).value_or(usualVictimLevel);
            const auto kind = Arguments::choice<TableKind>(u"table"_s, request.argument);
            const text::Table table =
                text::ReportTables::of(kind, request.game, {VictimMix::ofLevel(level)});
            return tableText(kind == TableKind::Caps ? withReleasedHeadings(table, request.format)
                                                     : table,
                             request);
        },
    };
}

Command diffCommand()
{
    return {
        .name = u"diff"_s,
        .argument = u"GAME GAME"_s,
        .summary =
            Cli::tr("The rules, caps, growth pairs, species and stats in which two games differ."),
        .example = u"diff 3.6.7 5.0.0"_s,
        .printsTable = true,
        .run =
            [](const Request& request) {
                QStringList games = request.parser.positionalArguments().mid(1);
                if (games.size() == 1 && request.game.id.isVariant()) {
                    games << text::keyOf(request.game.id.builtIn());
                }
                if (games.size() != 2) {
                    throw io::InputError(text::fill(Cli::tr("Name two games, of %1."),
                                                    Arguments::keysOf(io::builtInGames().games())));
                }
                const Game& first = io::builtInGames()[Arguments::game(u"diff"_s, games[0])];
                const Game& second = io::builtInGames()[Arguments::game(u"diff"_s, games[1])];
                // Only the second is --game's as it stands, so that a game can be compared with its
                // own bestiary file, rules or variant.
                const text::Table table = text::DiffTable::of(
                    {first, first},
                    {second.id == request.game.id.builtIn() ? request.game : second, second},
                    io::builtInGames().renames);
                // A reader of rows counts on the columns of the first release.
                const bool takesMore =
                    request.format == TableFormat::Text || request.format == TableFormat::Json;
                return tableText(takesMore ? table : table.without({"from"}), request);
            },
    };
}

} // namespace grownups::cli
