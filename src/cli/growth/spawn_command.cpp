#include "cli/growth/monster_options.h"
#include "cli/growth/place_options.h"
#include "text/fill.h"
#include "text/games/note_text.h"
#include "text/growth/birth_text.h"
#include "text/species/species_text.h"

#include <QJsonArray>

namespace grownups::cli {
namespace {

using namespace text;

QJsonObject spreadJson(const Spread& spread)
{
    return {{QStringLiteral("min"), spread.range.min},
            {QStringLiteral("max"), spread.range.max},
            {QStringLiteral("mean"), spread.mean}};
}

QString answer(const Request& request, const Species& species, const Birthplace& place)
{
    const RuleSet& rules = request.game.rules;
    const BirthOdds odds = birthOddsOf(species, place, rules);
    QStringList notes{NoteText::about(species, request.game, {NoteTopic::Birth}),
                      NoteText::general(request.game, NoteTopic::Birth)};
    notes.removeAll(QString());
    if (request.format == Format::Json) {
        return jsonText(QJsonObject{{QStringLiteral("level"), spreadJson(odds.level)},
                                    {QStringLiteral("max_hp"), spreadJson(odds.maxHp)},
                                    {QStringLiteral("notes"), QJsonArray::fromStringList(notes)}});
    }
    return linesText(QStringList{fill(Cli::tr("%1, born at depth %2 to a level %3 hero (%4)"),
                                      capitalised(toText(species.name)), place.depth,
                                      place.heroLevel, SpeciesText::title(request.game)),
                                 fill(Cli::tr("Level: %1. %2"), BirthText::spread(odds.level),
                                      BirthText::levelReason(species, place, odds, rules)),
                                 fill(Cli::tr("Max HP: %1. %2"), BirthText::spread(odds.maxHp),
                                      BirthText::hpReason(odds))}
                     + notes);
}

} // namespace

Command spawnCommand()
{
    const PlaceOptions where;
    const QCommandLineOption homePlane(
        QStringLiteral("home-plane"),
        Cli::tr("An elemental is on its own plane, or a dragon on any of the Planes."));
    return {
        .name = QStringLiteral("spawn"),
        .argument = QStringLiteral("SPECIES"),
        .summary = Cli::tr("The level and maximum HP of a newborn."),
        .example = QStringLiteral("spawn \"gray dragon\" --depth 15 --hero-level 5"),
        .options = where.all() << homePlane,
        .run =
            [=](const Request& request) {
                const Species& species = request.game[requestedSpecies(request).id];
                Birthplace place = where.read(request);
                place.onPlanes = request.has(homePlane);
                return answer(request, species, place);
            },
    };
}

} // namespace grownups::cli
