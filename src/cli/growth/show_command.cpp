#include "cli/growth/monster_options.h"
#include "core/growth/birth.h"
#include "text/body/body_text.h"
#include "text/fill.h"
#include "text/growth/birth_text.h"
#include "text/growth/limit_text.h"
#include "text/growth/reason_text.h"
#include "text/species/species_text.h"
#include "text/tables/report_tables.h"

namespace grownups::cli {
namespace {

using namespace text;

QJsonObject limitJson(const Limit& limit, const World& world)
{
    const bool loops = limit.ending == Limit::Ending::Loops;
    return {
        {QStringLiteral("form"), loops ? QJsonValue() : toText(world[limit.last.species].name)},
        {QStringLiteral("level"), loops ? QJsonValue() : limit.last.level},
        {QStringLiteral("loops"), loops},
        {QStringLiteral("dies"), limit.ending == Limit::Ending::Dies},
        {QStringLiteral("allowed"), !limit.caveat},
    };
}

QString asJson(const Monster& monster, const Family& family, const World& world)
{
    QJsonObject stats;
    for (const SpeciesField field : allOf<SpeciesField>()) {
        stats.insert(keyOf(field), ReportTables::cell(world[monster.species], field, world));
    }

    QJsonObject limits;
    for (const Route route : allOf<Route>()) {
        const Limit limit = limitOf(monster, route, world);
        QJsonObject entry = limitJson(limit, world);
        if (route == Route::Kills) {
            entry.insert(u"max_hp",
                         limit.ending == Limit::Ending::Loops ? QJsonValue() : limit.last.maxHp);
        }
        limits.insert(keyOf(route), entry);
    }

    QJsonObject card = toJson(monster, world);
    card.insert(u"game", keyOf(world.game));
    card.insert(u"home_plane", monster.onHomePlane);
    card.insert(u"threshold", thresholdOf(monster, world).value);
    card.insert(u"stats", stats);
    card.insert(u"chain", text::toJson(ReportTables::chains(family.edges, world)));
    card.insert(u"limits", limits);

    const Species& species = world[monster.species];
    QJsonObject verdicts;
    for (const BodyQuestion question : allOf<BodyQuestion>()) {
        verdicts.insert(
            keyOf(question),
            ReportTables::cell(question, verdictOn(question, species, world.rules().body)));
    }
    card.insert(u"verdicts", verdicts);
    card.insert(u"experience", experienceFor(species, monster.level, world.rules().body));
    const QString caveat = BodyText::caveat(world.rules());
    card.insert(u"notes", caveat.isEmpty() ? QJsonArray() : QJsonArray{caveat});
    return jsonText(card);
}

QStringList statLines(const Species& species, const World& world)
{
    constexpr qsizetype labelWidth = 16;
    QStringList lines;
    for (const SpeciesField field : allOf<SpeciesField>()) {
        const bool shownAbove =
            field == SpeciesField::Name || std::ranges::count(nextFormFields, field) > 0;
        if (!shownAbove && !ReportTables::cell(species, field, world).isNull()) {
            lines << SpeciesText::label(field).leftJustified(labelWidth)
                         + SpeciesText::value(fieldOf(species, field), world);
        }
    }
    return lines;
}

QString asText(const Monster& monster, const Family& family, const World& world)
{
    const Species& species = world[monster.species];
    const SpeciesLimits limits = limitsFrom(monster, world);
    QStringList lines{
        describe(monster, world),
        LimitText::outlook(monster, nextFormByKills(monster, world), limits.cap, world) + u'.'};
    lines << fill(Cli::tr("The threshold is %1: %2."),
                  ReasonText::derivation(thresholdOf(monster, world)),
                  LimitText::nextStep(monster, world));
    if (const auto great = greatBaseOf(species, world.rules())) {
        lines << BirthText::greatBase(species.baseLevel, *great);
    }

    lines << QString();
    for (const SpeciesId member : family.members) {
        for (const QString& growth : SpeciesText::growth(world[member], world)) {
            lines << fill(Cli::tr("%1: %2"), capitalised(toText(world[member].name)), growth);
        }
    }
    if (family.edges.empty()) {
        lines << Cli::tr("It never changes form.");
    }

    lines << QString();
    for (const Route route : allOf<Route>()) {
        lines << LimitText::explanation(limits[route], route, world);
    }
    lines << QString() << statLines(species, world) << QString();
    for (const BodyQuestion question : allOf<BodyQuestion>()) {
        lines << BodyText::sentence(question, species, world.rules().body) + u'.';
    }
    lines << fill(Cli::tr("Killing it gives %1 experience."),
                  experienceFor(species, monster.level, world.rules().body));
    if (const QString caveat = BodyText::caveat(world.rules()); !caveat.isEmpty()) {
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
                const World world = options.world(request);
                const Family family = familyOf(monster.species, familiesOf(world.bestiary));
                return request.format == Format::Json ? asJson(monster, family, world)
                                                      : asText(monster, family, world);
            },
    };
}

} // namespace grownups::cli
