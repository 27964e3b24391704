#include "core/gremlins/encounter.h"

namespace grownups {

namespace {

using Kind = EncounterOutcome::Kind;
using Outcomes = std::vector<EncounterOutcome>;

bool exists(Encounter encounter, bool isHero, const GremlinSetup& setup)
{
    const GremlinRules& rules = setup.rules();
    switch (encounter) {
    case Encounter::Puddle: return rules.hasPuddles && (!isHero || rules.heroDividesInPuddles);
    case Encounter::Swamp: return rules.hasSwamps;
    case Encounter::Starlight: return rules.hasStarlight && !isHero;
    case Encounter::Lava: return setup.species().is(Trait::DividesInLava) && !isHero;
    case Encounter::Lethe: return rules.hasLethe && !isHero;
    case Encounter::Amnesia: return rules.hasAmnesia && !isHero;
    case Encounter::AmnesiaVapor: return rules.hasAmnesia;

    case Encounter::Fountain:
    case Encounter::ThrownWater:
    case Encounter::Sunsword:
    case Encounter::Chat:
    case Encounter::Corpse: return !isHero;
    case Encounter::EntersPool:
    case Encounter::CommandAtFountain:
    case Encounter::CommandInPool:
    case Encounter::Sits: return isHero;
    default: return true;
    }
}

/// Splits each division into one where `change` is made, with these odds, and one where it is not.
template <class Change>
void fork(Outcomes& outcomes, Fraction odds, Change change)
{
    Outcomes forked;
    for (const EncounterOutcome& outcome : outcomes) {
        forked.push_back(outcome);
        if (outcome.kind == Kind::Divides) {
            forked.back().odds = outcome.odds * odds.complement();
            change(forked.emplace_back(outcome));
            forked.back().odds = outcome.odds * odds;
        }
    }
    outcomes = std::move(forked);
}

Outcomes inWater(EncounterOutcome same, Encounter encounter, const EncounterInputs& inputs,
                 const GremlinSetup& setup)
{
    const Fraction odds = oddsOfWetting(encounter, inputs.isHero, setup.rules());
    if (encounter == Encounter::Amnesia && same.attitude == Attitude::Tame) {
        same.attitude = Attitude::Peaceful;
    }
    const std::optional<DivisionObstacle> obstacle =
        obstacleToDivision(setup.species(), same.health, inputs.extinct,
                           encounter == Encounter::Lava ? Liquid::Lava : Liquid::Water);
    if (odds.isZero() || obstacle) {
        same.kind = odds.isZero() ? Kind::Immune : Kind::CannotDivide;
        same.obstacle = obstacle.value_or(DivisionObstacle{});
        return {same};
    }
    const auto [parent, clone] = halve(same.health);
    Outcomes outcomes{{Kind::Divides, odds, parent, same.attitude, clone,
                       inputs.isHero ? Attitude::Tame : same.attitude}};
    if (!odds.isCertain()) {
        same.odds = odds.complement();
        outcomes.push_back(same);
    }
    if (isAtFountain(encounter)) {
        fork(outcomes, oddsOfDryingUp,
             [](EncounterOutcome& outcome) { outcome.fountainDries = true; });
    }
    if (isThrown(encounter) && same.attitude != Attitude::Hostile) {
        fork(outcomes, oddsOfSouring(inputs.luck), [](EncounterOutcome& outcome) {
            outcome.cloneAttitude =
                outcome.attitude == Attitude::Tame ? Attitude::Peaceful : Attitude::Hostile;
        });
    }
    return outcomes;
}

Outcomes inLight(EncounterOutcome same, const Light& light, const EncounterInputs& inputs,
                 const GremlinSetup& setup)
{
    const int hp = same.health.hp;
    const LightDamage damage =
        damageOf(light, {hp, inputs.asleepOrBlind, inputs.isHero}, setup.species(), setup.rules());
    same.kind = damage.isNone() ? Kind::Immune : Kind::Lit;
    Outcomes outcomes;
    for (const LightOutcome& lit : outcomesOf(damage, hp)) {
        same.odds = lit.odds;
        same.health.hp = lit.hp;
        same.cry = inputs.isHero ? Cry::None : lit.cry;
        outcomes.push_back(same);
    }
    return outcomes;
}

Outcomes chatting(EncounterOutcome same, const Species& species)
{
    same.kind = Kind::Silent;
    if (!species.is(Trait::Laughs)) {
        return {same};
    }
    Outcomes outcomes;
    for (const Laugh laugh : {Laugh::Giggle, Laugh::Chuckle, Laugh::Snicker, Laugh::Laugh}) {
        outcomes.push_back({.kind = Kind::Laughs,
                            .odds = {1, 4},
                            .health = same.health,
                            .attitude = same.attitude,
                            .laugh = laugh});
    }
    return outcomes;
}

Outcomes eating(EncounterOutcome same, const GremlinSetup& setup)
{
    constexpr int sureBase = 15;
    const Species& species = setup.species();
    const bool conveys = species.conveys.has(Resistance::Poison) && !species.is(Trait::NoCorpse);
    const bool byPoints = setup.rules().resistancesArePercentages;
    const Fraction odds =
        conveys ? Fraction(byPoints ? sureBase : std::min(species.baseLevel, sureBase), sureBase)
                : Fraction();
    Outcomes outcomes;
    if (!odds.isZero()) {
        outcomes.push_back({.kind = Kind::Conveys,
                            .odds = odds,
                            .health = same.health,
                            .attitude = same.attitude});
    }
    same.kind = Kind::ConveysNothing;
    same.odds = odds.complement();
    if (!odds.isCertain()) {
        outcomes.push_back(same);
    }
    return outcomes;
}

} // namespace

std::vector<Encounter> encountersFor(bool isHero, const GremlinSetup& setup)
{
    std::vector<Encounter> found;
    for (const Encounter encounter : allOf<Encounter>()) {
        if (exists(encounter, isHero, setup)) {
            found.push_back(encounter);
        }
    }
    return found;
}

Encounter encounterOf(const EncounterInputs& inputs, const GremlinSetup& setup)
{
    return exists(inputs.encounter, inputs.isHero, setup) ? inputs.encounter : Encounter::Pool;
}

std::optional<LightSource> lightOf(Encounter encounter)
{
    return fromWord<LightSource>(wordOf(encounter));
}

bool isAtFountain(Encounter encounter)
{
    return encounter == Encounter::Fountain || encounter == Encounter::CommandAtFountain;
}

bool isWater(Encounter encounter)
{
    using enum Encounter;
    return !EnumSet<Encounter>{Zap, BrokenWand, Camera, Sunsword, Chat, Corpse}.has(encounter);
}

bool isThrown(Encounter encounter)
{
    return encounter == Encounter::ThrownWater || encounter == Encounter::Amnesia
           || encounter == Encounter::Starlight;
}

Fraction oddsOfSouring(int luck)
{
    return {1, std::max(2, 2 + luck)};
}

Fraction oddsOfWetting(Encounter encounter, bool isHero, const GremlinRules& rules)
{
    const auto onlyIf = [](bool condition) { return Fraction(condition ? 1 : 0, 1); };
    switch (encounter) {
    case Encounter::Pool: return isHero ? Fraction(2, 15) : oddsInWater;
    case Encounter::Puddle: return isHero ? onlyIf(true) : oddsInWater;
    case Encounter::ThrownWater:
    case Encounter::Amnesia:
    case Encounter::Starlight:
    case Encounter::CommandAtFountain: return onlyIf(true);
    case Encounter::Vapor:
    case Encounter::AmnesiaVapor: return onlyIf(isHero);
    case Encounter::CommandInPool:
    case Encounter::Sits: return onlyIf(rules.heroDividesInPoolAtWill);
    default: return oddsInWater;
    }
}

std::vector<EncounterOutcome> outcomesOf(const EncounterInputs& inputs, int charges,
                                         const GremlinSetup& setup)
{
    const Encounter encounter = encounterOf(inputs, setup);
    const EncounterOutcome same{.health = {std::min(inputs.hp, inputs.maxHp), inputs.maxHp},
                                .attitude = inputs.attitude};
    if (const auto source = lightOf(encounter)) {
        return inLight(same, {.source = *source, .charges = charges, .distance = inputs.distance},
                       inputs, setup);
    }
    if (encounter == Encounter::Chat) {
        return chatting(same, setup.species());
    }
    return encounter == Encounter::Corpse ? eating(same, setup)
                                          : inWater(same, encounter, inputs, setup);
}

} // namespace grownups
