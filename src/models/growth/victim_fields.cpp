#include "models/growth/victim_fields.h"

#include "core/forecast/forecast_query.h"
#include "models/growth/monster_fields.h"
#include "text/species/labels.h"

using namespace Qt::StringLiterals;

namespace grownups {

namespace {

bool areOfOneLevel(const Document& document)
{
    return document.scenario().victims.source == VictimSource::Level;
}

Field victimSpeciesField()
{
    return {
        .key = QStringLiteral("victim_species"),
        .label = VictimFields::tr("Species"),
        .hint = VictimFields::tr("Takes the level of a typical monster of this species."),
        .kind = FieldKind::Species,
        .read =
            [](const Document& document) {
                return speciesState(
                    document,
                    resolve(event::Kill{document.scenario().victims.one}, document.finder()).victim,
                    VictimFields::tr("any"));
            },
        .write =
            [](ScenarioEditor& editor, const QVariant& value) {
                editor.setVictim(value.value<std::optional<SpeciesId>>());
            }};
}

Fields listedVictim(std::size_t row)
{
    const auto listed = [row](auto& scenario) -> auto& { return scenario.victims.list.at(row); };
    Field species{
        .key = u"listed_species"_s,
        .label = VictimFields::tr("Victim"),
        .kind = FieldKind::Species,
        .read =
            [listed](const Document& document) {
                return speciesState(
                    document,
                    resolve(event::Kill{listed(document.scenario()).victim}, document.finder())
                        .victim,
                    VictimFields::tr("any"));
            },
        .write =
            [listed](ScenarioEditor& editor, const QVariant& value) {
                Victim& victim = listed(editor.scenario()).victim;
                victim = editor.asSpecies(victim, value.value<std::optional<SpeciesId>>());
            }};
    Field level{.key = u"listed_level"_s,
                .label = VictimFields::tr("level"),
                .read =
                    [listed](const Document& document) {
                        return FieldState{
                            .value = levelOf(listed(document.scenario()).victim, document.finder()),
                            .range = levelRange,
                            .applies = !resolve(event::Kill{listed(document.scenario()).victim},
                                                document.finder())
                                            .victim};
                    },
                .write =
                    [listed](ScenarioEditor& editor, const QVariant& value) {
                        listed(editor.scenario()).victim = {value.toInt(), {}};
                    }};
    return {species, withoutCaption(level),
            withoutCaption(numberField(
                u"listed_weight"_s, VictimFields::tr("share"),
                [listed](auto& scenario) -> auto& { return listed(scenario).weight; },
                victimWeightRange))};
}

Field placeField(const QString& key, const QString& label, int Birthplace::*figure, Range range)
{
    return {.key = key,
            .label = label,
            .read =
                [=](const Document& document) {
                    return FieldState{.value = document.place().*figure, .range = range};
                },
            .write =
                [=](ScenarioEditor& editor, const QVariant& value) {
                    Birthplace place = editor.shown().placeIn(editor.scenario());
                    place.*figure = value.toInt();
                    editor.setPlace(place);
                }};
}

} // namespace

QString VictimFields::label(VictimSource source)
{
    return entryFor(source,
                    std::array{tr("all of one level"), tr("from a list"), tr("whoever turns up")});
}

Field VictimFields::level()
{
    return {.key = u"victim_level"_s,
            .label = tr("Victim's level"),
            .hint = tr("Stronger victims give more. In NetHack a kill rolls a die with one side "
                       "more than the victim's level."),
            .read =
                [](const Document& document) {
                    return FieldState{
                        .value = levelOf(document.scenario().victims.one, document.finder()),
                        .range = levelRange,
                        .usualRange = {0, 30}};
                },
            .write =
                [](ScenarioEditor& editor, const QVariant& value) {
                    editor.scenario().victims.one = {value.toInt(), {}};
                }};
}

Field VictimFields::levelIfUsed()
{
    return onlyIf(level(), areOfOneLevel);
}

Fields VictimFields::choice()
{
    return {
        choiceField<VictimSource>(
            u"victim_source"_s, tr("Victims"),
            [](auto& scenario) -> auto& { return scenario.victims.source; },
            text::labels<VictimSource>(label)),
        onlyIf(victimSpeciesField(), areOfOneLevel),
        withHint(
            flagField(u"pet_only"_s, tr("Only those a pet would attack"),
                      [](auto& scenario) -> auto& { return scenario.victims.petOnly; }),
            tr("A pet leaves stronger monsters alone, and takes on more of them as it grows.")),
    };
}

FieldList VictimFields::listedVictims()
{
    return listOf<WeightedVictim>(
        u"victim"_s, tr("Add a victim"), tr("Remove a victim"),
        [](auto& scenario) -> auto& { return scenario.victims.list; }, mostListedVictims,
        listedVictim);
}

Field VictimFields::depth()
{
    return placeField(u"depth"_s, tr("Depth"), &Birthplace::depth, depthRange);
}

Field VictimFields::heroLevel()
{
    return placeField(u"hero_level"_s, tr("Hero's level"), &Birthplace::heroLevel, heroLevelRange);
}

Fields VictimFields::place()
{
    const auto planesMatter = [](const Document& document) {
        if (document.results().pet() != nullptr) {
            return false;
        }
        const Game& game = document.results().game();
        const Species& species = game[document.results().inspected];
        return species.is(Trait::HasHomePlane)
               || (species.is(Trait::AdultDragon) && game.rules.birth.dragonHp != DragonHp::Nowhere)
               || (species.is(Trait::PlayerMonster)
                   && game.rules.growth.kind == GrowthKind::Credits);
    };
    return {
        depth(),
        heroLevel(),
        onlyIf(withHint(flagField(u"on_planes"_s, tr("On the Planes"),
                                  [](auto& scenario) -> auto& { return scenario.place.onPlanes; }),
                        tr("The last part of the game. For an elemental, its own plane.")),
               planesMatter),
    };
}

} // namespace grownups
