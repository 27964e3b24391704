#include "models/lessons/slide_fields.h"

#include "core/lessons/experiment.h"
#include "document/scenario/user_actions.h"
#include "models/body/body_fields.h"
#include "models/forecast/forecast_fields.h"
#include "models/gremlins/farm_fields.h"
#include "models/gremlins/gremlin_fields.h"
#include "models/growth/monster_fields.h"
#include "models/growth/victim_fields.h"
#include "models/pets/entry_fields.h"
#include "models/species/species_fields.h"

namespace grownups {

using namespace Qt::StringLiterals;

/// The victim's level, for a class that thinks of the die.
Field SlideFields::sides()
{
    const Field level = VictimFields::level();
    return {.key = u"sides"_s,
            .label = tr("Sides of the die"),
            .read =
                [level](const Document& document) {
                    return FieldState{.value = level.read(document).value.toInt() + 1,
                                      .range = {levelRange.min + 1, levelRange.max + 1},
                                      .usualRange = {1, 20},
                                      .applies = document.results().game().rules.growth.kind
                                                 == GrowthKind::Rolls};
                },
            .write = [level](ScenarioEditor& editor,
                             const QVariant& value) { level.write(editor, value.toInt() - 1); }};
}

std::optional<Field> SlideFields::unlimited(Control control)
{
    switch (control) {
    case Control::VictimLevel: return VictimFields::level();
    case Control::Sides: return sides();
    case Control::Depth: return VictimFields::depth();
    case Control::HeroLevel: return VictimFields::heroLevel();
    case Control::Level: return MonsterFields::level();
    case Control::MaxHp: return MonsterFields::maxHp();
    case Control::KillsSeen: return EntryFields::killsSeen();
    case Control::StartHp: return EntryFields::startHp();
    case Control::BaseLevel: return SpeciesFields::of(SpeciesField::BaseLevel);
    case Control::Size: return SpeciesFields::of(SpeciesField::Size);
    case Control::Weight: return SpeciesFields::of(SpeciesField::Weight);
    case Control::Load: return BodyFields::load();
    case Control::Kills: return ForecastFields::kills();
    case Control::GremlinHp: return GremlinFields::colonyHp();
    case Control::Pool: return GremlinFields::pool();
    case Control::Healing: return GremlinFields::healing();
    case Control::Prey: return GremlinFields::prey();
    case Control::Conflict: return FarmFields::conflictTurns();
    case Control::Harvest: return FarmFields::harvestKills();
    case Control::Encounter: return GremlinFields::event();
    case Control::Hour: return GremlinFields::hour();
    case Control::Hits: return GremlinFields::hits();
    case Control::Turn:
    case Control::Dice:
    case Control::Tries:
    case Control::Runs: break;
    }
    return std::nullopt;
}

QString SlideFields::label(Control control)
{
    switch (control) {
    case Control::Turn: return tr("Turn");
    case Control::Dice: return tr("Roll the die");
    case Control::Tries: return tr("Try the roll, and tally it");
    case Control::Runs: return tr("Simulate runs");
    default: return unlimited(control).value().label;
    }
}

std::optional<Field> SlideFields::of(Control control, const Slide& slide)
{
    std::optional<Field> field = unlimited(control);
    if (!field) {
        return field;
    }
    field->read = [read = field->read,
                   limits = limitsOf(control, slide)](const Document& document) {
        FieldState state = read(document);
        // A slide has its own way back, and its class no use for the game's own value.
        state.original.clear();
        if (limits) {
            state.range = {state.range.clamp(limits->min), state.range.clamp(limits->max)};
            state.usualRange = state.range;
            state.isPartOfWhole = state.range.contains(state.value.toInt());
        }
        return state;
    };
    return field;
}

std::optional<SlideFields::Number> SlideFields::numberOf(Control control, const Document& document)
{
    if (control == Control::Turn) {
        const Range turns{0, document.scenario().gremlins.colony.turns};
        return Number{turns.clamp(document.view().colonyTurn), turns, turns};
    }
    const std::optional<Field> field = unlimited(control);
    if (!field || field->kind != FieldKind::Number) {
        return std::nullopt;
    }
    const FieldState state = field->read(document);
    return Number{state.value.toInt(), state.range,
                  state.usualRange == Range{} ? state.range : state.usualRange};
}

void SlideFields::setNumber(Control control, int value, Document& document)
{
    if (control == Control::Turn) {
        UserActions(document).goToTurn(value);
    } else {
        document.edit(
            {}, [&](ScenarioEditor& editor) { unlimited(control).value().write(editor, value); });
    }
}

} // namespace grownups
