#include "cli/fights/modelled_game.h"
#include "cli/growth/monster_options.h"
#include "cli/growth/place_options.h"
#include "core/fights/routine_cache.h"
#include "io/arguments.h"
#include "text/fights/duel_text.h"
#include "text/fights/fight_tables.h"
#include "text/figures.h"
#include "text/species/species_text.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace grownups::cli {

using io::Arguments;
using text::FightText;
using text::fill;

namespace {

struct FoeOptions {
    QCommandLineOption against{u"against"_s, Cli::tr("The foe's species."), u"NAME"_s};
    QCommandLineOption level{u"foe-level"_s, Cli::tr("Its level, 0 to 127. Default: a newborn's."),
                             u"N"_s};
    QCommandLineOption hp{u"foe-hp"_s, Cli::tr("Its current HP, 1 to 9999. Default: the maximum."),
                          u"N"_s};
    QCommandLineOption maxHp{
        u"foe-max-hp"_s, Cli::tr("Its maximum HP, 1 to 9999. Default: every roll of a newborn."),
        u"N"_s};
    QCommandLineOption gear{u"gear"_s, Cli::tr("Its gear: usual (the default) or none."),
                            u"WORD"_s};
    QCommandLineOption kit{
        u"kit"_s, Cli::tr("In place of --gear: one of its usual kits, counted from 1."), u"N"_s};
    QCommandLineOption undrawn{u"undrawn"_s, Cli::tr("Its weapon is not yet in hand.")};
    QCommandLineOption peaceful{u"peaceful"_s, Cli::tr("It is peaceful.")};

    QList<QCommandLineOption> all() const
    {
        return {against, level, hp, maxHp, gear, kit, undrawn, peaceful};
    }

    SpeciesId species(const Request& request) const
    {
        if (!request.has(against)) {
            throw io::InputError(Cli::tr("Name the foe with --against, such as --against dwarf."));
        }
        return Arguments::species(flagOf(against), request.parser.value(against), request.game).id;
    }

    Gear gearOf(const Request& request, SpeciesId foe) const
    {
        request.refuseTogether(gear, kit);
        const auto kits = static_cast<int>(request.game.kitsOf(foe).size());
        if (request.has(kit) && kits == 0) {
            throw io::InputError(fill(Cli::tr("--kit: %1 fights without gear."),
                                      FightText::who({}, request.game[foe])));
        }
        if (const std::optional<int> number = request.number(kit, {1, kits})) {
            return {GearKind::Kit, *number - 1};
        }
        const QString word =
            request.has(gear) ? request.parser.value(gear) : text::keyOf(GearKind::Usual);
        const auto kind = fromWord<GearKind>(word.trimmed().toLower().toStdString());
        if (!kind || kind == GearKind::Kit) {
            throw Arguments::notAChoice(
                flagOf(gear), word, {text::keyOf(GearKind::Usual), text::keyOf(GearKind::None)});
        }
        return {*kind};
    }

    FoeSetup setup(const Request& request, SpeciesId foe) const
    {
        const std::optional<int> most = request.number(maxHp, hpRange);
        return {request.number(level, levelRange),
                most,
                request.number(hp, {1, most.value_or(hpRange.max)}),
                gearOf(request, foe),
                !request.has(undrawn),
                request.has(peaceful)};
    }
};

QStringList duelHeading(const Matchup& matchup, const Game& game)
{
    return {describe(matchup.pet.likeliest(), game),
            fill(Cli::tr("Against %1: %2"), text::SpeciesText::withArticle(game[matchup.foe]),
                 text::DuelText::state(foeStartsOf(matchup, game)))};
}

QString wholeDuel(const Request& request, const Matchup& matchup, const Game& game)
{
    const MatchupOdds duel = oddsOf(matchup, game);
    QStringList warnings = FightText::warnings(duel, game);
    if (const auto refusal = refusalOf(matchup, stagesOf(matchup.pet.likeliest(), game), game)) {
        warnings << fill(Cli::tr("The pet will not attack: %1."), FightText::refusal(*refusal));
    }
    const QStringList cautions = FightText::cautions(duel, game);
    if (request.format == Format::Json) {
        const std::optional<double> hpLeft = duel.odds.meanHpLeft();
        QJsonObject json{{u"mean_bouts"_s, duel.odds.meanBouts},
                         {u"mean_turns"_s, duel.odds.meanTurns},
                         {u"mean_hp_left"_s, hpLeft ? *hpLeft : QJsonValue()},
                         {u"method"_s, text::keyOf(duel.method())},
                         {u"notes"_s, QJsonArray::fromStringList(warnings + cautions)}};
        for (const DuelEnd end : allOf<DuelEnd>()) {
            json.insert(text::keyOf(end), duel.odds.of(end));
        }
        return jsonText(json);
    }
    QStringList lines = duelHeading(matchup, game) + warnings;
    if (duel.neverStarts < 1) {
        lines << (FightText::verdict(duel) + u". "_s + FightText::detail(duel)).trimmed();
    }
    for (const auto& [heading, facts] : text::DuelText::explanation(matchup, duel, {}, game)) {
        lines << QString() << text::capitalised(heading) + u':';
        for (const auto& [fact, why] : facts) {
            lines << u"  "_s + (fact + u' ' + why).trimmed();
        }
    }
    return linesText(lines << QString() << cautions << FightText::oneDuelOnly());
}

/// By the pet's HP and the foe's, the highest first.
using HpOdds = std::map<std::pair<int, int>, double, std::greater<>>;

HpOdds afterOneRoutine(const Matchup& matchup, const Game& game)
{
    const Monster& pet = matchup.pet.likeliest();
    const VitalsOdds foes = foeStartsOf(matchup, game);
    HpOdds all;
    Budget budget;
    for (const auto& [kit, kitChance] : kitChancesOf(matchup.foe, matchup.setup.gear, game)) {
        const Duel duel = duelOf(matchup, pet.species, nullptr, kit, game);
        RoutineCache routine(duel.petStrikes(), budget);
        for (const auto& [foe, foeChance] : foes) {
            routine.forEachOutcome(
                Vitals::of(pet), foe,
                [&all, chance = kitChance * foeChance](const RoutineOutcome& outcome) {
                    all[{outcome.attacker.hp, outcome.defender.hp}] += chance * outcome.odds;
                });
        }
    }
    return all;
}

QString oneRoutine(const Request& request, const Matchup& matchup, const Game& game)
{
    text::Table table{.columns = {{u"hp"_s, Cli::tr("HP")},
                                  {u"foe_hp"_s, Cli::tr("Foe's HP")},
                                  {u"probability"_s, Cli::tr("Chance"), 6}}};
    try {
        for (const auto& [hp, chance] : afterOneRoutine(matchup, game)) {
            table.rows.push_back({hp.first, hp.second, chance});
        }
    } catch (const OverBudget&) {
        throw io::InputError(
            Cli::tr("--one-routine: these attacks have too many outcomes to list."));
    }
    const QStringList notes =
        FightText::warnings({.gaps = gapsIn(likeliestDuelOf(matchup, game), false)}, game);
    if (request.format == Format::Json) {
        return jsonText(QJsonObject{{u"outcomes"_s, text::toJson(table)},
                                    {u"notes"_s, QJsonArray::fromStringList(notes)}});
    }
    return linesText(duelHeading(matchup, game) << notes << QString()) + text::toPlainText(table);
}

} // namespace

Command duelCommand()
{
    const MonsterOptions pet;
    const FoeOptions foe;
    const PlaceOptions place;
    const QCommandLineOption once(
        u"one-routine"_s,
        Cli::tr("List every outcome of one round of the first monster's attacks."));
    return {
        .name = u"duel"_s,
        .argument = u"MONSTER"_s,
        .summary = Cli::tr("The chance that a pet wins, breaks off or dies against one foe."),
        .example = u"duel \"little dog\" --game 3.6.7 --against dwarf"_s,
        .options = (foe.all() << once) + place.all() + pet.all(),
        .run =
            [=](const Request& request) {
                requireFights(request.game);
                Matchup matchup{.pet = pet.monster(request),
                                .foe = foe.species(request),
                                .place = place.read(request)};
                matchup.setup = foe.setup(request, matchup.foe);
                return (request.has(once) ? oneRoutine : wholeDuel)(request, matchup,
                                                                    pet.game(request));
            },
    };
}

} // namespace grownups::cli
