#include "cli/command.h"

#include "io/arguments.h"
#include "io/text_decoding.h"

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

void Request::refuseTogether(const QCommandLineOption& one, const QCommandLineOption& other) const
{
    if (has(one) && has(other)) {
        throw io::InputError(
            text::fill(Cli::tr("Give %1 or %2, not both."), flagOf(one), flagOf(other)));
    }
}

void Request::refuseWithout(const QCommandLineOption& option,
                            const QCommandLineOption& needed) const
{
    if (has(option) && !has(needed)) {
        throw io::InputError(text::fill(Cli::tr("%1 needs %2."), flagOf(option), flagOf(needed)));
    }
}

QString Request::decode(const QByteArray& bytes) const
{
    return io::DecodedText::of(bytes,
                               bestiary ? QString() : parser.value(QStringLiteral("encoding")))
        .text;
}

QString flagOf(const QCommandLineOption& option)
{
    return QStringLiteral("--") + option.names().constLast();
}

} // namespace grownups::cli
