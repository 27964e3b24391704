#pragma once

#include "cli/command_line.h"
#include "core/games/game.h"
#include "core/games/game_edits.h"
#include "io/species/bestiary_option.h"
#include "text/tables/table_formats.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QJsonDocument>

#include <functional>

namespace grownups::cli {

using Format = TableFormat;

/// A parsed command line, with the game that it names.
struct Request {
    const QCommandLineParser& parser;
    QString argument; ///< All the words after the command, so that names need no quotes.
    Game game;
    Format format = Format::Text;
    std::optional<io::BestiaryOption> bestiary;
    GameEdits edits;     ///< What that and the options do to the game; `game` has them already.
    QString monsterName; ///< The argument, or the value of the option that stands in for it.

    bool has(const QCommandLineOption& option) const { return parser.isSet(option); }
    /// The text of a file other than the bestiary, in the --encoding that no bestiary claims.
    QString decode(const QByteArray& bytes) const;
    /// Throws InputError for a value that is not a whole number within the range.
    std::optional<int> number(const QCommandLineOption& option, Range range) const;
    // These throw InputError too.
    void refuseTogether(const QCommandLineOption& one, const QCommandLineOption& other) const;
    void refuseWithout(const QCommandLineOption& option, const QCommandLineOption& needed) const;
};

struct Answer {
    /// Implicit, since nearly every answer is just its output.
    Answer(QString output, ExitStatus status = ExitStatus::Answered)
        : output(std::move(output)), status(status)
    {
    }

    QString output;
    ExitStatus status;
    QString error; ///< Notes that the output has no place for.
};

struct Command {
    QString name;
    QString argument;
    QString summary;
    QString example;
    QList<QCommandLineOption> options;
    bool printsTable = false;

    /// It lays --bestiary and --rule over a game and species of its own, so the request's game is
    /// left alone.
    bool loadsOwnGame = false;
    /// Its argument is a bestiary, to which --replace and the like apply.
    bool takesBestiary = false;
    /// Set if its argument is something else, and this option names the monster.
    QString monsterOption;
    /// Returns the whole output, or throws InputError; so an error leaves standard output empty.
    std::function<Answer(const Request&)> run;
};

Command showCommand();
Command stepCommand();
Command forecastCommand();
Command trackCommand();
Command duelCommand();
Command polymorphCommand();
Command spawnCommand();
Command tableCommand();
Command diffCommand();
Command gremlinCommand();
Command runCommand();
Command checkCommand();
Command gamesCommand();
Command rulesCommand();

/// "--level"
QString flagOf(const QCommandLineOption& option);

template <class Json>
QString jsonText(const Json& json)
{
    return QString::fromUtf8(QJsonDocument(json).toJson());
}

inline QString linesText(const QStringList& lines)
{
    return lines.join(u'\n') + u'\n';
}

/// With a column for its game, where that is no built-in one with its own rules.
QString tableText(text::Table table, const Request& request);

/// The translation context of the whole command line.
class Cli
{
    Q_DECLARE_TR_FUNCTIONS(Cli)
};

} // namespace grownups::cli
