#include "models/fights/fight_fields.h"

#include "document/fights/fight_values.h"
#include "models/growth/monster_fields.h"
#include "text/fights/fight_text.h"
#include "text/polymorph/polymorph_text.h"
#include "text/species/labels.h"

using namespace Qt::StringLiterals;

namespace grownups {

namespace {

/// The choices are the usual gear, none, and then each kit.
constexpr int choicesBeforeKits = 2;

FieldState gearState(const Gear& gear, std::span<const Kit> kits)
{
    FieldState state{.choices = {FightFields::tr("its usual gear"), FightFields::tr("no gear")},
                     .applies = !kits.empty()};
    for (const Kit& kit : kits) {
        state.choices << text::FightText::kit(kit);
    }
    const bool isOneKit = gear.kind == GearKind::Kit && gear.kit < std::ssize(kits);
    const int plain = gear.kind == GearKind::None ? 1 : 0;
    state.value = isOneKit ? choicesBeforeKits + gear.kit : plain;
    return state;
}

Gear gearAt(int choice)
{
    return choice < choicesBeforeKits ? Gear{static_cast<GearKind>(choice)}
                                      : Gear{GearKind::Kit, choice - choicesBeforeKits};
}

/// The foe's middle roll, and its best.
struct FoeFigures {
    static FoeFigures of(const Matchup& matchup, const Game& game)
    {
        Matchup anyRoll = matchup;
        anyRoll.setup.maxHp = anyRoll.setup.hp = std::nullopt;
        return {drawnFrom(foeStartsOf(matchup, game), 0.5),
                foeStartsOf(anyRoll, game).rbegin()->first.maxHp};
    }

    Vitals middle;
    int mostAtBirth = 1;
};

using ReadFoe = std::function<FieldState(const Matchup&, const Game&)>;
using ChangeFoe = std::function<void(FoeSetup&, const QVariant&, const FoeFigures&)>;

/// Changing anything about a foe that only stood in for a choice makes it the chosen one.
Field foeField(const Document& document, const QString& key, const QString& label, FieldKind kind,
               const ReadFoe& read, const ChangeFoe& change)
{
    return {.key = key,
            .label = label,
            .kind = kind,
            .read =
                [read](const Document& shown) {
                    const std::optional<Matchup> matchup = shown.fights().matchup();
                    return matchup ? read(*matchup, shown.results().game())
                                   : FieldState{.applies = false};
                },
            .write =
                [&document, change](ScenarioEditor& editor, const QVariant& value) {
                    if (const std::optional<Matchup> matchup = document.fights().matchup()) {
                        FightInputs& inputs = editor.scenario().fights;
                        inputs.foe = editor.refTo(matchup->foe);
                        inputs.foeSetup = matchup->setup;
                        change(inputs.foeSetup, value,
                               FoeFigures::of(*matchup, editor.shown().game()));
                    }
                }};
}

Fields foeFigureFields(const Document& document)
{
    Field level = foeField(
        document, u"foe_level"_s, FightFields::tr("Level"), FieldKind::Number,
        [](const Matchup& matchup, const Game& game) {
            Matchup newborn = matchup;
            newborn.setup.level.reset();
            const int born = FoeFigures::of(newborn, game).middle.level;
            const int now = matchup.setup.level.value_or(born);
            return FieldState{.value = now,
                              .range = levelRange,
                              .usualRange = {0, 30},
                              .original = now == born ? QString() : text::toText(born)};
        },
        [](FoeSetup& setup, const QVariant& value, const FoeFigures&) {
            setup.level = value.toInt();
        });
    level.revert = [](ScenarioEditor& editor) { editor.scenario().fights.foeSetup.level.reset(); };
    const Field anyHp = foeField(
        document, u"foe_any_hp"_s, FightFields::tr("Any HP that it can be born with"),
        FieldKind::Flag,
        [](const Matchup& matchup, const Game&) {
            return FieldState{.value = !matchup.setup.maxHp};
        },
        [](FoeSetup& setup, const QVariant& value, const FoeFigures& figures) {
            setup.maxHp = value.toBool() ? std::nullopt : std::optional(figures.middle.maxHp);
            setup.hp.reset();
        });
    return {
        withHint(level,
                 FightFields::tr("At first it is a newborn's, for this depth and hero's level.")),
        withHint(
            anyHp,
            FightFields::tr(
                "The odds are then an average over all its rolls. Move a slider to fix its HP.")),
        foeField(
            document, u"foe_max_hp"_s, FightFields::tr("Max HP"), FieldKind::Number,
            [](const Matchup& matchup, const Game& game) {
                const FoeFigures figures = FoeFigures::of(matchup, game);
                return FieldState{.value = figures.middle.maxHp,
                                  .range = hpRange,
                                  .usualRange = {1, std::max(20, figures.mostAtBirth)}};
            },
            [](FoeSetup& setup, const QVariant& value, const FoeFigures&) {
                setup.maxHp = value.toInt();
                setup.hp = setup.hp < setup.maxHp ? setup.hp : std::nullopt;
            }),
        foeField(
            document, u"foe_hp"_s, FightFields::tr("HP"), FieldKind::Number,
            [](const Matchup& matchup, const Game& game) {
                const Vitals middle = FoeFigures::of(matchup, game).middle;
                return FieldState{
                    .value = middle.hp, .range = {1, middle.maxHp}, .isPartOfWhole = true};
            },
            [](FoeSetup& setup, const QVariant& value, const FoeFigures& figures) {
                setup.maxHp = figures.middle.maxHp;
                setup.hp =
                    value.toInt() < setup.maxHp ? std::optional(value.toInt()) : std::nullopt;
            }),
    };
}

} // namespace

Fields FightFields::pet()
{
    Fields fields{MonsterFields::level(), MonsterFields::maxHp(), MonsterFields::hp()};
    for (Field& field : fields) {
        field = onlyIf(
            field, [](const Document& document) { return document.results().pet() == nullptr; });
    }
    fields.push_back({.key = u"pet_gear"_s,
                      .label = tr("Gear"),
                      .kind = FieldKind::Choice,
                      .read =
                          [](const Document& document) {
                              return gearState(document.scenario().fights.petGear,
                                               document.results().game().kitsOf(
                                                   document.results().monster().species));
                          },
                      .write =
                          [](ScenarioEditor& editor, const QVariant& value) {
                              editor.scenario().fights.petGear = gearAt(value.toInt());
                          }});
    return fields;
}

Fields FightFields::foe(const Document& document)
{
    Fields fields{{.key = u"foe"_s,
                   .label = tr("Species"),
                   .kind = FieldKind::Species,
                   .read =
                       [](const Document& shown) {
                           const std::optional<SpeciesRef>& chosen = shown.scenario().fights.foe;
                           const std::optional<NamedSpecies> found =
                               chosen ? shown.finder().find(*chosen) : std::nullopt;
                           return speciesState(shown,
                                               found ? std::optional(found->id) : std::nullopt,
                                               tr("the worst here"));
                       },
                   .write =
                       [](ScenarioEditor& editor, const QVariant& value) {
                           editor.setFoe(value.value<std::optional<SpeciesId>>());
                       }}};
    std::ranges::copy(foeFigureFields(document), std::back_inserter(fields));
    fields.insert(
        fields.end(),
        {
            foeField(
                document, u"foe_gear"_s, tr("Gear"), FieldKind::Choice,
                [](const Matchup& matchup, const Game& game) {
                    return gearState(matchup.setup.gear, game.kitsOf(matchup.foe));
                },
                [](FoeSetup& setup, const QVariant& value, const FoeFigures&) {
                    setup.gear = gearAt(value.toInt());
                }),
            withHint(foeField(
                         document, u"foe_in_hand"_s, tr("Its weapon is in hand"), FieldKind::Flag,
                         [](const Matchup& matchup, const Game& game) {
                             const bool mayBeArmed = std::ranges::any_of(
                                 kitChancesOf(matchup.foe, matchup.setup.gear, game),
                                 [](const KitChance& each) {
                                     return each.kit != nullptr && each.kit->hasWeapon();
                                 });
                             return FieldState{.value = matchup.setup.hasWeaponInHand,
                                               .applies = mayBeArmed};
                         },
                         [](FoeSetup& setup, const QVariant& value, const FoeFigures&) {
                             setup.hasWeaponInHand = value.toBool();
                         }),
                     tr("A monster draws its weapon when it first attacks anyone, and loses that "
                        "attack.")),
            withHint(
                foeField(
                    document, u"foe_peaceful"_s, tr("It is peaceful"), FieldKind::Flag,
                    [](const Matchup& matchup, const Game&) {
                        return FieldState{.value = matchup.setup.isPeaceful};
                    },
                    [](FoeSetup& setup, const QVariant& value, const FoeFigures&) {
                        setup.isPeaceful = value.toBool();
                    }),
                tr("A pet leaves a peaceful monster alone when it is below a quarter of its HP.")),
        });
    return fields;
}

Field FightFields::polymorphSource()
{
    return choiceField<PolymorphSource>(
        u"polymorph_source"_s, tr("Polymorph by"),
        [](auto& scenario) -> auto& { return scenario.polymorph.source; },
        text::labels<PolymorphSource>(text::PolymorphText::label));
}

Field FightFields::tries()
{
    return numberField(u"polymorph_tries"_s, tr("Tries or clones"),
                       [](auto& scenario) -> auto& { return scenario.polymorph.tries; },
                       polymorphTriesRange, {1, 100});
}

} // namespace grownups
