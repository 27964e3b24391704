#include "cli/command.h"
#include "io/arguments.h"
#include "text/report_tables.h"

namespace grownups {
namespace {
enum class TableKind : std::uint8_t { Caps, Chains, Species };
} // namespace
template <>
inline constexpr auto enumWords<TableKind> =
    std::to_array<std::string_view>({"caps", "chains", "species"});
} // namespace grownups

namespace grownups::cli {
namespace {

text::Table tableOf(TableKind kind, const World& world)
{
    switch (kind) {
    case TableKind::Chains: return text::ReportTables::chains(world);
    case TableKind::Species: return text::ReportTables::species(world);
    case TableKind::Caps: break;
    }
    return text::ReportTables::caps(world);
}

} // namespace

Command tableCommand()
{
    const QString kinds = io::Arguments::choices<TableKind>().join(u'|');
    return {
        .name = QStringLiteral("table"),
        .argument = kinds,
        .summary = Cli::tr("The limits, growth pairs or stats of every species."),
        .example = QStringLiteral("table caps --game 3.6.7 --format json"),
        .run =
            [kinds](const Request& request) {
                if (request.argument.isEmpty()) {
                    throw io::InputError(text::fill(Cli::tr("Name a table: %1."), kinds));
                }
                const text::Table table = tableOf(
                    io::Arguments::choice<TableKind>(QStringLiteral("table"), request.argument),
                    request.world);
                return request.format == Format::Json ? jsonText(toJson(table))
                                                      : toPlainText(table);
            },
    };
}

} // namespace grownups::cli
