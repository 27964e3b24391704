#include "models/gremlins/gremlin_fields.h"

#include "core/gremlins/encounter.h"
#include "core/gremlins/theft.h"
#include "text/fill.h"
#include "text/gremlins/gremlin_text.h"
#include "text/gremlins/theft_text.h"
#include "text/species/labels.h"
#include "text/species/species_text.h"

namespace grownups {

using namespace Qt::StringLiterals;
using text::GremlinText;

namespace {

constexpr Range usualHp{1, 100};

const GremlinRules& rulesIn(const Scenario& scenario, const GameCatalog& catalog)
{
    return catalog.info(scenario.gremlins.variant.value_or(scenario.game)).rules.gremlins;
}

Encounter encounterIn(const Document& document)
{
    return encounterOf(document.scenario().gremlins.one,
                       rulesIn(document.scenario(), document.catalog()));
}

constexpr auto colonyIn = [](auto& scenario) -> auto& { return scenario.gremlins.colony; };
constexpr auto oneIn = [](auto& scenario) -> auto& { return scenario.gremlins.one; };

bool hasGrowth(const Document& document)
{
    return !document.scenario().gremlins.variant;
}

/// An unhurt gremlin stays unhurt when its maximum changes.
template <class Access>
Field maxHpField(const QString& key, const QString& label, Access access)
{
    Field field = numberField(
        key, label, [access](auto& scenario) -> auto& { return access(scenario).maxHp; }, hpRange,
        usualHp);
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

Field intrinsicField(Intrinsic intrinsic)
{
    return {.key = text::keyOf(intrinsic),
            .label = GremlinText::label(intrinsic),
            .kind = FieldKind::Flag,
            .read =
                [intrinsic](const Document& document) {
                    const std::vector<Intrinsic>& list =
                        rulesIn(document.scenario(), document.catalog()).theftList;
                    const auto place = std::ranges::find(list, intrinsic);
                    const QString name = GremlinText::label(intrinsic);
                    return FieldState{
                        .value = document.scenario().gremlins.theft.has.has(intrinsic),
                        .display =
                            list.empty()
                                ? name
                                : text::fill(GremlinFields::tr("%1. %2"),
                                             static_cast<int>(place - list.begin()) + 1, name),
                        .applies = list.empty() || place != list.end()};
                },
            .write =
                [intrinsic](ScenarioEditor& editor, const QVariant& value) {
                    editor.scenario().gremlins.theft.has.set(intrinsic, value.toBool());
                }};
}

} // namespace

Fields GremlinFields::subject()
{
    const Field variant{
        .key = u"gremlin_variant"_s,
        .label = tr("Rules of"),
        .hint =
            tr("This game's gremlin rules, or those of a variant of which only these are known."),
        .kind = FieldKind::Choice,
        .read =
            [](const Document& document) {
                const GameCatalog& catalog = document.catalog();
                // The scenario's own game comes first.
                std::vector<std::optional<GameId>> offered{std::nullopt};
                std::ranges::copy(catalog.gremlinVariants(), std::back_inserter(offered));
                return offeredState(
                    offered, document.scenario().gremlins.variant, [&](std::optional<GameId> each) {
                        return each ? text::toText(catalog.info(*each).title) : tr("this game");
                    });
            },
        .write =
            [](ScenarioEditor& editor, const QVariant& value) {
                editor.scenario().gremlins.variant =
                    value.toInt() == 0
                        ? std::nullopt
                        : std::optional(editor.catalog().gremlinVariants().at(value.toUInt() - 1));
            }};
    return {
        withHint(speciesField(
                     u"gremlin_species"_s, tr("Species"),
                     [](auto& scenario) -> auto& { return scenario.gremlins.species; },
                     u"gremlin"_s),
                 tr("To make another species divide, tick “divides in water” among its traits.")),
        variant};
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
                    tr("How fast lost HP come back. At 1, the game's own speed, one comes back "
                       "every 20 turns. At 20, one comes back every turn."));
}

Field GremlinFields::prey()
{
    return onlyIf(
        withHint(numberField(
                     u"prey_percent"_s, tr("Hunting, %"),
                     [](auto& scenario) -> auto& { return colonyIn(scenario).preyPercent; },
                     percentRange),
                 tr("The chance in each turn that a gremlin kills another monster, and gains HP by "
                    "it.")),
        hasGrowth);
}

Field GremlinFields::preyLevel()
{
    return onlyIf(numberField(u"prey_level"_s, tr("Prey level"),
                              [](auto& scenario) -> auto& { return colonyIn(scenario).preyLevel; },
                              levelRange, {0, 30}),
                  hasGrowth);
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
    const auto offered = [](const Scenario& scenario, const GameCatalog& catalog) {
        return encountersFor(scenario.gremlins.one.isHero, rulesIn(scenario, catalog));
    };
    return {.key = u"encounter"_s,
            .label = tr("Event"),
            .kind = FieldKind::Choice,
            .read =
                [offered](const Document& document) {
                    const Scenario& scenario = document.scenario();
                    return offeredState(offered(scenario, document.catalog()),
                                        encounterIn(document), [&](Encounter each) {
                                            return GremlinText::label(each,
                                                                      scenario.gremlins.one.isHero);
                                        });
                },
            .write =
                [offered](ScenarioEditor& editor, const QVariant& value) {
                    EncounterInputs& inputs = editor.scenario().gremlins.one;
                    inputs.encounter =
                        offered(editor.scenario(), editor.catalog()).at(value.toUInt());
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
    for (const Intrinsic intrinsic : allOf<Intrinsic>()) {
        fields.push_back(intrinsicField(intrinsic));
    }
    return fields;
}

} // namespace grownups
