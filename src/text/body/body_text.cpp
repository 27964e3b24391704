#include "text/body/body_text.h"

#include "text/fill.h"
#include "text/species/labels.h"
#include "text/species/species_text.h"

namespace grownups::text {

QString BodyText::label(BodyQuestion question)
{
    return entryFor(question,
                    std::array{tr("Carry limit"), tr("Hero's carry limit"), tr("Large target"),
                               tr("Slips out of armor"), tr("Breaks armor"), tr("Suit"),
                               tr("Shirt"), tr("Cloak"), tr("Mummy wrapping"), tr("Soft hat"),
                               tr("Saddle"), tr("Passes iron bars"), tr("Squeezes through gaps"),
                               tr("Can be engulfed"), tr("Falls through holes"),
                               tr("Statue holds a book"), tr("Statue fits in a box")});
}

QString BodyText::answer(BodyQuestion question, const Verdict& verdict)
{
    if (!verdict.isKnown()) {
        return label(question);
    }
    const auto either = [&](const QString& yes, const QString& no) {
        return verdict.isYes() ? yes : no;
    };
    return entryFor(
        question,
        std::array{
            fill(tr("Carries %1"), verdict.value),
            fill(tr("A hero in this form carries %1"), verdict.value),
            either(tr("Takes weapons' large dice"), tr("Takes weapons' small dice")),
            either(tr("Slips out of torso armor"), tr("Does not slip out of armor")),
            either(tr("Bursts torso armor"), tr("Bursts no armor")),
            either(tr("Wears a suit"), tr("No suit")),
            either(tr("Wears a shirt"), tr("No shirt")),
            either(tr("Wears a cloak"), tr("No cloak")),
            either(tr("Wears a mummy wrapping"), tr("No mummy wrapping")),
            either(tr("Wears a soft hat"), tr("No soft hat")),
            either(tr("Takes a saddle"), tr("No saddle")),
            either(tr("Passes iron bars"), tr("Stopped by iron bars")),
            either(tr("Fits a diagonal gap"), tr("Stuck at a diagonal gap")),
            either(tr("Can be engulfed"), tr("Cannot be engulfed")),
            either(tr("Falls through holes"), tr("Falls through no hole")),
            either(tr("Its statue can hold a spellbook"), tr("No spellbook in its statue")),
            either(tr("Its statue fits in a container"), tr("Its statue fits no container")),
        });
}

QString BodyText::traitReason(Trait trait)
{
    switch (trait) {
    case Trait::Whirly: return tr("it is a whirl with no solid body");
    case Trait::Incorporeal: return tr("it has no body, like a ghost");
    case Trait::Unsolid: return tr("its body is not solid");
    case Trait::Amorphous: return tr("it can flow into any shape");
    case Trait::Humanoid: return tr("it is shaped like a person");
    case Trait::MisshapenForSuits: return tr("its wings or extra arms are in the way");
    case Trait::Handless: return tr("it has no hands");
    case Trait::Phases: return tr("it walks through walls");
    case Trait::Slithers: return tr("it slithers like a snake");
    case Trait::EatsMetal: return tr("it eats metal");
    case Trait::Flies: return tr("it flies");
    case Trait::Floats: return tr("it floats in the air");
    case Trait::Clings: return tr("it clings to the ceiling");
    case Trait::Shelled: return tr("its shell is in the way");
    case Trait::Headless: return tr("it has no head");
    default: return tr("the game makes an exception for it");
    }
}

QString BodyText::sizeReason(BodyQuestion question, bool yes)
{
    switch (question) {
    case BodyQuestion::SlipsOut:
        return yes ? tr("it is %1, which is below medium") : tr("its size is %1, and it is solid");
    case BodyQuestion::LargeTarget:
    case BodyQuestion::BreaksOut:
        return yes ? tr("it is %1, which is above medium") : tr("it is %1, which is below large");
    case BodyQuestion::Squeezes:
    case BodyQuestion::StatueFitsContainer:
        return yes ? tr("it is %1, which is below large") : tr("it is %1, which is above medium");
    case BodyQuestion::Engulfable:
    case BodyQuestion::Falls:
        return yes ? tr("it is %1, which is below huge") : tr("%1 monsters are too big");
    case BodyQuestion::PassesBars:
    case BodyQuestion::StatueHoldsSpellbook:
        return yes == (question == BodyQuestion::PassesBars) ? tr("its size is %1")
                                                             : tr("its size is %1, not tiny");
    default: return yes ? tr("this fits even %1 monsters") : tr("this is not made for %1 monsters");
    }
}

QString BodyText::withHerosCeiling(const QString& reason, const Verdict& load)
{
    return load.isAtCeiling ? fill(tr("%1; at most %2"), reason, load.value) : reason;
}

QString BodyText::withHerosFactor(const QString& reason, BodyQuestion question,
                                  const BodyRules& rules)
{
    return question == BodyQuestion::HeroCarryLimit && rules.heroCarryFactor > 1
               ? fill(tr("%2 times as much as in NetHack: %1"), reason, rules.heroCarryFactor)
               : reason;
}

QString BodyText::loadReason(BodyQuestion question, const Verdict& verdict, const Species& species,
                             const BodySetting& setting)
{
    const bool isHero = question == BodyQuestion::HeroCarryLimit;
    const int full = isHero ? setting.heroCapacity() : fullLoadOf(species);
    QString sum = fill(tr("%1 × weight %2 / %3"), full, species.weight, humanWeight);
    if (verdict.reason == VerdictReason::Weightless) {
        sum = fill(tr("%1 × size %2 / 2, as it weighs nothing"), full, numberOf(species.size));
    } else if (verdict.reason == VerdictReason::StrongAndLight) {
        sum = fill(tr("the full %1, as it is strong"), full);
    }
    if (isHero) {
        return withHerosCeiling(sum, verdict);
    }
    return species.is(Trait::Strong) ? sum : fill(tr("%1, halved as it is not strong"), sum);
}

QString BodyText::reason(BodyQuestion question, const Verdict& verdict, const Species& species,
                         const BodySetting& setting)
{
    const QString size = text::label(species.size);
    switch (verdict.reason) {
    case VerdictReason::Size: return fill(sizeReason(question, verdict.isYes()), size);
    case VerdictReason::Trait: return traitReason(verdict.trait);
    case VerdictReason::LacksTrait: return tr("it is not shaped like a person");
    case VerdictReason::SlipsOut:
        return question == BodyQuestion::BreaksOut ? tr("it slips out first")
                                                   : fill(tr("%1 monsters slip out of it"), size);
    case VerdictReason::BreaksOut: return fill(tr("%1 monsters burst it"), size);
    case VerdictReason::Fits:
        return question == BodyQuestion::SoftHat ? tr("it has hands, and is not tiny")
                                                 : tr("it has a person's shape and size");
    case VerdictReason::HumanoidOfMiddleSize:
        return tr("this fits a person's shape from small to huge");
    case VerdictReason::WrongKind:
        return question == BodyQuestion::Saddle ? tr("saddles are not made for its kind")
                                                : tr("it does not fit a centaur");
    case VerdictReason::Rideable: return tr("it has the kind, size and shape for one");
    case VerdictReason::Corrodes: return tr("its attack eats through iron");
    case VerdictReason::SlithersAndSlim: return tr("it slithers, and is medium or smaller");
    case VerdictReason::Load: return fill(tr("it carries more than %1"), heaviestLoadInGaps);
    case VerdictReason::BiggerThanEngulfer:
        return fill(tr("it is bigger than %1"), SpeciesText::withArticle(setting.engulfer.value()));
    case VerdictReason::Sokoban: return tr("the holes of the Sokoban puzzle take everyone");
    case VerdictReason::Nothing: return tr("it is smaller than huge, and nothing holds it up");
    case VerdictReason::Nymph: return tr("a nymph always carries the most");
    case VerdictReason::SturdyForm:
        return withHerosCeiling(fill(tr("100 more than the hero's own %1, as the form is sturdy"),
                                     setting.heroCapacity()),
                                verdict);
    case VerdictReason::WholeBuild: return buildReason(species);
    case VerdictReason::NoHumanShape: return tr("it is not shaped like a person from head to foot");
    case VerdictReason::WearsNothing: return tr("no armor is made for its kind");
    case VerdictReason::FitsAnyWearer: return tr("this fits whoever can wear any armor");
    case VerdictReason::CloakSize: return tr("this fits from small to large, whatever the shape");
    case VerdictReason::HasAHead: return tr("it has a head, and is not tiny");
    case VerdictReason::NotModelled: return tr("not modelled for this game");
    case VerdictReason::Weightless:
    case VerdictReason::StrongAndLight:
    case VerdictReason::Weight: break;
    }
    return loadReason(question, verdict, species, setting);
}

QString BodyText::sentence(BodyQuestion question, const Species& species, const BodyRules& rules,
                           const BodySetting& setting)
{
    const Verdict verdict = verdictOn(question, species, rules, setting);
    return fill(tr("%1: %2"), answer(question, verdict),
                withHerosFactor(reason(question, verdict, species, setting), question, rules));
}

QString BodyText::buildReason(const Species& species)
{
    QStringList parts{species.is(Trait::Strong) ? tr("by its strength and its body weight")
                                                : tr("by its body weight")};
    if (species.is(Trait::Carries400More)) {
        parts << tr("400 more for its kind");
    }
    if (!species.is(Trait::Humanoid) && !species.is(Trait::Slithers)) {
        parts << tr("half as much again for a beast");
    }
    if (species.hasCentaurShape() || species.is(Trait::CarriesQuarterMore)) {
        parts << tr("a quarter more for its build");
    }
    return parts.join(SpeciesText::tr(", "));
}

QString BodyText::term(const ExperienceTerm& term, const Species& species, int level,
                       const BodyRules& rules)
{
    const int armorClass = armorClassOf(species, level, rules);
    using Kind = ExperienceTerm::Kind;
    const QString attack = SpeciesText::attack(term.attack);
    switch (term.kind) {
    case Kind::Level: return fill(tr("Its level: 1 + %1 × %1"), level);
    case Kind::Armor:
        return fill(armorClass < 0 ? tr("Good armor: 2 × (7 − AC), with AC %1")
                                   : tr("Good armor: 7 − AC, with AC %1"),
                    armorClass);
    case Kind::Speed: return fill(tr("Speed %1 is above normal"), species.speed);
    case Kind::AttackKind: return fill(tr("The kind of attack: %1"), attack);
    case Kind::AttackDamage: return fill(tr("The kind of damage: %1"), attack);
    case Kind::HeavyAttack: return fill(tr("Can do more than 23 damage: %1"), attack);
    case Kind::Drowning: return fill(tr("It can drown: %1"), attack);
    case Kind::EmptySlots: return tr("Its level for each empty attack slot");
    case Kind::Nasty: return tr("Especially dangerous: 7 × level");
    case Kind::HighLevel: return tr("Above level 8");
    case Kind::WorthNothing: return tr("This species is worth nothing");
    case Kind::WorthOne: break;
    }
    return tr("This species is always worth 1");
}

Table BodyText::experience(const Species& species, int level, const BodyRules& rules)
{
    Table table{
        .columns = {{QStringLiteral("term"), tr("For")}, {QStringLiteral("points"), tr("Points")}}};
    for (const ExperienceTerm& each : experienceTerms(species, level, rules)) {
        table.rows.push_back({term(each, species, level, rules), each.points});
    }
    return table;
}

} // namespace grownups::text
