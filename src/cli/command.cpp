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

QString flagOf(const QCommandLineOption& option)
{
    return QStringLiteral("--") + option.names().constLast();
}

} // namespace grownups::cli
