#include "text/gremlin_text.h"

#include "core/body/experience.h"
#include "text/figures.h"
#include "text/fill.h"
#include "text/labels.h"
#include "text/species_text.h"

namespace grownups::text {

QString GremlinText::label(Attitude attitude)
{
    return std::array{tr("hostile"), tr("peaceful"), tr("tame")}.at(indexOf(attitude));
}

QString GremlinText::label(Intrinsic intrinsic)
{
    return std::array{tr("fire resistance"),
                      tr("teleportitis"),
                      tr("poison resistance"),
                      tr("telepathy"),
                      tr("cold resistance"),
                      tr("invisibility"),
                      tr("see invisible"),
                      tr("speed"),
                      tr("stealth"),
                      tr("protection"),
                      tr("aggravate monster"),
                      tr("sleep resistance"),
                      tr("disintegration resistance"),
                      tr("shock resistance")}
        .at(indexOf(intrinsic));
}

QString GremlinText::label(LightSource source)
{
    return std::array{tr("Wand, scroll or spell of light"), tr("Broken wand of light"),
                      tr("Camera flash"), tr("A hit with Sunsword")}
        .at(indexOf(source));
}

QString GremlinText::label(Encounter encounter, bool isHero)
{
    switch (encounter) {
    case Encounter::Pool: return isHero ? tr("A move within a pool") : tr("A move in a pool");
    case Encounter::Fountain: return tr("A move on a fountain");
    case Encounter::RustTrap: return tr("A rust trap");
    case Encounter::ThrownWater: return tr("Hit by thrown water");
    case Encounter::Vapor: return tr("Vapor of water");
    case Encounter::Puddle: return tr("A move in a puddle or sewage");
    case Encounter::Lethe: return tr("A move in Lethe water");
    case Encounter::Amnesia: return tr("Hit by thrown amnesia");
    case Encounter::AmnesiaVapor: return tr("Vapor of amnesia");
    case Encounter::EntersPool: return tr("Entering a pool");
    case Encounter::CommandAtFountain: return tr("#monster on a fountain");
    case Encounter::CommandInPool: return tr("#monster in a pool");
    case Encounter::Sits: return tr("Sitting in a pool or on a fountain");
    case Encounter::Chat: return tr("Chatting with it");
    case Encounter::Corpse: return tr("Eating its corpse");
    default: return label(lightOf(encounter).value());
    }
}

QString GremlinText::caveat(const Lab& lab)
{
    if (!lab.variant) {
        return {};
    }
    return fill(lab.rules().unchecked
                    ? tr("%1: only its bright artifacts, as the wiki gives them, on NetHack "
                         "3.4.3's gremlin. Its source was not checked.")
                    : tr("%1: only its gremlin rules, on NetHack 3.4.3's gremlin. Its growth is "
                         "not modelled, so there is no prey."),
                lab.title());
}

QStringList GremlinText::card(const Lab& lab)
{
    const Species& species = lab.species();
    const World& world = *lab.world;
    const int level = typicalMonster(species, world.rules()).level;
    QStringList lines{
        fill(tr("Base level %1, speed %2, AC %3, magic resistance %4, size %5. Worth %6 "
                "experience."),
             species.baseLevel, species.speed, species.armorClass, species.magicResistance,
             text::label(species.size), experienceFor(species, level, world.rules().body)),
        fill(tr("Attacks: %1. Resists: %2."), SpeciesText::value(species.attacks, world),
             SpeciesText::value(species.resists, world)),
        corpse(lab),
    };
    if (species.is(Trait::Laughs)) {
        lines << tr("It giggles, chuckles, snickers or laughs. A theft sounds like the chuckle, or "
                    "like laughter to a blind hero.");
    }
    if (!species.is(Trait::DividesInWater)) {
        return lines << whyBarren(Barren::NotAGremlin);
    }
    lines << specialFacts(lab);
    lines << tr("A clone has its parent's name, level, cancellation, shape-changing and attitude, "
                "and no possessions. It does not count toward extinction.")
          << tr("A random gremlin can be peaceful only toward a chaotic hero without the Amulet. "
                "Killing a peaceful one costs alignment, and 1 Luck half the time.")
          << tr("One layout of Medusa's Island has a gremlin.")
          << tr("From NetHackWiki: they follow the hero between floors, so they can be led to "
                "water. Clones make sacrifices, and tame ones can be polymorphed into better pets. "
                "They joined the game in 2.3e, after RAF folklore and the 1984 film.");
    return lines;
}

QString GremlinText::corpse(const Lab& lab)
{
    if (lab.species().is(Trait::NoCorpse)) {
        return tr("It leaves no corpse.");
    }
    QString eaten = lab.species().is(Trait::Poisonous) ? tr("Its corpse is poisonous.")
                                                       : tr("Its corpse is not poisonous.");
    const EncounterOutcome best = outcomesOf({Encounter::Corpse}, 1, lab).front();
    if (best.kind != EncounterOutcome::Kind::Conveys) {
        return eaten;
    }
    return eaten + u' '
           + (best.odds.isCertain()
                  ? tr("It always gives poison resistance.")
                  : fill(tr("It gives poison resistance with chance %1."), best.odds));
}

QStringList GremlinText::specialFacts(const Lab& lab)
{
    const GremlinRules& rules = lab.rules();
    QStringList facts;
    const auto add = [&](bool holds, const QString& fact) {
        if (holds) {
            facts << fact;
        }
    };
    add(rules.lightHurts, tr("Light hurts it."));
    add(!rules.lightHurts, tr("Only a flash hurts it, not plain light."));
    add(rules.brightArtifactsKill, tr("A bright artifact, lit or not, turns it to dust."));
    add(rules.heroDividesInPoolAtWill, tr("A hero in its form divides at will in a pool."));
    add(rules.spoils != GremlinRules::Spoils::None,
        rules.spoils == GremlinRules::Spoils::Everything
            ? tr("It gains what it steals.")
            : tr("It gains a stolen fire, cold or poison resistance."));
    add(!rules.theftNeedsNight, tr("It steals at any hour."));
    add(rules.hasLethe,
        tr("Lethe water divides it. The galltrit is in the code, but not in the game."));
    add(rules.hasPuddles, tr("Puddles and sewage divide it. There is a galltrit, and a lava "
                             "gremlin, whose division in lava is not modelled."));
    add(rules.hasAmnesia, tr("Amnesia untames and divides it."));
    add(rules.hasClownAndGifts, tr("A chaotic hero of level 3 or below can get tame ones for a "
                                   "sacrifice. Clown, in the Lawful Quest, is a hostile one."));
    return {fill(tr("In %1: %2"), lab.title(), facts.join(u' '))};
}

QString GremlinText::damage(const LightDamage& damage)
{
    if (damage.dust) {
        return tr("turns it to dust");
    }
    if (damage.isNone()) {
        return tr("no damage");
    }
    if (damage.dice == 0) {
        return tr("d5 damage");
    }
    QString dice = fill(tr("%1d%2"), damage.dice, damage.sides)
                   + (damage.offset < 0 ? QStringLiteral(" − 1") : QString());
    if (damage.most < hpRange.max) {
        return fill(tr("%1 damage, at most %2"), dice, damage.most);
    }
    return fill(damage.glow ? tr("%1 damage, then d5") : tr("%1 damage"), dice);
}

QString GremlinText::waterRule(Encounter encounter, const EncounterInputs& inputs, const Lab& lab)
{
    const Fraction odds = oddsOfWetting(encounter, inputs.isHero, lab.rules());
    if (odds.isZero()) {
        return inputs.isHero ? tr("This divides a hero only in NetHack 5.0.0.")
                             : tr("Vapor divides only a hero in gremlin form.");
    }
    QStringList parts{odds.isCertain() ? tr("This always divides it, if it can divide.")
                                       : fill(tr("This divides it with chance %1."), odds),
                      tr("The clone takes half its HP and half its maximum, rounded down.")};
    if (encounter == Encounter::Fountain || encounter == Encounter::CommandAtFountain) {
        parts << fill(tr("The fountain then dries up with chance %1."), oddsOfDryingUp);
    }
    if (encounter == Encounter::Amnesia) {
        parts << tr("Amnesia untames it first.");
    }
    if (encounter == Encounter::ThrownWater || encounter == Encounter::Amnesia) {
        parts << fill(tr("As the hero caused it, a friendly parent's clone is less so with chance "
                         "1 / max(2, 2 + Luck) = %1."),
                      Fraction(1, std::max(2, 2 + inputs.luck)));
    }
    if (inputs.isHero) {
        parts << tr("The hero's clone is tame, has the base level, and counts as a birth.");
    }
    return parts.join(u' ');
}

QString GremlinText::rule(const EncounterInputs& inputs, int charges, const Lab& lab)
{
    const Encounter encounter = encounterOf(inputs, lab.rules());
    if (encounter == Encounter::Chat) {
        return tr("One that laughs has four ways to do so, equally likely.");
    }
    if (encounter == Encounter::Corpse) {
        return lab.rules().theft == GremlinRules::Theft::FourteenPlaces
                   ? tr("Resistances are percentages here, and the corpse always gives 5 points.")
                   : fill(tr("Its corpse gives poison resistance, if it conveys that, with chance "
                             "base level %1 / 15."),
                          lab.species().baseLevel);
    }
    const std::optional<LightSource> source = lightOf(encounter);
    if (!source) {
        return waterRule(encounter, inputs, lab);
    }

    const int hp = std::min(inputs.hp, inputs.maxHp);
    const LightDamage dealt = damageOf(
        {*source, charges}, {hp, inputs.asleepOrBlind, inputs.isHero}, lab.species(), lab.rules());
    const auto [least, odds] = hpLeftBy(dealt, hp).front();
    QStringList parts{fill(tr("In %1: %2."), lab.title(), damage(dealt))};
    if (!dealt.isNone() && !inputs.isHero) {
        parts << fill(tr("Chance to kill: %1."),
                      least == 0 ? Figures::odds(odds.toDouble()) : QStringLiteral("0"));
    }
    if (!dealt.isNone() && !dealt.dust && !inputs.isHero) {
        parts << tr("Damage above half its HP makes it wail in agony.");
    }
    if (dealt.blinds) {
        parts << tr(
            "A flash does nothing to a sleeping or blind monster, and it blinds a survivor.");
    }
    if (*source == LightSource::Sunsword && dealt.dice > 0) {
        parts << tr(
            "That is on top of the blow. Next to the wielder it flees with chance 4/5 a move.");
    }
    return parts.join(u' ');
}

QString GremlinText::outcome(const EncounterOutcome& outcome, const EncounterInputs& inputs,
                             const Lab& lab)
{
    using Kind = EncounterOutcome::Kind;
    const Health& health = outcome.health;
    switch (outcome.kind) {
    case Kind::Unmoved: return tr("It does not divide this time.");
    case Kind::Immune: return tr("Nothing happens.");
    case Kind::Barren: return whyBarren(outcome.barren);
    case Kind::Silent: return tr("It does not laugh.");
    case Kind::Laughs:
        return std::array{tr("It giggles."), tr("It chuckles."), tr("It snickers."),
                          tr("It laughs.")}
            .at(static_cast<std::size_t>(outcome.laugh));
    case Kind::Conveys:
        return lab.rules().theft == GremlinRules::Theft::FourteenPlaces
                   ? tr("5 points of poison resistance.")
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
        fill(tr("It divides into %1/%2 HP and a clone of %3/%4 (%5)."), health.hp, health.maxHp,
             outcome.clone.hp, outcome.clone.maxHp, label(outcome.cloneAttitude));
    return outcome.fountainDries ? halves + u' ' + tr("The fountain dries up.") : halves;
}

QString GremlinText::whyBarren(Barren barren)
{
    return std::array{tr("It lacks the trait “divides in water”, so it never divides."),
                      tr("With 1 HP it cannot divide."),
                      tr("Its species is extinct, so it cannot divide.")}
        .at(static_cast<std::size_t>(barren));
}

QString GremlinText::whyStopped(const Colony& colony)
{
    const ColonyInputs& inputs = colony.inputs();
    if (colony.population() == 0) {
        return tr("None is left.");
    }
    if (colony.population() >= floorCapacity) {
        return fill(
            tr("The floor is full: its 79 × 21 squares hold %1 monsters, so division stops."),
            Figures::count(floorCapacity));
    }
    if (colony.everBorn() >= Colony::mostEverBorn) {
        return fill(tr("Grownups follows at most %1 gremlins, so division stops."),
                    Figures::count(Colony::mostEverBorn));
    }
    if (const auto barren = grownups::whyBarren(colony.lab().species(), {2, 2}, inputs.extinct)) {
        return whyBarren(*barren);
    }
    if (inputs.poolPercent == 0 && colony.fountains() == 0) {
        return tr("There is no water.");
    }
    const bool spent = std::ranges::all_of(
        colony.living(), [&](std::size_t place) { return colony.tree()[place].monster.hp == 1; });
    return spent ? tr("All are down to 1 HP, and cannot divide.") : QString();
}

QString GremlinText::news(const Colony& colony)
{
    const Colony::News& news = colony.news();
    QStringList events;
    const auto add = [&](int count, const QString& words) {
        if (count > 0) {
            events << words;
        }
    };
    add(news.divisions, tr("%Ln divided", nullptr, news.divisions));
    add(news.kills, tr("%Ln killed prey", nullptr, news.kills));
    add(news.levels, tr("%Ln gained a level", nullptr, news.levels));
    for (const CrowdLight& light : colony.inputs().lights) {
        add(light.turn == colony.turn() ? 1 : 0, label(light.source).toLower());
    }
    add(news.hurtByLight, tr("%Ln hurt by the light", nullptr, news.hurtByLight));
    add(news.deaths, tr("%Ln died", nullptr, news.deaths));
    add(news.dried, tr("%Ln fountains dried up", nullptr, news.dried));
    QStringList parts;
    if (!events.isEmpty()) {
        parts << fill(tr("This turn: %1."), events.join(SpeciesText::tr(", ")));
    }
    if (const QString stopped = whyStopped(colony); !stopped.isEmpty()) {
        parts << stopped;
    }
    if (parts.isEmpty()) {
        return colony.turn() == 0
                   ? tr("In water, each divides with chance 2/3 a turn, and its HP is shared out.")
                   : tr("Nothing happened this turn.");
    }
    return parts.join(u' ');
}

QString GremlinText::yield(const Yield& yield, const Colony& colony)
{
    const int corpses = colony.lab().species().is(Trait::NoCorpse) ? 0 : colony.population();
    return fill(
               tr("Killing them all gives %1 experience, and up to %Ln corpses.", nullptr, corpses),
               Figures::count(yield.total))
           + u' '
           + (colony.lab().world->rules().body.clonesGiveLess
                  ? fill(tr("Clones drop no items, so only %1 can."), yield.mayDropItems)
                  : tr("Here clones give full points, and can drop items."));
}

} // namespace grownups::text
