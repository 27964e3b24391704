#pragma once

#include "core/world.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QJsonDocument>

#include <functional>

namespace grownups::cli {

enum class Format : std::uint8_t { Text, Json };

/// A parsed command line, with the game that it names.
struct Request {
    const QCommandLineParser& parser;
    QString argument; ///< All the words after the command, so that names need no quotes.
    World world;
    Format format = Format::Text;

    bool has(const QCommandLineOption& option) const { return parser.isSet(option); }
    /// Throws InputError for a value that is not a whole number within the range.
    std::optional<int> number(const QCommandLineOption& option, Range range) const;
};

struct Command {
    QString name;
    QString argument;
    QString summary;
    QString example;
    QList<QCommandLineOption> options;
    /// Returns the whole output, or throws InputError; so an error leaves standard output empty.
    std::function<QString(const Request&)> run;
};

Command showCommand();
Command stepCommand();
Command forecastCommand();
Command spawnCommand();
Command tableCommand();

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

/// The translation context of the whole command line.
class Cli
{
    Q_DECLARE_TR_FUNCTIONS(Cli)
};

} // namespace grownups::cli
