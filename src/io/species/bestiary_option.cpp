#include "io/species/bestiary_option.h"

#include "io/arguments.h"
#include "io/games/variant_file.h"
#include "io/safe_file.h"
#include "io/source/variant_source.h"
#include "io/species/bestiary_file.h"

namespace grownups::io {

using namespace Qt::StringLiterals;
using text::fill;
using text::Finding;
using text::Findings;

namespace {

/// "HD=base_level", "3=name" or "Notes=none"
void assignColumn(SpeciesSheet& sheet, const QString& choice, const Game& game)
{
    const QString option = u"--column"_s;
    const QString heading = choice.section(u'=', 0, -2).trimmed();
    const QString key = choice.section(u'=', -1).trimmed();
    QStringList headings;
    std::optional<std::size_t> column;
    for (std::size_t place = sheet.columns().size(); place-- > 0;) {
        headings.prepend(sheet.nameOf(place));
        if (headings.front().compare(heading, Qt::CaseInsensitive) == 0
            || heading.toULongLong() == place + 1) {
            column = place;
        }
    }
    if (!column) {
        throw InputError(fill(
            BestiaryOption::tr("--column: \"%1\" is not HEADING=KEY for one of the columns %2."),
            choice, headings.join(u", ")));
    }
    const std::optional<SpeciesField> field =
        key == u"none" ? std::nullopt : std::optional(Arguments::choice<SpeciesField>(option, key));
    sheet.assign(*column, field && game.rules.uses(*field) ? field : std::nullopt);
}

/// The edits were made in `game`, and go along into the variant.
BestiaryOption::Outcome asVariant(const QString& name, const Game& imported, const Game& game,
                                  const GameEdits& edits, const GameCatalog& catalog)
{
    BestiaryOption::Outcome outcome{
        catalog.idOf(variantOf(VariantFile::usableName(name, catalog).toStdString(), imported,
                               catalog[game.id.builtIn()]))};
    carryEdits(edits, game, outcome.edits, catalog[outcome.game]);
    return outcome;
}

} // namespace

QList<QCommandLineOption> BestiaryOption::options()
{
    return {
        {u"bestiary"_s,
         tr("Lay species over the game's: a CSV or TSV file, or a variant's source folder."),
         u"PATH"_s},
        {u"replace"_s, tr("Drop the game's species that the bestiary lacks.")},
        {u"encoding"_s, tr("A file's encoding, such as Shift_JIS. Default: detected."), u"NAME"_s},
        {u"column"_s, tr("Read a column of the bestiary as this field, or none. May be repeated."),
         u"HEADING=KEY"_s}};
}

std::optional<BestiaryOption> BestiaryOption::in(const QCommandLineParser& parser)
{
    return parser.isSet(u"bestiary"_s)
               ? std::optional(BestiaryOption(parser.value(u"bestiary"_s), parser))
               : std::nullopt;
}

void BestiaryOption::refuseStrayOptions(const QCommandLineParser& parser)
{
    for (const QString& option : {u"replace"_s, u"column"_s}) {
        if (parser.isSet(option) && !parser.isSet(u"bestiary"_s)) {
            throw InputError(fill(tr("--%1 needs --bestiary."), option));
        }
    }
}

BestiaryOption::BestiaryOption(QString path, const QCommandLineParser& parser)
    : path(std::move(path)),
      encoding(parser.value(u"encoding"_s)),
      unlisted(parser.isSet(u"replace"_s) ? Unlisted::Dropped : Unlisted::Kept),
      m_columns(parser.values(u"column"_s))
{
    withSourceInErrors(u"--encoding"_s, [this] { return DecodedText::of({}, encoding); });
}

BestiaryOption::Outcome BestiaryOption::check(const GameCatalog& catalog,
                                              std::optional<GameId> game,
                                              const GameEdits& edits) const
{
    return SourceTree::isSourcePath(path)
               ? checkSource(catalog, game, edits)
               : checkTable(catalog, catalog[game.value_or(defaultGame)], edits);
}

BestiaryOption::Outcome BestiaryOption::read(const GameCatalog& catalog, std::optional<GameId> game,
                                             const GameEdits& edits) const
{
    constexpr int mostErrorsNoted = 3;
    Outcome outcome = check(catalog, game, edits);
    const QString advice = tr("\"grownups-cli check\" lists all that it finds.");
    const bool isSource = SourceTree::isSourcePath(path);
    int errors = 0;
    for (const Finding& finding : outcome.findings) {
        if (finding.isError && !isSource) {
            throw InputError(fill(u"%1: %2 %3"_s, path, Findings::line(finding), advice));
        }
        // Findings without a place are on the file as a whole.
        if (finding.isError ? ++errors <= mostErrorsNoted
                            : finding.place.line == 0 && finding.species.isEmpty()) {
            outcome.notes << Findings::line(finding);
        }
    }
    if (isSource && !outcome.findings.empty()) {
        outcome.notes << Findings::summary(outcome.findings) + u' ' + advice;
    }
    return outcome;
}

BestiaryOption::Outcome BestiaryOption::checkTable(const GameCatalog& catalog, const Game& game,
                                                   const GameEdits& edits) const
{
    const QByteArray bytes = SafeFile::read(path);
    return withSourceInErrors(path, [&] {
        SpeciesSheet sheet =
            SpeciesSheet::read(bytes, game, {path, encoding, !m_columns.isEmpty()});
        for (const QString& choice : m_columns) {
            assignColumn(sheet, choice, game);
        }
        const bool replaces = unlisted == Unlisted::Dropped;
        BestiaryImport import = BestiaryFile::merge(sheet, game, replaces ? GameEdits() : edits);
        Outcome outcome{game.id, import.edits};
        if (replaces && !import.hasErrors()) {
            outcome = asVariant(QFileInfo(path).completeBaseName(),
                                import.appliedTo(game, unlisted), game, edits, catalog);
        }
        outcome.findings = std::move(import.findings);
        if (const QStringList leftOut = sheet.columnsLeftOut(); !leftOut.isEmpty()) {
            outcome.notes << fill(
                tr("%1: these columns are left out: %2. --column says what one holds."),
                QFileInfo(path).fileName(), leftOut.join(u", "));
        }
        return outcome;
    });
}

BestiaryOption::Outcome BestiaryOption::checkSource(const GameCatalog& catalog,
                                                    std::optional<GameId> game,
                                                    const GameEdits& edits) const
{
    if (!m_columns.isEmpty()) {
        throw InputError(tr("--column is for a table, and not for a source tree."));
    }
    const VariantSource source = VariantSource::open(path, encoding);
    QStringList notes{VariantSource::caveat()};
    if (!game) {
        const VariantSource::Likeness likeliest = source.likelyGames(catalog).front();
        game = likeliest.game;
        notes.prepend(
            fill(tr("It follows the rules of %1, with which it shares %2 of its %3 species."),
                 catalog.info(*game).title, likeliest.sharedSpecies,
                 static_cast<int>(source.rows.size())));
    }
    return withSourceInErrors(path, [&] {
        const Game& original = catalog[*game];
        BestiaryImport import =
            source.mergeInto(applyEdits(original, {.rules = edits.rules}), unlisted);
        Outcome outcome =
            asVariant(source.name, import.appliedTo(original, unlisted), original, edits, catalog);
        outcome.findings = std::move(import.findings);
        outcome.notes = notes;
        return outcome;
    });
}

} // namespace grownups::io
