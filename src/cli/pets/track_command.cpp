#include "cli/forecast/forecast_options.h"
#include "cli/growth/monster_options.h"
#include "cli/pets/seen_option.h"
#include "cli/pets/states_output.h"
#include "io/arguments.h"
#include "io/games/game_data.h"
#include "io/pets/pet_news.h"
#include "io/safe_file.h"
#include "text/games/note_text.h"
#include "text/pets/pet_text.h"
#include "text/species/species_text.h"

namespace grownups::cli {

namespace {

using namespace Qt::StringLiterals;
using io::InputError;
using text::fill;
using text::PetText;

struct TrackOptions {
    MonsterOptions monster;
    ForecastOptions forecast;
    QCommandLineOption saw{
        u"saw"_s,
        text::fill(Cli::tr("What was seen, in order: kill=LEVEL, kill=SPECIES, %1, form=NAME, "
                           "grew=NAME, polymorph=NAME, drain or status=LINE. May be repeated."),
                   io::Arguments::choices<EventKind>().join(u", ")),
        u"WHAT"_s};
    QCommandLineOption log{u"log"_s,
                           Cli::tr("A file of the game's messages, or - for standard input. They "
                                   "come after --saw."),
                           u"FILE"_s};
    QCommandLineOption name{u"name"_s, Cli::tr("What the messages call the pet."), u"NAME"_s};
    QCommandLineOption born{u"born"_s,
                            Cli::tr("Where it was tamed or hatched. Default: 1,1, as for a "
                                    "starting pet."),
                            u"DEPTH,HERO"_s};

    TrackOptions()
    {
        forecast.depth.setDescription(Cli::tr(
            "Where it hunts, 1 to 60. Without --victims, they are whoever turns up there."));
        forecast.heroLevel.setDescription(Cli::tr("The hero's level, 1 to 30. Default: 1."));
    }
};

Birthplace birthplaceOf(const QString& flag, const QString& value)
{
    const QStringList parts = value.split(u',');
    if (parts.size() != 2) {
        throw InputError(fill(Cli::tr("%1: \"%2\" is not a depth and a hero's level, such as 5,3."),
                              flag, value));
    }
    return {io::Arguments::number(flag, parts[0], depthRange),
            io::Arguments::number(flag, parts[1], heroLevelRange)};
}

/// Works out a pet's odds from the options, one observation after another.
class Tracker
{
public:
    Tracker(const Request& request, const TrackOptions& options)
        : m_request(request),
          m_options(options),
          m_game(options.monster.game(request)),
          m_scenario{.game = m_game.id},
          m_finder(io::builtInGames(), m_scenario, m_game),
          m_prey(options.forecast.prey(request, m_game)),
          m_pet(firstState()),
          m_isUntouched(!options.monster.givesFigures(request) && !request.has(options.born))
    {
        m_pet.place = options.forecast.place(request);
        for (const QString& value : request.parser.values(options.saw)) {
            see(observationOf(value, m_pet.firstForm, m_game, m_notes));
        }
        for (const QString& path : request.parser.values(options.log)) {
            readLog(path);
        }
        m_notes << text::NoteText::about(m_game[m_pet.states.likeliest().species], m_game,
                                         {NoteTopic::Growth});
        m_notes.removeAll(QString());
        m_notes.removeDuplicates();
    }

    QString answer() const
    {
        const KillsToGoal forecast = killsTo(
            m_options.forecast.goal(m_request, m_pet.states, m_game), m_pet.states, m_prey, m_game);
        if (m_request.format == Format::Json) {
            return jsonText(QJsonObject{{u"states"_s, statesJson(m_pet.states, m_game)},
                                        {u"kills"_s, m_kills},
                                        {u"unseen_kills"_s, m_unseenKills},
                                        {u"target"_s, targetJson(forecast, m_game)},
                                        {u"notes"_s, QJsonArray::fromStringList(m_notes)}});
        }
        QStringList lines{
            fill(u"%1 (%2)"_s, PetText::heading(m_name.toStdString(), m_pet.states, m_game),
                 text::SpeciesText::title(m_game)),
            PetText::summary(m_pet.states) + u'.', fill(Cli::tr("Kills seen: %1."), m_kills)};
        return linesText(lines << targetLines(forecast, m_prey, m_game) << m_notes << QString()
                               << statesLines(m_pet.states, m_game));
    }

private:
    PetState firstState() const
    {
        const Monster start = m_options.monster.monster(m_request);
        std::optional<Birthplace> bornAt;
        m_options.monster.requireWholeFigures(m_request, m_options.born);
        if (m_request.has(m_options.born)) {
            bornAt = birthplaceOf(flagOf(m_options.born), m_request.parser.value(m_options.born));
        } else if (!m_options.monster.givesFigures(m_request)) {
            bornAt = Birthplace();
        }
        return firstStateOf(start, bornAt, m_options.monster.givesSex(m_request), m_game);
    }

    void readLog(const QString& path)
    {
        const QByteArray bytes =
            path == u"-" ? io::SafeFile::readStandardInput() : io::SafeFile::read(path);
        const auto log = io::withSourceInErrors(
            flagOf(m_options.log), [&] { return io::MessageLog::read(m_request.decode(bytes)); });
        const io::PetNews news =
            io::PetNews::read(log, {m_name, m_pet, m_keptMessages}, m_finder, io::builtInGames());
        if (news.observations.empty()) {
            m_notes << Cli::tr("The messages say nothing new about this pet.");
        }
        m_notes << news.notes;
        m_name = m_name.isEmpty() ? news.learnedName : m_name;
        m_keptMessages = news.keptMessages;
        for (const Observation& observation : news.observations) {
            see(observation);
        }
    }

    void see(const Observation& observation)
    {
        if (++m_entries > mostObservations) {
            throw InputError(fill(Cli::tr("A pet's history holds at most %1 entries."),
                                  static_cast<int>(mostObservations)));
        }
        if (const auto* arrival = std::get_if<seen::Place>(&observation);
            arrival != nullptr && !m_request.has(m_options.forecast.victims)) {
            m_prey.mix = VictimMix::ofFloor(arrival->place, m_game);
        }
        const SpeciesId formBefore = m_pet.formLastSeen;
        m_pet = afterSeeing(observation, m_pet, m_finder, m_prey);
        if (const auto* events = std::get_if<seen::Events>(&observation)) {
            m_kills += events->isKills() ? events->count : 0;
        }
        // A reading before all else says how the pet starts, so nothing has to explain it.
        const ObservationKind kind = kindOf(observation);
        const bool isStart = m_isUntouched && kind == ObservationKind::Reading;
        m_isUntouched = m_isUntouched && kind == ObservationKind::Place;
        if (m_pet.fit == Fit::Fits || isStart) {
            return;
        }
        const QString misfit = fill(Cli::tr("Entry %1, \"%2\": %3"), static_cast<int>(m_entries),
                                    PetText::headline(observation, m_pet.named, formBefore, m_game),
                                    PetText::misfit(m_pet, m_game));
        if (m_pet.fit == Fit::Impossible) {
            throw InputError(misfit);
        }
        m_unseenKills += m_pet.unseenKills;
        m_notes << misfit;
    }

    const Request& m_request;
    const TrackOptions& m_options;
    Game m_game;
    Scenario m_scenario;
    SpeciesFinder m_finder;
    Prey m_prey;

    PetState m_pet;
    bool m_isUntouched; ///< Nothing has been said of it but its species.
    QString m_name = m_request.parser.value(m_options.name);
    io::KeptMessages m_keptMessages;
    std::size_t m_entries = 0;
    int m_kills = 0;
    int m_unseenKills = 0;
    QStringList m_notes;
};

} // namespace

Command trackCommand()
{
    const TrackOptions options;
    return {
        .name = u"track"_s,
        .argument = u"MONSTER"_s,
        .summary = Cli::tr("What a real pet may be by now, from what you saw."),
        .example = u"track kitten --saw kill=newt --saw kill=jackal --saw form=kitten"_s,
        .options = QList{options.saw, options.log, options.name, options.born}
                   + options.forecast.all() + options.monster.all(),
        .run = [options](const Request& request) { return Tracker(request, options).answer(); },
    };
}

} // namespace grownups::cli
