#include "text/report_tables.h"

#include "core/birth.h"
#include "core/limits.h"
#include "core/overloaded.h"
#include "text/fill.h"
#include "text/limit_text.h"
#include "text/species_text.h"

namespace grownups::text {

Table ReportTables::caps(const World& world)
{
    Table table{.columns = {
                    {QStringLiteral("species"), tr("Species")},
                    {QStringLiteral("base_level"), tr("Base")},
                    {QStringLiteral("grows_up_at"), tr("Grows up at")},
                    {QStringLiteral("natural_form"), tr("Final form")},
                    {QStringLiteral("natural_level"), LimitText::label(Route::Kills)},
                    {QStringLiteral("natural_max_hp"), tr("Max HP")},
                    {QStringLiteral("wraith_form"), tr("Form by wraiths")},
                    {QStringLiteral("wraith_level"), LimitText::label(Route::Wraiths)},
                    {QStringLiteral("eats_wraiths"), tr("Eats them")},
                    {QStringLiteral("potion_form"), tr("Form by potions")},
                    {QStringLiteral("potion_level"), LimitText::label(Route::Potions)},
                    {QStringLiteral("drinks_potions"), tr("Drinks them")},
                }};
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
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

Table ReportTables::chains(std::span<const GrowthEdge> edges, const World& world)
{
    Table table{.columns = {
                    {QStringLiteral("species"), tr("Species")},
                    {QStringLiteral("grows_into"), tr("Grows into")},
                    {QStringLiteral("at_level"), tr("At level")},
                    {QStringLiteral("when"), tr("When")},
                }};
    for (const GrowthEdge& edge : edges) {
        table.rows.push_back({toText(world[edge.from].name), toText(world[edge.to].name),
                              world[edge.to].baseLevel, keyOf(edge.condition)});
    }
    return table;
}

Table ReportTables::chains(const World& world)
{
    std::vector<GrowthEdge> edges;
    for (const Species& species : world.bestiary.all()) {
        std::ranges::copy(edgesFrom(species), std::back_inserter(edges));
    }
    return chains(edges, world);
}

Table ReportTables::species(const World& world)
{
    Table table;
    for (const SpeciesField field : allOf<SpeciesField>()) {
        table.columns.push_back({keyOf(field), SpeciesText::label(field)});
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
