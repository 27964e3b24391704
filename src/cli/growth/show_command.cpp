#include "cli/growth/monster_options.h"
#include "core/growth/birth.h"
#include "text/body/body_text.h"
#include "text/fill.h"
#include "text/games/note_text.h"
#include "text/growth/birth_text.h"
#include "text/growth/cap_text.h"
#include "text/growth/reason_text.h"
#include "text/polymorph/polymorph_text.h"
#include "text/species/species_text.h"
#include "text/tables/report_tables.h"

namespace grownups::cli {
namespace {

using namespace text;

QJsonObject limitJson(const Cap& cap, const Game& game)
{
    const bool loops = cap.ending == Cap::Ending::Loops;
    return {
        {QStringLiteral("form"), loops ? QJsonValue() : toText(game[cap.last.species].name)},
        {QStringLiteral("level"), loops ? QJsonValue() : cap.last.level},
        {QStringLiteral("loops"), loops},
        {QStringLiteral("dies"), cap.ending == Cap::Ending::Dies},
        {QStringLiteral("allowed"), !cap.caveat},
    };
}

QString notesOn(const Species& species, const Game& game)
{
    return NoteText::about(species, game, {NoteTopic::Growth, NoteTopic::Birth, NoteTopic::Body});
}

QString asJson(const Monster& monster, const Family& family, const Game& game)
{
    QJsonObject stats;
    for (const SpeciesField field : speciesFieldsOf(game.rules)) {
        stats.insert(keyOf(field), ReportTables::cell(game[monster.species], field, game));
    }

    QJsonObject limits;
    for (const Route route : allOf<Route>()) {
        const Cap cap = capBy(monster, route, game);
        QJsonObject entry = limitJson(cap, game);
        if (route == Route::Kills) {
            entry.insert(u"max_hp", cap.ending == Cap::Ending::Loops || cap.hpIsEndless
                                        ? QJsonValue()
                                        : cap.last.maxHp);
        }
        limits.insert(keyOf(route), entry);
    }

    QJsonObject card = toJson(monster, game);
    card.insert(u"game", keyOf(game.id));
    card.insert(u"tame", monster.tame);
    card.insert(u"home_plane", monster.onHomePlane);
    card.insert(u"threshold", thresholdOf(monster, game).value);
    card.insert(u"stats", stats);
    card.insert(u"chain", text::toJson(ReportTables::chains(family.edges, game)));
    card.insert(u"limits", limits);

    const Species& species = game[monster.species];
    QJsonObject verdicts;
    for (const BodyQuestion question : allOf<BodyQuestion>()) {
        verdicts.insert(keyOf(question), ReportTables::cell(question, verdictOn(question, species,
                                                                                game.rules.body)));
    }
    card.insert(u"verdicts", verdicts);
    card.insert(u"experience", experienceFor(species, monster.level, game.rules.body));
    const QString caveat = notesOn(species, game);
    card.insert(u"notes", caveat.isEmpty() ? QJsonArray() : QJsonArray{caveat});
    return jsonText(card);
}

QStringList statLines(const Species& species, const Game& game)
{
    constexpr qsizetype labelWidth = 16;
    QStringList lines;
    for (const SpeciesField field : speciesFieldsOf(game.rules)) {
        const bool shownAbove =
            field == SpeciesField::Name || std::ranges::count(nextFormFields, field) > 0;
        if (!shownAbove && !ReportTables::cell(species, field, game).isNull()) {
            lines << SpeciesText::label(field).leftJustified(labelWidth)
                         + SpeciesText::value(fieldOf(species, field), game);
        }
    }
    return lines;
}

QString asText(const Monster& monster, const Family& family, const Game& game)
{
    const Species& species = game[monster.species];
    const SpeciesCaps limits = capsFrom(monster, game);
    QStringList lines{describe(monster, game),
                      CapText::outlook(monster, nextFormByKills(monster, game), limits.cap, game)
                          + u'.'};
    lines << fill(Cli::tr("The threshold is %1: %2."),
                  ReasonText::derivation(thresholdOf(monster, game)),
                  CapText::nextStep(monster, game));
    if (const auto great = greatBaseOf(species, game.rules)) {
        lines << BirthText::greatBase(species.baseLevel, *great);
    }

    lines << QString();
    for (const SpeciesId member : family.members) {
        for (const QString& growth : SpeciesText::growth(game[member], game)) {
            lines << fill(Cli::tr("%1: %2"), capitalised(toText(game[member].name)), growth);
        }
    }
    if (family.edges.empty()) {
        lines << Cli::tr("It never changes form.");
    }

    lines << QString();
    for (const Route route : allOf<Route>()) {
        lines << CapText::explanation(limits[route], route, game);
    }
    lines << QString() << statLines(species, game) << QString();
    for (const BodyQuestion question : allOf<BodyQuestion>()) {
        lines << BodyText::sentence(question, species, game.rules.body) + u'.';
    }
    lines << fill(Cli::tr("Killing it gives %1 experience."),
                  experienceFor(species, monster.level, game.rules.body));
    if (const QString egg = PolymorphText::egg(species, game); !egg.isEmpty()) {
        lines << egg;
    }
    if (const QString caveat = notesOn(species, game); !caveat.isEmpty()) {
        lines << caveat;
    }
    return linesText(lines);
}

} // namespace

Command showCommand()
{
    const MonsterOptions options;
    return {
        .name = QStringLiteral("show"),
        .argument = QStringLiteral("MONSTER"),
        .summary = Cli::tr("A monster's card: its chain, limits, stats and verdicts."),
        .example = QStringLiteral("show \"little dog\" --level 2 --max-hp 9"),
        .options = options.all(),
        .run =
            [options](const Request& request) {
                const Monster monster = options.monster(request);
                const Game game = options.game(request);
                const Family family = familyOf(monster.species, familiesOf(game.bestiary));
                return request.format == Format::Json ? asJson(monster, family, game)
                                                      : asText(monster, family, game);
            },
    };
}

} // namespace grownups::cli
