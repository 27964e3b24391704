#include "models/gremlins/farm_fields.h"

#include "core/fights/conflict.h"
#include "document/gremlins/gremlin_values.h"
#include "models/gremlins/gremlin_fields.h"
#include "models/growth/victim_fields.h"

using namespace Qt::StringLiterals;

namespace grownups {

namespace {

Field farmField(const QString& key, const QString& label, int FarmInputs::*figure, Range range,
                Range usualRange = {})
{
    return numberField(
        key, label, [figure](auto& scenario) -> auto& { return scenario.gremlins.farm.*figure; },
        range, usualRange);
}

bool conflictGoesByHero(const Document& document)
{
    return document.results().game().rules.fights.conflictNeedsCharisma;
}

} // namespace

Field FarmFields::round()
{
    return withHint(farmField(u"farm_round"_s, tr("Round, turns"), &FarmInputs::roundTurns,
                              roundRange, {1, 250}),
                    tr("How often the hero comes to harvest."));
}

Field FarmFields::conflictTurns()
{
    Field field = farmField(u"farm_conflict"_s, tr("Conflict, turns"), &FarmInputs::conflictTurns,
                            conflictRange);
    field.read = [](const Document& document) {
        const FarmInputs& farm = document.scenario().gremlins.farm;
        return FieldState{.value = std::min(farm.conflictTurns, farm.roundTurns),
                          .range = {0, farm.roundTurns},
                          .usualRange = {0, std::min(20, farm.roundTurns)}};
    };
    return withHint(field,
                    tr("For how many turns at the end of each round the hero causes conflict."));
}

Field FarmFields::harvestKills()
{
    return withHint(farmField(u"farm_harvest"_s, tr("Kill up to"), &FarmInputs::harvest,
                              headcountRange, {0, 100}),
                    tr("The hero kills the frailest, at the end of each round."));
}

Fields FarmFields::conflict()
{
    return {
        conflictTurns(),
        withHint(
            farmField(u"farm_crowd"_s, tr("In reach, %"), &FarmInputs::crowdPercent, percentRange),
            tr("How often a gremlin is near enough to the hero to feel the conflict, and has "
               "another beside it.")),
        onlyIf(withHint(farmField(u"farm_charisma"_s, tr("Charisma"), &FarmInputs::charisma,
                                  charismaRange),
                        tr("In this game conflict works by the hero's Charisma and level.")),
               conflictGoesByHero),
        onlyIf(VictimFields::heroLevel(), conflictGoesByHero),
    };
}

Fields FarmFields::harvest()
{
    return {
        harvestKills(),
        withHint(farmField(u"farm_stock"_s, tr("But leave"), &FarmInputs::stock, headcountRange,
                           {0, 100}),
                 tr("The breeding stock, which the hero never touches.")),
    };
}

Field FarmFields::healing()
{
    return withHint(
        farmField(u"farm_healing"_s, tr("Healing, times"), &FarmInputs::healing, healingRange),
        GremlinFields::healing().hint);
}

Fields FarmFields::pet()
{
    Field species = speciesField(
        u"clearing_pet"_s, tr("Pet"), [](auto& scenario) -> auto& { return scenario.gremlins.pet; },
        tr("your monster"));
    species.write = [write = species.write](ScenarioEditor& editor, const QVariant& value) {
        write(editor, value);
        editor.scenario().gremlins.petLevel.reset();
    };
    return {species,
            {.key = u"clearing_level"_s,
             .label = tr("Level"),
             .read =
                 [](const Document& document) {
                     return FieldState{.value = clearingPetOf(document).likeliest().level,
                                       .range = levelRange,
                                       .applies = document.scenario().gremlins.pet.has_value()};
                 },
             .write =
                 [](ScenarioEditor& editor, const QVariant& value) {
                     editor.scenario().gremlins.petLevel = value.toInt();
                 }}};
}

} // namespace grownups
