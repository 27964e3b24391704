#include "models/gremlins/gremlin_fields.h"

#include "core/gremlins/encounter.h"
#include "core/gremlins/theft.h"
#include "document/gremlins/gremlin_values.h"
#include "text/fill.h"
#include "text/gremlins/gremlin_text.h"
#include "text/gremlins/theft_text.h"
#include "text/species/labels.h"
#include "text/species/species_text.h"

namespace grownups {

using namespace Qt::StringLiterals;
using text::GremlinText;

namespace {

constexpr Range usualGremlinHp{1, 100};

const GremlinRules& rulesIn(const Scenario& scenario, const GameCatalog& catalog)
{
    return catalog.info(scenario.gremlins.ownGame.value_or(scenario.game)).rules.gremlins;
}

Encounter encounterIn(const Document& document)
{
    return encounterOf(document.scenario().gremlins.one, *document.gremlins().setup.current());
}

constexpr auto colonyIn = [](auto& scenario) -> auto& { return scenario.gremlins.colony; };
constexpr auto oneIn = [](auto& scenario) -> auto& { return scenario.gremlins.one; };

/// An unhurt gremlin stays unhurt when its maximum changes.
template <class Access>
Field maxHpField(const QString& key, const QString& label, Access access)
{
    Field field = numberField(
        key, label, [access](auto& scenario) -> auto& { return access(scenario).maxHp; }, hpRange,
        usualGremlinHp);
    field.write = [access](ScenarioEditor& editor, const QVariant& value) {
        auto& inputs = access(editor.scenario());
        inputs.hp = inputs.hp >= inputs.maxHp ? value.toInt() : std::min(inputs.hp, value.toInt());
        inputs.maxHp = value.toInt();
    };
    return field;
}

template <class Access>
Field hpLeftField(const QString& key, Access access)
{
    Field field =
        numberField(key, GremlinFields::tr("HP left"),
                    [access](auto& scenario) -> auto& { return access(scenario).hp; }, {});
    field.read = [access](const Document& document) {
        const auto& inputs = access(document.scenario());
        return FieldState{.value = std::min(inputs.hp, inputs.maxHp), .range = {1, inputs.maxHp}};
    };
    return withHint(field, GremlinFields::tr("Less than its full HP, if it is wounded."));
}

Field extinctField(const QString& key, const Input<bool>& input)
{
    return withHint(flagField(key, GremlinFields::tr("The species is extinct"), input),
                    GremlinFields::tr("The game has made so many of them that it makes no more."));
}

std::optional<Intrinsic> intrinsicAt(std::size_t place, const GremlinRules& rules)
{
    if (rules.theftList.empty()) {
        return allOf<Intrinsic>().at(place);
    }
    return place < rules.theftList.size() ? std::optional(rules.theftList[place]) : std::nullopt;
}

Field intrinsicField(std::size_t place)
{
    return {.key = u"power%1"_s.arg(place + 1),
            .label = text::fill(GremlinFields::tr("Power %1"), static_cast<int>(place) + 1),
            .kind = FieldKind::Flag,
            .read =
                [place](const Document& document) {
                    const GremlinRules& rules = rulesIn(document.scenario(), document.catalog());
                    const std::optional<Intrinsic> intrinsic = intrinsicAt(place, rules);
                    if (!intrinsic) {
                        return FieldState{.applies = false};
                    }
                    const QString name = GremlinText::label(*intrinsic);
                    return FieldState{
                        .value = document.scenario().gremlins.theft.has.has(*intrinsic),
                        .display = rules.theftList.empty()
                                       ? name
                                       : text::fill(GremlinFields::tr("%1. %2"),
                                                    static_cast<int>(place) + 1, name)};
                },
            .write =
                [place](ScenarioEditor& editor, const QVariant& value) {
                    const Intrinsic intrinsic =
                        intrinsicAt(place, rulesIn(editor.scenario(), editor.catalog())).value();
                    editor.scenario().gremlins.theft.has.set(intrinsic, value.toBool());
                }};
}

} // namespace

Fields GremlinFields::subject()
{
    const Field ownGame{.key = u"gremlin_game"_s,
                        .label = tr("Game"),
                        .hint = tr("This scenario was saved with another game for its gremlins."),
                        .kind = FieldKind::Choice,
                        .read =
                            [](const Document& document) {
                                const Scenario& scenario = document.scenario();
                                const GameId shown =
                                    scenario.gremlins.ownGame.value_or(scenario.game);
                                FieldState state =
                                    offeredState({scenario.game, shown}, shown, [&](GameId game) {
                                        return text::toText(document.catalog().info(game).title);
                                    });
                                state.applies = shown != scenario.game;
                                return state;
                            },
                        .write =
                            [](ScenarioEditor& editor, const QVariant& value) {
                                if (value.toInt() == 0) {
                                    editor.scenario().gremlins.ownGame.reset();
                                }
                            }};
    return {
        withHint(speciesField(
                     u"gremlin_species"_s, tr("Species"),
                     [](auto& scenario) -> auto& { return scenario.gremlins.species; },
                     u"gremlin"_s),
                 tr("To make another species divide, tick “divides in water” among its traits.")),
        ownGame};
}

Field GremlinFields::colonyHp()
{
    return withHint(maxHpField(u"colony_max_hp"_s, tr("Starting HP"), colonyIn),
                    tr("The full hit points of each of the first gremlins."));
}

Field GremlinFields::pool()
{
    return withHint(numberField(
                        u"pool_percent"_s, tr("In water, %"),
                        [](auto& scenario) -> auto& { return colonyIn(scenario).poolPercent; },
                        percentRange),
                    tr("The share of its turns that each gremlin spends in a pool."));
}

Field GremlinFields::turns()
{
    return withHint(numberField(u"turns"_s, tr("Turns"),
                                [](auto& scenario) -> auto& { return colonyIn(scenario).turns; },
                                turnsRange, {1, 200}),
                    tr("For how long the colony is followed."));
}

Fields GremlinFields::founders()
{
    return {
        numberField(
            u"founders"_s, tr("Gremlins"),
            [](auto& scenario) -> auto& { return colonyIn(scenario).founders; }, foundersRange),
        hpLeftField(u"colony_hp"_s, colonyIn),
        choiceField<Attitude>(
            u"colony_attitude"_s, tr("Attitude"),
            [](auto& scenario) -> auto& { return colonyIn(scenario).attitude; },
            text::labels<Attitude>(GremlinText::label)),
        extinctField(u"colony_extinct"_s,
                     [](auto& scenario) -> auto& { return colonyIn(scenario).extinct; }),
    };
}

Field GremlinFields::fountains()
{
    return withHint(numberField(
                        u"fountains"_s, tr("Fountains"),
                        [](auto& scenario) -> auto& { return colonyIn(scenario).fountains; },
                        fountainsRange),
                    tr("Each holds one gremlin that is not in a pool, and dries up after one "
                       "division in three."));
}

Field GremlinFields::healing()
{
    return withHint(numberField(
                        u"healing"_s, tr("Healing"),
                        [](auto& scenario) -> auto& { return colonyIn(scenario).healing; },
                        healingRange),
                    tr("How fast lost HP come back, in times the game's own speed. In NetHack that "
                       "is one every 20 turns."));
}

Field GremlinFields::prey()
{
    return withHint(
        numberField(
            u"prey_percent"_s, tr("Hunting, %"),
            [](auto& scenario) -> auto& { return colonyIn(scenario).preyPercent; }, percentRange),
        tr("The chance in each turn that a gremlin kills another monster, and gains HP by "
           "it."));
}

Field GremlinFields::preyLevel()
{
    return numberField(u"prey_level"_s, tr("Prey level"),
                       [](auto& scenario) -> auto& { return colonyIn(scenario).preyLevel; },
                       levelRange, {0, 30});
}

Field GremlinFields::charges()
{
    return withHint(numberField(
                        u"charges"_s, tr("Charges"),
                        [](auto& scenario) -> auto& { return scenario.gremlins.charges; },
                        chargesRange),
                    tr("The uses left in the wand that is broken. Each makes its flash stronger."));
}

Field GremlinFields::event()
{
    return {.key = u"encounter"_s,
            .label = tr("Event"),
            .kind = FieldKind::Choice,
            .read =
                [](const Document& document) {
                    const Scenario& scenario = document.scenario();
                    return offeredState(encountersFor(scenario.gremlins.one.isHero,
                                                      *document.gremlins().setup.current()),
                                        encounterIn(document), [&](Encounter each) {
                                            return GremlinText::label(each,
                                                                      scenario.gremlins.one.isHero);
                                        });
                },
            .write =
                [](ScenarioEditor& editor, const QVariant& value) {
                    EncounterInputs& inputs = editor.scenario().gremlins.one;
                    inputs.encounter =
                        encountersFor(inputs.isHero,
                                      GremlinSetup::of(editor.catalog(), editor.scenario(),
                                                       editor.shown().overview))
                            .at(value.toUInt());
                    inputs.tries = 0;
                }};
}

Fields GremlinFields::encounter()
{
    const auto is = [](EnumSet<Encounter> encounters) {
        return [encounters](const Document& document) {
            return encounters.has(encounterIn(document));
        };
    };
    const auto isThrown = [](const Document& document) {
        return grownups::isThrown(encounterIn(document));
    };
    const auto isWater = [](const Document& document) {
        return grownups::isWater(encounterIn(document));
    };
    const auto isMonster = [](const Document& document) {
        return !document.scenario().gremlins.one.isHero;
    };
    const auto distanceMatters = [](const Document& document) {
        return !document.scenario().gremlins.one.isHero
               && rulesIn(document.scenario(), document.catalog()).camera
                      == GremlinRules::Camera::ByDistance;
    };
    return {
        maxHpField(u"one_max_hp"_s, tr("Full HP"), oneIn),
        hpLeftField(u"one_hp"_s, oneIn),
        onlyIf(onlyIf(choiceField<Attitude>(
                          u"one_attitude"_s, tr("Attitude"),
                          [](auto& scenario) -> auto& { return scenario.gremlins.one.attitude; },
                          text::labels<Attitude>(GremlinText::label)),
                      isWater),
               isMonster),
        onlyIf(numberField(
                   u"luck"_s, tr("Hero's Luck"),
                   [](auto& scenario) -> auto& { return scenario.gremlins.one.luck; }, luckRange),
               isThrown),
        onlyIf(charges(), is({Encounter::BrokenWand})),
        onlyIf(onlyIf(withHint(numberField(
                                   u"distance"_s, tr("Distance"),
                                   [](auto& scenario) -> auto& {
                                       return scenario.gremlins.one.distance;
                                   },
                                   distanceRange),
                               tr("The squares from the camera. At 1 it is adjacent.")),
                      distanceMatters),
               is({Encounter::Camera})),
        onlyIf(onlyIf(flagField(u"asleep"_s, tr("Asleep or blind"),
                                [](auto& scenario) -> auto& {
                                    return scenario.gremlins.one.asleepOrBlind;
                                }),
                      is({Encounter::BrokenWand, Encounter::Camera})),
               isMonster),
        onlyIf(extinctField(u"one_extinct"_s,
                            [](auto& scenario) -> auto& { return scenario.gremlins.one.extinct; }),
               isWater),
        withHint(flagField(u"is_hero"_s, tr("It is the hero in this form"),
                           [](auto& scenario) -> auto& { return scenario.gremlins.one.isHero; }),
                 tr("Magic can turn the player's own hero into a gremlin.")),
    };
}

Field GremlinFields::hour()
{
    return numberField(
        u"hour"_s, tr("Hour of day"),
        [](auto& scenario) -> auto& { return scenario.gremlins.theft.hour; }, hourRange);
}

Field GremlinFields::hits()
{
    return numberField(u"hits"_s, tr("Hits"),
                       [](auto& scenario) -> auto& { return scenario.gremlins.theft.hits; },
                       hitsRange, {1, 200});
}

Field GremlinFields::target()
{
    return choiceField<TheftTarget>(
        u"theft_target"_s, tr("It hits"),
        [](auto& scenario) -> auto& { return scenario.gremlins.theft.target; },
        text::labels<TheftTarget>(text::TheftText::label));
}

Fields GremlinFields::theft()
{
    return {
        hits(),
        hour(),
        withHint(
            flagField(u"cancelled"_s, tr("Its magic is cancelled"),
                      [](auto& scenario) -> auto& { return scenario.gremlins.theft.cancelled; }),
            tr("A wand of cancellation takes a monster's special attacks away.")),
    };
}

Fields GremlinFields::intrinsics()
{
    Fields fields;
    // A game's list is not always in the order of the enum, so each box stands for a place in it.
    for (std::size_t place = 0; place < enumCount<Intrinsic>; ++place) {
        fields.push_back(intrinsicField(place));
    }
    return fields;
}

} // namespace grownups
