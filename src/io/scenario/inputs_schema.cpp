#include "core/fights/conflict.h"
#include "io/limits.h"
#include "io/scenario/edits_schema.h"
#include "io/scenario/scenario_schema.h"

#include <cmath>

namespace grownups::io {

void describe(Archive& archive, WeightedVictim& listed)
{
    describe(archive, listed.victim);
    archive.field("weight", listed.weight, victimWeightRange);
}

void describe(Archive& archive, PlanStep& step)
{
    archive.field("event", step.kind.event);
    archive.field("until", step.kind.until);
    archive.require(std::ranges::count(allStepKinds(), step.kind) > 0, "until");
    archive.field("count", step.count, step.countRange());
    archive.field("victims", step.victims);
    archive.field("victim_level", step.victimLevel, levelRange);
    archive.field("depth", step.depth, depthRange);
}

void describe(Archive& archive, Goal& goal)
{
    // The next level of a monster at the highest is one beyond it.
    archive.field("level", goal.level, levelRange.including(levelRange.max + 1));
    archive.field("form", goal.form);
    archive.field("is_cap", goal.isCap);
}

void describe(Archive& archive, PlanSurroundings& surroundings)
{
    archive.field("victims", surroundings.victims);
    archive.field("place", surroundings.place);
}

constexpr double roundingOfChances = 1e-6;

struct WeightedState {
    Monster state;
    double chance = 0;
};

void describe(Archive& archive, WeightedState& weighted)
{
    archive.require(archive.has("state"), "state");
    archive.field("state", weighted.state);
    archive.field("chance", weighted.chance, 0.0, 1.0 + roundingOfChances);
}

namespace {

/// A followed pet has all its possible states, beside the likeliest.
void describeStart(Archive& archive, PossibleStates& start)
{
    constexpr std::size_t mostStates = 1'000'000;
    Monster likeliest = start.likeliest();
    archive.field("start", likeliest);
    std::vector<WeightedState> states;
    if (!archive.reads() && start.odds().size() > 1) {
        for (const auto& [state, chance] : start.odds()) {
            states.push_back({state, chance});
        }
    }
    if (archive.reads() || !states.empty()) {
        archive.field("states", states, mostStates);
    }
    if (!archive.reads()) {
        return;
    }
    MonsterOdds odds;
    for (const auto& [state, chance] : states) {
        archive.require(chance > 0 && state.tame == likeliest.tame, "states");
        odds[state] += chance;
    }
    archive.require(odds.empty() || std::abs(totalOf(odds) - 1) < roundingOfChances, "states");
    start = odds.size() < 2 ? PossibleStates(likeliest) : PossibleStates(std::move(odds));
}

} // namespace

void describe(Archive& archive, PinnedPlan& pinned)
{
    archive.require(archive.has("start"), "start");
    archive.field("name", pinned.name, longestName);
    archive.field("game", pinned.game);
    // Without edits of its own it has the scenario's, as every plan of format 1 did.
    const GameEdits& shared = archive.scenarioEdits().of(pinned.game);
    if (archive.reads() ? archive.has("edits") : pinned.edits != shared) {
        archive.group("edits", [&] { describeEdits(archive, pinned.game, pinned.edits, shared); });
    } else {
        pinned.edits = shared;
    }
    archive.enter(pinned.game);
    describeStart(archive, pinned.start);
    archive.field("plan", pinned.plan, mostPlanSteps);
    if (usesTarget(pinned.plan)) {
        archive.field("target", pinned.target);
    }
    archive.field("surroundings", pinned.surroundings);
    archive.setInvented(pinned.game, shared.invented);
}

void describe(Archive& archive, Victims& victims)
{
    archive.field("source", victims.source);
    archive.field("one", victims.one);
    archive.field("list", victims.list, mostListedVictims);
    archive.field("pet_only", victims.petOnly);
}

void describe(Archive& archive, ForecastInputs& inputs)
{
    archive.field("target", inputs.target.kind);
    archive.field("target_level", inputs.target.level, levelRange);
    archive.field("target_form", inputs.target.form);
    archive.field("kills", inputs.kills, killsRange);
    archive.field("runs", inputs.runs, runsRange);
    archive.field("plan", inputs.plan, mostPlanSteps);
    archive.field("pinned", inputs.pinned, mostPinnedPlans);
}

void describe(Archive& archive, Gear& gear)
{
    archive.field("kind", gear.kind);
    archive.field("kit", gear.kit, kitRange);
}

void describe(Archive& archive, FightInputs& inputs)
{
    archive.field("foe", inputs.foe);
    archive.field("foe_level", inputs.foeSetup.level, levelRange);
    archive.field("foe_max_hp", inputs.foeSetup.maxHp, hpRange);
    archive.field("foe_hp", inputs.foeSetup.hp, hpRange);
    archive.field("foe_gear", inputs.foeSetup.gear);
    archive.field("in_hand", inputs.foeSetup.hasWeaponInHand);
    archive.field("peaceful", inputs.foeSetup.isPeaceful);
    archive.field("pet_gear", inputs.petGear);
    archive.field("watched", inputs.watched, duelNumberRange);
}

void describe(Archive& archive, PolymorphInputs& inputs)
{
    archive.field("source", inputs.source);
    archive.field("kept", inputs.kept, mostSpecies);
    archive.field("tries", inputs.tries, polymorphTriesRange);
}

void describe(Archive& archive, BodyInputs& inputs)
{
    archive.field("load", inputs.load, loadRange);
    archive.field("engulfer", inputs.engulfer);
    archive.field("strength", inputs.strength, attributeRange);
    archive.field("constitution", inputs.constitution, attributeRange);
    archive.field("sokoban", inputs.sokoban);
}

void describe(Archive& archive, CrowdLight& light)
{
    archive.field("turn", light.turn, turnsRange.including(0));
    archive.field("source", light.source);
    archive.field("charges", light.charges, chargesRange);
    archive.field("strikes_each", light.strikesEach);
}

void describe(Archive& archive, ColonyInputs& inputs)
{
    archive.field("founders", inputs.founders, foundersRange);
    archive.field("hp", inputs.hp, hpRange);
    archive.field("max_hp", inputs.maxHp, hpRange);
    archive.field("pool_percent", inputs.poolPercent, percentRange);
    archive.field("fountains", inputs.fountains, fountainsRange);
    archive.field("healing", inputs.healing, healingRange);
    archive.field("prey_percent", inputs.preyPercent, percentRange);
    archive.field("prey_level", inputs.preyLevel, levelRange);
    archive.field("extinct", inputs.extinct);
    archive.field("attitude", inputs.attitude);
    archive.field("turns", inputs.turns, turnsRange);
    archive.field("lights", inputs.lights, mostFlashes);
    archive.field("number", inputs.number, colonyNumberRange);
}

void describe(Archive& archive, EncounterInputs& inputs)
{
    archive.field("event", inputs.encounter);
    archive.field("hero", inputs.isHero);
    archive.field("hp", inputs.hp, hpRange);
    archive.field("max_hp", inputs.maxHp, hpRange);
    archive.field("attitude", inputs.attitude);
    archive.field("luck", inputs.luck, luckRange);
    archive.field("asleep_or_blind", inputs.asleepOrBlind);
    archive.field("distance", inputs.distance, distanceRange);
    archive.field("extinct", inputs.extinct);
    archive.field("tries", inputs.tries, triesRange);
}

void describe(Archive& archive, TheftInputs& inputs)
{
    archive.field("has", inputs.has);
    archive.field("hour", inputs.hour, hourRange);
    archive.field("hits", inputs.hits, hitsRange);
    archive.field("cancelled", inputs.cancelled);
    archive.field("target", inputs.target);
}

void describe(Archive& archive, FarmInputs& inputs)
{
    archive.field("round_turns", inputs.roundTurns, roundRange);
    archive.field("conflict_turns", inputs.conflictTurns, conflictRange);
    archive.field("crowd_percent", inputs.crowdPercent, percentRange);
    archive.field("charisma", inputs.charisma, charismaRange);
    archive.field("harvest", inputs.harvest, headcountRange);
    archive.field("stock", inputs.stock, headcountRange);
    archive.field("healing", inputs.healing, healingRange);
}

void describe(Archive& archive, GremlinInputs& inputs)
{
    archive.field("game", inputs.ownGame);
    archive.field("species", inputs.species);
    archive.field("charges", inputs.charges, chargesRange);
    archive.field("colony", inputs.colony);
    archive.field("one", inputs.one);
    archive.field("theft", inputs.theft);
    archive.field("farm", inputs.farm);
    archive.field("pet", inputs.pet);
    archive.field("pet_level", inputs.petLevel, levelRange);
}

void describe(Archive& archive, Bound& bound)
{
    archive.field("of", bound.measure);
    archive.field("min", bound.range.min, boundRange);
    archive.field("max", bound.range.max, boundRange);
}

void describe(Archive& archive, TableInputs& inputs)
{
    archive.field("symbols", inputs.filter.symbols, longestName);
    archive.field("sizes", inputs.filter.sizes);
    archive.field("with", inputs.filter.with);
    archive.field("without", inputs.filter.without);
    archive.field("yes", inputs.filter.yes);
    archive.field("no", inputs.filter.no);
    archive.field("ranges", inputs.filter.bounds, mostBounds);
    archive.field("victim_level", inputs.ownVictimLevel, levelRange);
    archive.field("only_likely_pets", inputs.onlyLikelyPets);
    archive.field("first_game", inputs.first);
    archive.field("second_game", inputs.second);
}

} // namespace grownups::io
