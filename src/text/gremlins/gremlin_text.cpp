#include "text/gremlins/gremlin_text.h"

#include "core/body/experience.h"
#include "text/fill.h"
#include "text/species/labels.h"
#include "text/species/species_text.h"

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

QString GremlinText::caveat(const GremlinSetup& setup)
{
    if (std::ranges::count(setup.rules().divideInLava, setup.species().name) > 0) {
        return fill(tr("In %1 this species divides in lava, which is not modelled."),
                    setup.title());
    }
    if (!setup.variant) {
        return {};
    }
    return fill(setup.rules().knownOnlyFromWiki
                    ? tr("%1: only its bright artifacts, as the wiki gives them, on %2's gremlin. "
                         "Its source was not checked.")
                    : tr("%1: only its gremlin rules, on %2's gremlin. Its growth is not modelled, "
                         "so there is no prey."),
                setup.title(), setup.game->title);
}

QStringList GremlinText::card(const GremlinSetup& setup)
{
    const Species& species = setup.species();
    const Game& game = *setup.game;
    const int level = typicalMonster(species, game.rules).level;
    QStringList lines{
        fill(tr("Base level %1, speed %2, AC %3, magic resistance %4, size %5. Worth %6 "
                "experience."),
             species.baseLevel, species.speed, species.armorClass, species.magicResistance,
             text::label(species.size), experienceFor(species, level, game.rules.body)),
        fill(tr("Attacks: %1. Resists: %2."), SpeciesText::value(species.attacks, game),
             SpeciesText::value(species.resists, game)),
        corpse(setup),
    };
    if (species.is(Trait::Laughs)) {
        lines << tr("It giggles, chuckles, snickers or laughs. A theft sounds like the chuckle, or "
                    "like laughter to a blind hero.");
    }
    if (!species.is(Trait::DividesInWater)) {
        return lines << obstacleToDivision(DivisionObstacle::NotAGremlin);
    }
    lines << specialFacts(setup);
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

QString GremlinText::corpse(const GremlinSetup& setup)
{
    if (setup.species().is(Trait::NoCorpse)) {
        return tr("It leaves no corpse.");
    }
    QString eaten = setup.species().is(Trait::Poisonous) ? tr("Its corpse is poisonous.")
                                                         : tr("Its corpse is not poisonous.");
    const EncounterOutcome best = outcomesOf({Encounter::Corpse}, 1, setup).front();
    if (best.kind != EncounterOutcome::Kind::Conveys) {
        return eaten;
    }
    return eaten + u' '
           + (best.odds.isCertain()
                  ? tr("It always gives poison resistance.")
                  : fill(tr("It gives poison resistance with chance %1."), best.odds));
}

QStringList GremlinText::specialFacts(const GremlinSetup& setup)
{
    const GremlinRules& rules = setup.rules();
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
    add(rules.givenForSacrifices, tr("A chaotic hero of level 3 or below can get tame ones for a "
                                     "sacrifice. Clown, in the Lawful Quest, is a hostile one."));
    return {fill(tr("In %1: %2"), setup.title(), facts.join(u' '))};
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
        return fill(tr("d%1 damage"), glowSides);
    }
    QString dice = fill(tr("%1d%2"), damage.dice, damage.sides)
                   + (damage.offset < 0 ? QStringLiteral(" − 1") : QString());
    if (damage.most < hpRange.max) {
        return fill(tr("%1 damage, at most %2"), dice, damage.most);
    }
    return damage.glow ? fill(tr("%1 damage, then d%2"), dice, glowSides)
                       : fill(tr("%1 damage"), dice);
}

QString GremlinText::obstacleToDivision(DivisionObstacle obstacle)
{
    return std::array{tr("It lacks the trait “divides in water”, so water never divides it."),
                      tr("With 1 HP it cannot divide."),
                      tr("Its species is extinct, so it cannot divide.")}
        .at(static_cast<std::size_t>(obstacle));
}

} // namespace grownups::text
