#include "cli/pets/seen_option.h"

#include "cli/fights/modelled_game.h"
#include "cli/growth/monster_options.h"
#include "io/arguments.h"
#include "io/games/game_data.h"
#include "io/growth/status_subject.h"
#include "text/species/species_text.h"

namespace grownups::cli {

using namespace Qt::StringLiterals;

namespace {

seen::Reading readingOf(const QString& line, SpeciesId firstForm, const Game& game,
                        QStringList& notes)
{
    const io::StatusLine status = io::StatusLine::read(line);
    const auto subject = io::StatusSubject::of(status, {game, io::builtInGames().renames}, game);
    if (subject.isSettled() && subject.species->id != firstForm
        && !leadsTo(firstForm, subject.species->id, game)) {
        const QString other =
            text::fill(Cli::tr("This is the line of %1, which %2 does not grow into."),
                       text::SpeciesText::withArticle(game[subject.species->id]),
                       text::SpeciesText::withArticle(game[firstForm]));
        // A tame one may be the pet after a polymorph.
        if (!status.mayBeTame) {
            throw io::InputError(other);
        }
        notes << other;
    }
    notes << status.noteOnGame(game, io::builtInGames()) << subject.doubt;
    return subject.readingOf(status, game);
}

} // namespace

Observation observationOf(const QString& value, SpeciesId firstForm, const Game& game,
                          QStringList& notes)
{
    const QString flag = u"--saw"_s;
    const QString key = value.section(u'=', 0, 0).trimmed().toLower();
    const QString rest = value.section(u'=', 1).trimmed();
    const bool hasRest = value.contains(u'=');
    if (const auto kind = fromWord<EventKind>(key.toStdString()); kind && !hasRest) {
        return seen::Events{.kind = *kind};
    }
    if (key == u"kill") {
        const ResolvedEvent kill = requestedKill(flag, rest, game);
        return kill.victim
                   ? seen::Events{.victim = SpeciesRef{game.id, *kill.victim}}
                   : seen::Events{.victimLevel = std::get<event::Kill>(kill.event).victim.level};
    }
    if (hasRest && (key == u"form" || key == u"grew")) {
        const NamedSpecies form = io::Arguments::species(flag, rest, game);
        return seen::Form{{game.id, form.id}, form.sex, key == u"grew"};
    }
    if (hasRest && key == u"polymorph") {
        requireFights(game);
        return seen::Polymorph{{game.id, io::Arguments::species(flag, rest, game).id}};
    }
    if (!hasRest && key == u"drain") {
        requireFights(game);
        return seen::LevelLoss();
    }
    if (hasRest && key == u"status") {
        return io::withSourceInErrors(flag,
                                      [&] { return readingOf(rest, firstForm, game, notes); });
    }
    throw io::Arguments::notAChoice(
        flag, value,
        QStringList{u"kill=LEVEL"_s, u"kill=SPECIES"_s} + io::Arguments::choices<EventKind>()
            + QStringList{u"form=NAME"_s, u"grew=NAME"_s, u"polymorph=NAME"_s, u"drain"_s,
                          u"status=LINE"_s});
}

} // namespace grownups::cli
