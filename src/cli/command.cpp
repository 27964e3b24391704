#include "cli/command.h"

#include "io/arguments.h"

namespace grownups::cli {

std::optional<int> Request::number(const QCommandLineOption& option, Range range) const
{
    if (!has(option)) {
        return std::nullopt;
    }
    return io::Arguments::number(flagOf(option), parser.value(option), range);
}

QString tableText(text::Table table, const Request& request)
{
    // Programs count on the lines and columns of a built-in game's table, so only the formats for
    // publishing name that game.
    const bool isOwnGame = request.game.id.isVariant() || !request.edits.rules.empty();
    if (isOwnGame && (request.format == Format::Csv || request.format == Format::Json)) {
        table = table.withGameColumn();
    } else if (!isOwnGame && request.format == Format::Text) {
        table.caption.clear();
    }
    return text::formatTable(table, request.format);
}

QString flagOf(const QCommandLineOption& option)
{
    return QStringLiteral("--") + option.names().constLast();
}

} // namespace grownups::cli
