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

/// Maximum and current HP, which hang together as they do in the inspector.
template <class Access>
Fields healthFields(const QString& prefix, Access access)
{
    Field maxHp = numberField(
        prefix + u"_max_hp"_s, GremlinFields::tr("Max HP"),
        [access](auto& scenario) -> auto& { return access(scenario).maxHp; }, hpRange, usualHp);
    maxHp.write = [access](ScenarioEditor& editor, const QVariant& value) {
        auto& inputs = access(editor.scenario());
        inputs.hp = inputs.hp >= inputs.maxHp ? value.toInt() : std::min(inputs.hp, value.toInt());
        inputs.maxHp = value.toInt();
    };
    Field hp = numberField(prefix + u"_hp"_s, GremlinFields::tr("HP"),
                           [access](auto& scenario) -> auto& { return access(scenario).hp; }, {});
    hp.read = [access](const Document& document) {
        const auto& inputs = access(document.scenario());
        return FieldState{.value = std::min(inputs.hp, inputs.maxHp), .range = {1, inputs.maxHp}};
    };
    return {maxHp, hp};
}

Field encounterField()
{
    const auto offered = [](const Scenario& scenario, const GameCatalog& catalog) {
        return encountersFor(scenario.gremlins.one.isHero, rulesIn(scenario, catalog));
    };
    return {.key = u"encounter"_s,
            .label = GremlinFields::tr("Event"),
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
        .label = tr("Rules"),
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
                        return text::toText(
                            catalog.info(each.value_or(document.scenario().game)).title);
                    });
            },
        .write =
            [](ScenarioEditor& editor, const QVariant& value) {
                editor.scenario().gremlins.variant =
                    value.toInt() == 0
                        ? std::nullopt
                        : std::optional(editor.catalog().gremlinVariants().at(value.toUInt() - 1));
            }};
    return {withHint(speciesField(
                         u"gremlin_species"_s, tr("Species"),
                         [](auto& scenario) -> auto& { return scenario.gremlins.species; },
                         u"gremlin"_s),
                     tr("Any species divides, if you give it the trait “divides in water”.")),
            variant};
}

Fields GremlinFields::colony()
{
    const auto hasGrowth = [](const Document& document) {
        return !document.scenario().gremlins.variant;
    };
    Fields fields =
        healthFields(u"colony"_s, [](auto& scenario) -> auto& { return scenario.gremlins.colony; });
    fields.insert(fields.begin(),
                  numberField(
                      u"founders"_s, tr("Gremlins"),
                      [](auto& scenario) -> auto& { return scenario.gremlins.colony.founders; },
                      foundersRange));
    fields.insert(
        fields.end(),
        {
            withHint(
                numberField(
                    u"pool_percent"_s, tr("In a pool, %"),
                    [](auto& scenario) -> auto& { return scenario.gremlins.colony.poolPercent; },
                    percentRange),
                tr("The share of its moves that each spends in a pool.")),
            withHint(numberField(
                         u"fountains"_s, tr("Fountains"),
                         [](auto& scenario) -> auto& { return scenario.gremlins.colony.fountains; },
                         fountainsRange),
                     tr("Each holds one gremlin that is not in a pool, and dries up after one "
                        "division in three.")),
            withHint(numberField(
                         u"healing"_s, tr("HP in 20 turns"),
                         [](auto& scenario) -> auto& { return scenario.gremlins.colony.healing; },
                         healingRange),
                     tr("Healing. The game's own rate is 1, and 20 with regeneration.")),
            onlyIf(withHint(numberField(
                                u"prey_percent"_s, tr("Kills prey, %"),
                                [](auto& scenario) -> auto& {
                                    return scenario.gremlins.colony.preyPercent;
                                },
                                percentRange),
                            tr("The chance a turn that each kills something, under conflict, and "
                               "grows by it.")),
                   hasGrowth),
            onlyIf(numberField(
                       u"prey_level"_s, tr("Prey level"),
                       [](auto& scenario) -> auto& { return scenario.gremlins.colony.preyLevel; },
                       levelRange, {0, 30}),
                   hasGrowth),
            numberField(u"turns"_s, tr("Turns"),
                        [](auto& scenario) -> auto& { return scenario.gremlins.colony.turns; },
                        turnsRange, {1, 200}),
            choiceField<Attitude>(
                u"colony_attitude"_s, tr("Attitude"),
                [](auto& scenario) -> auto& { return scenario.gremlins.colony.attitude; },
                text::labels<Attitude>(GremlinText::label)),
            flagField(u"colony_extinct"_s, tr("The species is extinct"),
                      [](auto& scenario) -> auto& { return scenario.gremlins.colony.extinct; }),
        });
    return fields;
}

Field GremlinFields::charges()
{
    return withHint(numberField(
                        u"charges"_s, tr("Charges"),
                        [](auto& scenario) -> auto& { return scenario.gremlins.charges; },
                        chargesRange),
                    tr("Of the wand that is broken."));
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
        return encounterIn(document) < Encounter::Zap;
    };
    const auto isMonster = [](const Document& document) {
        return !document.scenario().gremlins.one.isHero;
    };
    Fields fields =
        healthFields(u"one"_s, [](auto& scenario) -> auto& { return scenario.gremlins.one; });
    fields.insert(fields.begin(),
                  {flagField(u"is_hero"_s, tr("It is the hero, polymorphed"),
                             [](auto& scenario) -> auto& { return scenario.gremlins.one.isHero; }),
                   encounterField()});
    fields.insert(
        fields.end(),
        {
            onlyIf(
                onlyIf(choiceField<Attitude>(
                           u"one_attitude"_s, tr("Attitude"),
                           [](auto& scenario) -> auto& { return scenario.gremlins.one.attitude; },
                           text::labels<Attitude>(GremlinText::label)),
                       isWater),
                isMonster),
            onlyIf(numberField(
                       u"luck"_s, tr("Hero's Luck"),
                       [](auto& scenario) -> auto& { return scenario.gremlins.one.luck; },
                       luckRange),
                   isThrown),
            onlyIf(charges(), is({Encounter::BrokenWand})),
            onlyIf(onlyIf(flagField(u"asleep"_s, tr("Asleep or blind"),
                                    [](auto& scenario) -> auto& {
                                        return scenario.gremlins.one.asleepOrBlind;
                                    }),
                          is({Encounter::BrokenWand, Encounter::Camera})),
                   isMonster),
            onlyIf(flagField(u"one_extinct"_s, tr("The species is extinct"),
                             [](auto& scenario) -> auto& { return scenario.gremlins.one.extinct; }),
                   isWater),
        });
    return fields;
}

Fields GremlinFields::theft()
{
    return {
        choiceField<TheftTarget>(
            u"theft_target"_s, tr("It hits"),
            [](auto& scenario) -> auto& { return scenario.gremlins.theft.target; },
            text::labels<TheftTarget>(text::TheftText::label)),
        numberField(
            u"hour"_s, tr("Hour"),
            [](auto& scenario) -> auto& { return scenario.gremlins.theft.hour; }, hourRange),
        numberField(u"hits"_s, tr("Hits"),
                    [](auto& scenario) -> auto& { return scenario.gremlins.theft.hits; }, hitsRange,
                    {1, 200}),
        flagField(u"cancelled"_s, tr("The gremlin is cancelled"),
                  [](auto& scenario) -> auto& { return scenario.gremlins.theft.cancelled; }),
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
