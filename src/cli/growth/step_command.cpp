#include "cli/growth/monster_options.h"
#include "core/growth/outcomes.h"
#include "io/arguments.h"
#include "text/games/note_text.h"
#include "text/growth/event_text.h"
#include "text/growth/event_words.h"
#include "text/growth/reason_text.h"
#include "text/species/labels.h"
#include "text/species/species_text.h"
#include "text/tables/table.h"

namespace grownups::cli {
namespace {

using namespace text;

struct EventOptions {
    QCommandLineOption kill{
        QStringLiteral("kill"),
        Cli::tr("Kill a victim of this level, or a typical one of this species."),
        QStringLiteral("VICTIM")};

    QCommandLineOption noPetLimit{
        QStringLiteral("no-pet-limit"),
        Cli::tr("With --wraith: the limit on a pet's gains does not hold.")};

    /// One for each kind of event, under its key.
    QCommandLineOption optionFor(EventKind kind) const
    {
        return kind == eventKind<event::Kill>
                   ? kill
                   : QCommandLineOption(keyOf(kind), EventWords::of(kind).sentence + u'.');
    }

    QList<QCommandLineOption> all() const
    {
        QList<QCommandLineOption> options;
        for (const EventKind kind : allOf<EventKind>()) {
            options << optionFor(kind);
        }
        return options << noPetLimit;
    }

    ResolvedEvent read(const Request& request) const
    {
        std::vector<EventKind> given;
        QStringList flags;
        for (const EventKind kind : allOf<EventKind>()) {
            flags << flagOf(optionFor(kind));
            if (request.has(optionFor(kind))) {
                given.push_back(kind);
            }
        }
        if (given.size() != 1 || request.parser.values(kill).size() > 1) {
            const QString last = flags.takeLast();
            throw io::InputError(
                fill(Cli::tr("Give exactly one event: %1 or %2."), flags.join(u", "), last));
        }
        if (request.has(noPetLimit) && given.front() != eventKind<event::Wraith>) {
            throw io::InputError(Cli::tr("--no-pet-limit goes only with --wraith."));
        }
        if (request.has(kill)) {
            return requestedKill(flagOf(kill), request.parser.value(kill), request.game);
        }
        return {request.has(noPetLimit) ? event::Wraith{false} : eventOf(given.front())};
    }
};

QStringList notesOn(const Monster& monster, const Event& event, const Game& game)
{
    const std::optional<Caveat> caveat = caveatOf(monster, event, game);
    QStringList notes{caveat ? ReasonText::note(*caveat) : QString(),
                      NoteText::about(game[monster.species], game, {NoteTopic::Growth})};
    notes.removeAll(QString());
    return notes;
}

QString asJson(const Monster& monster, const Event& event, const Game& game)
{
    QJsonArray outcomes;
    for (const Outcome& outcome : outcomesOf(monster, event, game)) {
        QJsonObject object = toJson(outcome.monster, game);
        object.insert(u"dead", outcome.monster.dead);
        object.insert(u"odds", toText(outcome.odds));
        object.insert(u"probability", outcome.odds.toDouble());
        outcomes << object;
    }
    return jsonText(QJsonObject{
        {QStringLiteral("outcomes"), outcomes},
        {QStringLiteral("notes"), QJsonArray::fromStringList(notesOn(monster, event, game))},
    });
}

Table outcomeTable(const Monster& monster, const Event& event, const Game& game)
{
    Table table;
    for (const QString& title : {Cli::tr("Odds"), Cli::tr("Form"), Cli::tr("Sex"), Cli::tr("Level"),
                                 Cli::tr("HP"), Cli::tr("Max HP")}) {
        table.columns.push_back({.title = title});
    }
    for (const auto& [after, odds] : outcomesOf(monster, event, game)) {
        if (after.dead) {
            table.rows.push_back(
                {toText(odds),
                 fill(Cli::tr("dies as %1"), SpeciesText::withArticle(game[after.species])),
                 {},
                 {},
                 {},
                 {}});
        } else {
            table.rows.push_back({toText(odds), SpeciesText::name(after, game), label(after.sex),
                                  after.level, after.hp, after.maxHp});
        }
    }
    return table;
}

QString asText(const Monster& monster, const ResolvedEvent& resolved, const Game& game)
{
    const std::vector<RollOption> rolls = rollOptionsOf(monster, resolved.event, game);
    QStringList lines{describe(monster, game),
                      EventText::action(resolved, game) + QStringLiteral(". ")
                          + EventText::chances(rolls, kindOf(resolved.event), monster, game)};
    lines << notesOn(monster, resolved.event, game) << QString()
          << toPlainText(outcomeTable(monster, resolved.event, game));

    for (const RollOption& option : rolls) {
        Reasons reasons;
        LuckyDice dice(Random(0), option.faces);
        play(monster, resolved.event, game, dice, &reasons);
        // Healing has a die of its own, which the table covers.
        std::erase_if(reasons, [](const Reason& step) {
            return std::holds_alternative<reason::Healing>(step);
        });
        lines << fill(Cli::tr("%1 (%2): %3"), capitalised(EventText::roll(option)), option.odds,
                      ReasonText::sentences(reasons, game).join(u' '));
    }
    if (std::holds_alternative<event::Kill>(resolved.event)
        && game.rules.growth.kind == GrowthKind::Rolls) {
        lines << Cli::tr("Current HP rises by a roll of d(gain), less 1.");
    }
    return linesText(lines);
}

} // namespace

Command stepCommand()
{
    const MonsterOptions options;
    const EventOptions events;
    return {
        .name = QStringLiteral("step"),
        .argument = QStringLiteral("MONSTER"),
        .summary = Cli::tr("Every outcome of one event, with its exact odds."),
        .example = QStringLiteral("step dog --level 4 --max-hp 31 --kill 2"),
        .options = events.all() + options.all(),
        .run =
            [options, events](const Request& request) {
                const Monster monster = options.monster(request);
                const Game game = options.game(request);
                const ResolvedEvent resolved = events.read(request);
                return request.format == Format::Json ? asJson(monster, resolved.event, game)
                                                      : asText(monster, resolved, game);
            },
    };
}

} // namespace grownups::cli
