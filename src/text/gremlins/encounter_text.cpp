#include "text/gremlins/encounter_text.h"

#include "text/figures.h"
#include "text/fill.h"
#include "text/gremlins/gremlin_text.h"

namespace grownups::text {

QStringList EncounterText::waterRule(Encounter encounter, const EncounterInputs& inputs,
                                     const GremlinSetup& setup)
{
    const Fraction odds = oddsOfWetting(encounter, inputs.isHero, setup.rules());
    if (odds.isZero()) {
        return {inputs.isHero ? tr("In this game that does not divide a hero.")
                              : tr("Vapor divides only a hero in gremlin form.")};
    }
    QStringList parts{
        odds.isCertain() ? tr("This always divides it, if it can divide.")
                         : fill(tr("This divides it with chance %1."), odds),
        tr("The clone takes half of its full HP and half of those left, rounded down.")};
    if (isAtFountain(encounter)) {
        parts << fill(tr("The fountain then dries up with chance %1."), oddsOfDryingUp);
    }
    if (encounter == Encounter::Amnesia) {
        parts << tr("Amnesia untames it first.");
    }
    if (isThrown(encounter)) {
        parts << fill(tr("If the parent is friendly, its clone is less so with chance %1. The "
                         "hero's Luck makes that rarer."),
                      oddsOfSouring(inputs.luck));
    }
    if (inputs.isHero) {
        parts << tr("The hero's clone is tame, has the base level, and counts as a birth.");
    }
    return parts;
}

QStringList EncounterText::rule(const EncounterInputs& inputs, int charges,
                                const GremlinSetup& setup)
{
    const Encounter encounter = encounterOf(inputs, setup);
    if (encounter == Encounter::Chat) {
        return {tr("One that laughs has four ways to do so, equally likely.")};
    }
    if (encounter == Encounter::Corpse) {
        return {setup.rules().resistancesArePercentages
                    ? tr("Resistances are percentages here, and the corpse always gives 5 points.")
                    : fill(tr("Its corpse gives poison resistance, if it conveys that, with chance "
                              "base level %1 / 15."),
                           setup.species().baseLevel)};
    }
    const std::optional<LightSource> source = lightOf(encounter);
    if (!source) {
        return waterRule(encounter, inputs, setup);
    }

    const int hp = std::min(inputs.hp, inputs.maxHp);
    const LightDamage dealt =
        damageOf({.source = *source, .charges = charges, .distance = inputs.distance},
                 {hp, inputs.asleepOrBlind, inputs.isHero}, setup.species(), setup.rules());
    const auto [least, odds] = hpLeftBy(dealt, hp).front();
    QStringList parts{fill(tr("In %1: %2."), setup.game->title, GremlinText::damage(dealt))};
    if (!dealt.dust && !dealt.distance && (dealt.dice > 0 || dealt.glow)) {
        parts << tr("The number after a d is the sides of a die, and one before it is how many are "
                    "rolled.");
    }
    if (!dealt.isNone() && !inputs.isHero) {
        parts << fill(tr("Chance to kill: %1."),
                      least == 0 ? Figures::odds(odds.toDouble()) : QStringLiteral("0"));
    }
    if (!dealt.isNone() && !dealt.dust && !inputs.isHero) {
        parts << tr("Damage above half its HP makes it wail in agony.");
    }
    if (dealt.blinds && !setup.rules().flashesHurtTheBlind) {
        parts << tr(
            "A flash does nothing to a sleeping or blind monster, and it blinds a survivor.");
    }
    if (*source == LightSource::Sunsword && dealt.dice > 0) {
        parts << tr(
            "That is on top of the blow. Next to the wielder it flees with chance 4/5 a move.");
    }
    return parts;
}

Table EncounterText::table(std::span<const EncounterOutcome> outcomes,
                           const EncounterInputs& inputs, const GremlinSetup& setup)
{
    Table table{.columns = {{QStringLiteral("odds"), tr("Chance")},
                            {QStringLiteral("outcome"), tr("Outcome")}}};
    for (const EncounterOutcome& each : outcomes) {
        table.rows.push_back({Figures::odds(each.odds.toDouble()), outcome(each, inputs, setup)});
    }
    return table;
}

QString EncounterText::outcome(const EncounterOutcome& outcome, const EncounterInputs& inputs,
                               const GremlinSetup& setup)
{
    using Kind = EncounterOutcome::Kind;
    const Health& health = outcome.health;
    switch (outcome.kind) {
    case Kind::Unmoved: return tr("It does not divide this time.");
    case Kind::Immune: return tr("Nothing happens.");
    case Kind::CannotDivide: return GremlinText::obstacleToDivision(outcome.obstacle);
    case Kind::Silent: return tr("It does not laugh.");
    case Kind::Laughs:
        return std::array{tr("It giggles."), tr("It chuckles."), tr("It snickers."),
                          tr("It laughs.")}
            .at(static_cast<std::size_t>(outcome.laugh));
    case Kind::Conveys:
        return setup.rules().resistancesArePercentages ? tr("5 points of poison resistance.")
                                                       : tr("Poison resistance.");
    case Kind::ConveysNothing: return tr("No poison resistance.");
    case Kind::Lit: {
        const QString dies =
            inputs.isHero ? tr("The hero is forced out of this form.") : tr("It dies.");
        const std::array cries{QString(), tr("It cries out in pain."), tr("It wails in agony.")};
        return (cries.at(static_cast<std::size_t>(outcome.cry)) + u' '
                + (health.hp == 0 ? dies : fill(tr("%1 HP left."), health.hp)))
            .trimmed();
    }
    case Kind::Divides: break;
    }
    const QString halves =
        fill(tr("It divides. It keeps %1, and its clone (%3) has %2."), GremlinText::health(health),
             GremlinText::health(outcome.clone), GremlinText::label(outcome.cloneAttitude));
    return outcome.fountainDries ? halves + u' ' + tr("The fountain dries up.") : halves;
}

} // namespace grownups::text
