#include "text/tables/report_tables.h"

#include "core/forecast/wait.h"
#include "core/growth/birth.h"
#include "core/growth/limits.h"
#include "core/overloaded.h"
#include "text/body/body_text.h"
#include "text/fill.h"
#include "text/growth/limit_text.h"
#include "text/species/labels.h"
#include "text/species/species_text.h"

namespace grownups::text {

using namespace Qt::StringLiterals;

namespace {

std::vector<GrowthEdge> edgesIn(const World& world)
{
    std::vector<GrowthEdge> edges;
    for (const Species& each : world.bestiary.all()) {
        std::ranges::copy(edgesFrom(each), std::back_inserter(edges));
    }
    return edges;
}

Table::Column speciesColumn(const QString& key, const QString& title)
{
    return {.key = key, .title = title, .namesSpecies = true};
}

template <WordEnum E>
std::optional<QString> labelFor(const QString& word)
{
    const std::optional<E> value = fromWord<E>(word.toStdString());
    return value ? std::optional(label(*value)) : std::nullopt;
}

Table::Column columnFor(SpeciesField field)
{
    const FieldValue sample = fieldOf({}, field);
    Table::Column column{.key = keyOf(field),
                         .title = SpeciesText::label(field),
                         .namesSpecies = field == SpeciesField::Name
                                         || std::holds_alternative<NextForm>(sample)};
    if (field == SpeciesField::Size) {
        for (const Size size : allOf<Size>()) {
            column.ranks << keyOf(size);
        }
    }
    if (field == SpeciesField::Size || field == SpeciesField::Color
        || field >= SpeciesField::Attacks) {
        column.translate = ReportTables::translateWord;
    }
    return column;
}

} // namespace

Table ReportTables::of(TableKind kind, const World& world, int victimLevel,
                       const BodySetting& setting)
{
    Table table;

    switch (kind) {
    case TableKind::Caps: table = caps(world, victimLevel); break;
    case TableKind::Chains: table = chains(edgesIn(world), world); break;
    case TableKind::Body: table = body(world, setting); break;
    case TableKind::Species: table = species(world); break;
    }
    if (kind != TableKind::Chains) {
        std::ranges::transform(world.bestiary.all(), std::back_inserter(table.subjects),
                               &Species::id);
    }
    table.gameNames = gameNamesIn(world);
    return table;
}

QSet<QString> ReportTables::gameNamesIn(const World& world)
{
    QSet<QString> names;
    for (const Species& each : world.bestiary.all()) {
        if (!isInvented(each.id)) {
            names << toText(each.name);
        }
    }
    return names;
}

QString ReportTables::translateWord(const QString& word)
{
    if (const QStringList parts = word.split(u':'); parts.size() == 3) {
        const auto kind = fromWord<AttackKind>(parts[0].toStdString());
        const auto damage = fromWord<Damage>(parts[1].toStdString());
        if (kind && damage) {
            return SpeciesText::attack({*kind, *damage, parts[2].section(u'd', 0, 0).toInt(),
                                        parts[2].section(u'd', 1).toInt()});
        }
    }
    for (const auto find :
         {labelFor<Trait>, labelFor<Resistance>, labelFor<Size>, labelFor<Color>}) {
        if (const std::optional<QString> found = find(word)) {
            return *found;
        }
    }
    return word;
}

Table ReportTables::body(const World& world, const BodySetting& setting)
{
    const RuleSet& rules = world.rules();
    Table table{.columns = {speciesColumn(u"species"_s, tr("Species")),
                            columnFor(SpeciesField::Size),
                            {u"experience"_s, tr("Experience")}},
                .note = BodyText::caveat(rules)};
    for (const BodyQuestion question : allOf<BodyQuestion>()) {
        table.columns.push_back({keyOf(question), label(question)});
    }
    // A column, so that no format loses it.
    table.columns.push_back({u"rules"_s, tr("Rules of")});
    const QString rulesOwner = keyOf(rules.body.borrowed ? GameId::NetHack367 : world.game);
    for (const Species& each : world.bestiary.all()) {
        Table::Row& row = table.rows.emplace_back(
            Table::Row{toText(each.name), keyOf(each.size),
                       experienceFor(each, typicalMonster(each, rules).level, rules.body)});
        for (const BodyQuestion question : allOf<BodyQuestion>()) {
            row.push_back(cell(question, verdictOn(question, each, rules.body, setting)));
        }
        row.emplace_back(rulesOwner);
    }
    return table;
}

QJsonValue ReportTables::cell(BodyQuestion question, const Verdict& verdict)
{
    return isAmount(question) ? QJsonValue(verdict.value) : QJsonValue(verdict.isYes());
}

Table ReportTables::caps(const World& world, int victimLevel)
{
    const Prey prey{VictimMix::ofLevel(victimLevel)};
    Table table{.columns =
                    {
                        speciesColumn(u"species"_s, tr("Species")),
                        {u"base_level"_s, tr("Base")},
                        {u"grows_up_at"_s, tr("Grows up at")},
                        speciesColumn(u"natural_form"_s, tr("Final form")),
                        {u"natural_level"_s, LimitText::label(Route::Kills)},
                        {u"natural_max_hp"_s, tr("Max HP")},
                        {u"mean_kills"_s, tr("Mean kills"), 1},
                        speciesColumn(u"wraith_form"_s, tr("Form by wraiths")),
                        {u"wraith_level"_s, LimitText::label(Route::Wraiths)},
                        {u"eats_wraiths"_s, tr("Eats them")},
                        speciesColumn(u"potion_form"_s, tr("Form by potions")),
                        {u"potion_level"_s, LimitText::label(Route::Potions)},
                        {u"drinks_potions"_s, tr("Drinks them")},
                    },
                .note = fill(
                    tr("For a typical monster. Mean kills are of level %1 victims, up to the cap."),
                    victimLevel)};
    for (const Species& species : world.bestiary.all()) {
        const SpeciesLimits limits = limitsFrom(typicalMonster(species, world.rules()), world);
        const auto next = successorOf(species, limits.start.sex, Source::Kill);
        Table::Row row{toText(species.name), species.baseLevel,
                       next ? world[next->form].baseLevel : QJsonValue()};
        for (const Route route : allOf<Route>()) {
            const Limit& limit = limits[route];
            const auto unlessLoop = [&](const QJsonValue& value) {
                return limit.ending == Limit::Ending::Loops ? QJsonValue() : value;
            };
            row.push_back(unlessLoop(toText(world[limit.last.species].name)));
            row.push_back(unlessLoop(limit.last.level));
            row.push_back(route == Route::Kills ? unlessLoop(limit.last.maxHp)
                                                : QJsonValue(!limit.caveat));
            if (route == Route::Kills) {
                row.push_back(unlessLoop(
                    meanKillsTo({limit.last.level}, limits.start, prey, world).value_or(0)));
            }
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

Table ReportTables::chains(std::span<const GrowthEdge> edges, const World& world)
{
    Table table{.columns = {
                    speciesColumn(u"species"_s, tr("Species")),
                    speciesColumn(u"grows_into"_s, tr("Grows into")),
                    {u"at_level"_s, tr("At level")},
                    {.key = u"when"_s,
                     .title = tr("When"),
                     .translate =
                         [](const QString& word) {
                             return std::array{tr("always"), tr("if female"), tr("by magic")}.at(
                                 indexOf(fromWord<Condition>(word.toStdString()).value()));
                         }},
                }};
    for (const GrowthEdge& edge : edges) {
        table.rows.push_back({toText(world[edge.from].name), toText(world[edge.to].name),
                              world[edge.to].baseLevel, keyOf(edge.condition)});
        table.subjects.push_back(edge.from);
    }
    return table;
}

Table ReportTables::species(const World& world)
{
    Table table;
    for (const SpeciesField field : allOf<SpeciesField>()) {
        table.columns.push_back(columnFor(field));
    }
    for (const Species& species : world.bestiary.all()) {
        Table::Row& row = table.rows.emplace_back();
        for (const SpeciesField field : allOf<SpeciesField>()) {
            row.push_back(cell(species, field, world));
        }
    }
    return table;
}

QJsonValue ReportTables::cell(const Species& species, SpeciesField field, const World& world)
{
    return std::visit(
        Overloaded{
            [&](int number) {
                return field == SpeciesField::FixedHp && number == 0 ? QJsonValue() : number;
            },
            [](char symbol) -> QJsonValue {
                return symbol == ghostSymbol ? toText(ghostSymbolWord)
                                             : QString(QLatin1Char(symbol));
            },
            [](const std::string& name) { return name.empty() ? QJsonValue() : toText(name); },
            [](WordEnum auto word) -> QJsonValue { return keyOf(word); },
            [&](const NextForm& form) { return form ? toText(world[*form].name) : QJsonValue(); },
            [](const Attacks& attacks) -> QJsonValue {
                QJsonArray words;
                for (const Attack& attack : attacks) {
                    words << fill(QStringLiteral("%1:%2:%3d%4"), keyOf(attack.kind),
                                  keyOf(attack.damage), attack.dice, attack.sides);
                }
                return words;
            },
            []<class E>(const EnumSet<E>& set) -> QJsonValue {
                QJsonArray words;
                for (const E word : set.values()) {
                    words << keyOf(word);
                }
                return words;
            },
        },
        fieldOf(species, field));
}

} // namespace grownups::text
