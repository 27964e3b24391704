#include "cli/growth/monster_options.h"

#include "core/growth/birth.h"
#include "io/arguments.h"
#include "io/games/game_data.h"
#include "io/growth/status_subject.h"
#include "text/species/labels.h"
#include "text/species/species_text.h"

namespace grownups::cli {

using io::Arguments;
using text::fill;
using text::SpeciesText;

namespace {

/// The command's argument goes before the line's own word.
NamedSpecies speciesOf(const io::StatusLine& status, const Request& request)
{
    if (!request.monsterName.isEmpty()) {
        return requestedSpecies(request);
    }
    const Game& game = request.game;
    const io::MonsterNames names(game, io::builtInGames().renames);
    if (const auto named = io::StatusSubject::of(status, names, game).species) {
        return *named;
    }
    throw io::InputError(fill(Cli::tr("--status: \"%1\" is no species of %2. Name its species "
                                      "after the command, such as \"%3\"."),
                              status.who, game.title,
                              game[io::StatusSubject::likelySpecies(status, game).front()].name));
}

} // namespace

MonsterOptions::MonsterOptions()
    : m_level(QStringLiteral("level"), Cli::tr("Its level, 0 to 127. Default: its base level."),
              QStringLiteral("N")),
      m_sex(QStringLiteral("sex"), Cli::tr("male or female."), QStringLiteral("SEX")),
      m_homePlane(QStringLiteral("home-plane"), Cli::tr("An elemental is on its own plane.")),
      m_genocided(QStringLiteral("genocided"), Cli::tr("A genocided species. May be repeated."),
                  QStringLiteral("NAME")),
      m_status(QStringLiteral("status"),
               Cli::tr("A stethoscope's line. A named pet needs its species too."),
               QStringLiteral("LINE"))
{
}

QList<QCommandLineOption> MonsterOptions::all() const
{
    return {m_status, m_level, m_health.hp, m_health.maxHp, m_sex, m_homePlane, m_genocided};
}

Monster MonsterOptions::givenMonster(const Request& request) const
{
    const Game& game = request.game;
    if (!request.has(m_status)) {
        const NamedSpecies named = requestedSpecies(request);
        Monster monster =
            typicalMonster(game[named.id], game.rules, request.number(m_level, levelRange));
        monster.sex = named.sex.value_or(monster.sex);
        return monster;
    }
    const io::StatusLine status = io::withSourceInErrors(
        flagOf(m_status), [&] { return io::StatusLine::read(request.parser.value(m_status)); });
    Monster monster = status.monsterOf(speciesOf(status, request), game);
    // Programs count on the wraith limit unless they pass --untamed, so the line decides only where
    // tameness changes what a kill gives.
    monster.tame = !game.rules.circumstances.untamed
                   && (monster.tame || !game.rules.growth.untamedGrowOnEveryKill);
    monster.level = request.number(m_level, levelRange).value_or(monster.level);
    return monster;
}

QStringList MonsterOptions::notesOnStatus(const Request& request)
{
    const QString name = QStringLiteral("status");
    if (!request.parser.optionNames().contains(name)) {
        return {};
    }
    const Game& game = request.game;
    const io::StatusLine status = io::StatusLine::read(request.parser.value(name));
    QStringList notes{
        status.noteOnGame(game, io::builtInGames()),
        io::StatusSubject::doubtAbout(status, game[speciesOf(status, request).id], game)};
    notes.removeAll(QString());
    return notes;
}

Monster MonsterOptions::monster(const Request& request) const
{
    Monster monster = givenMonster(request);
    if (request.has(m_sex)) {
        monster.sex = Arguments::choice<Sex>(flagOf(m_sex), request.parser.value(m_sex));
    }
    monster.onHomePlane = request.has(m_homePlane);

    const Health health = m_health.read(
        request, monster.maxHp, request.has(m_status) ? std::optional(monster.hp) : std::nullopt);
    monster.hp = health.hp;
    monster.maxHp = health.maxHp;
    return monster;
}

bool MonsterOptions::givesFigures(const Request& request) const
{
    return request.has(m_status) || (request.has(m_level) && request.has(m_health.maxHp));
}

bool MonsterOptions::givesSex(const Request& request) const
{
    if (request.has(m_status)) {
        const io::StatusLine status = io::StatusLine::read(request.parser.value(m_status));
        return request.has(m_sex) || status.sex || speciesOf(status, request).sex;
    }
    return request.has(m_sex) || requestedSpecies(request).sex;
}

void MonsterOptions::requireWholeFigures(const Request& request,
                                         const QCommandLineOption& alternative) const
{
    request.refuseTogether(alternative, m_status);
    request.refuseTogether(alternative, m_level);
    if (!request.has(m_status)) {
        request.refuseWithout(m_level, m_health.maxHp);
        request.refuseWithout(m_health.maxHp, m_level);
        request.refuseWithout(m_health.hp, m_health.maxHp);
    }
}

Game MonsterOptions::game(const Request& request) const
{
    Game game = request.game;
    for (const QString& name : request.parser.values(m_genocided)) {
        game.genocided.insert(Arguments::species(flagOf(m_genocided), name, game).id);
    }
    return game;
}

NamedSpecies requestedSpecies(const Request& request)
{
    if (request.monsterName.isEmpty()) {
        throw io::InputError(Cli::tr("Name a monster after the command, such as \"little dog\"."));
    }
    return Arguments::species({}, request.monsterName, request.game);
}

ResolvedEvent requestedKill(const QString& flag, const QString& victim, const Game& game)
{
    if (std::ranges::none_of(victim, [](QChar letter) { return letter.isLetter(); })) {
        return {.event = event::Kill{Arguments::number(flag, victim, levelRange)}};
    }
    const SpeciesId species = Arguments::species(flag, victim, game).id;
    return {.event = event::Kill{typicalMonster(game[species], game.rules).level},
            .victim = species};
}

QJsonObject toJson(const Monster& monster, const Game& game)
{
    const auto ifAlive = [&](const QJsonValue& value) {
        return monster.dead ? QJsonValue() : value;
    };
    return {
        {QStringLiteral("species"), text::toText(game[monster.species].name)},
        {QStringLiteral("sex"), ifAlive(text::keyOf(monster.sex))},
        {QStringLiteral("level"), ifAlive(monster.level)},
        {QStringLiteral("hp"), ifAlive(monster.hp)},
        {QStringLiteral("max_hp"), ifAlive(monster.maxHp)},
    };
}

QString describe(const Monster& monster, const Game& game)
{
    return fill(Cli::tr("%1, %2, %3 (%4)"), SpeciesText::heading({}, monster, game),
                text::label(monster.sex), SpeciesText::state(monster), SpeciesText::title(game));
}

} // namespace grownups::cli
