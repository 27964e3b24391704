#include "text/body/body_text.h"

#include "text/fill.h"
#include "text/species/labels.h"
#include "text/species/species_text.h"

namespace grownups::text {

QString BodyText::label(BodyQuestion question)
{
    return std::array{tr("Carry limit"),
                      tr("Hero's carry limit"),
                      tr("Large target"),
                      tr("Slips out of armor"),
                      tr("Breaks armor"),
                      tr("Suit"),
                      tr("Shirt"),
                      tr("Cloak"),
                      tr("Mummy wrapping"),
                      tr("Soft hat"),
                      tr("Saddle"),
                      tr("Passes iron bars"),
                      tr("Squeezes through gaps"),
                      tr("Can be engulfed"),
                      tr("Falls through holes"),
                      tr("Statue holds a book"),
                      tr("Statue fits in a box")}
        .at(indexOf(question));
}

QString BodyText::answer(BodyQuestion question, const Verdict& verdict)
{
    const auto either = [&](const QString& yes, const QString& no) {
        return verdict.isYes() ? yes : no;
    };
    return std::array{
        fill(tr("Carries %1"), verdict.value),
        fill(tr("A hero in this form carries %1"), verdict.value),
        either(tr("Takes weapons' large dice"), tr("Takes weapons' small dice")),
        either(tr("Slips out of torso armor"), tr("Does not slip out of armor")),
        either(tr("Bursts torso armor"), tr("Bursts no armor")),
        either(tr("Wears a suit"), tr("No suit")),
        either(tr("Wears a shirt"), tr("No shirt")),
        either(tr("Wears a cloak"), tr("No cloak")),
        either(tr("Wears a mummy wrapping"), tr("No mummy wrapping")),
        either(tr("Wears a soft hat"), tr("No armor at all")),
        either(tr("Takes a saddle"), tr("No saddle")),
        either(tr("Passes iron bars"), tr("Stopped by iron bars")),
        either(tr("Fits a diagonal gap"), tr("Stuck at a diagonal gap")),
        either(tr("Can be engulfed"), tr("Cannot be engulfed")),
        either(tr("Falls through holes"), tr("Falls through no hole")),
        either(tr("Its statue can hold a spellbook"), tr("No spellbook in its statue")),
        either(tr("Its statue fits in a container"), tr("Its statue fits no container")),
    }
        .at(indexOf(question));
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
    return load.value == greatestCarryLimit ? fill(tr("%1; at most 1000"), reason) : reason;
}

QString BodyText::loadReason(BodyQuestion question, const Verdict& verdict, const Species& species,
                             const BodySetting& setting)
{
    const bool isHero = question == BodyQuestion::HeroCarryLimit;
    const int full = isHero ? setting.heroCapacity() : greatestCarryLimit;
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
                reason(question, verdict, species, setting));
}

QString BodyText::caveat(const GameInfo& game)
{
    const std::optional<RuleOwner>& owner = game.rules.body.borrowedFrom;
    return owner ? fill(tr("%1 has size rules of its own, which are not modelled. "
                           "These verdicts are %2's."),
                        game.title, owner->title)
                 : QString();
}

QString BodyText::term(const ExperienceTerm& term, const Species& species, int level)
{
    using Kind = ExperienceTerm::Kind;
    const QString attack = SpeciesText::attack(term.attack);
    switch (term.kind) {
    case Kind::Level: return fill(tr("Its level: 1 + %1 × %1"), level);
    case Kind::Armor:
        return fill(species.armorClass < 0 ? tr("Good armor: 2 × (7 − AC), with AC %1")
                                           : tr("Good armor: 7 − AC, with AC %1"),
                    species.armorClass);
    case Kind::Speed: return fill(tr("Speed %1 is above normal"), species.speed);
    case Kind::AttackKind: return fill(tr("The kind of attack: %1"), attack);
    case Kind::AttackDamage: return fill(tr("The kind of damage: %1"), attack);
    case Kind::HeavyAttack: return fill(tr("Can do more than 23 damage: %1"), attack);
    case Kind::Drowning: return fill(tr("It can drown: %1"), attack);
    case Kind::EmptySlots: return tr("Its level for each empty attack slot");
    case Kind::Nasty: return tr("Especially dangerous: 7 × level");
    case Kind::HighLevel: return tr("Above level 8");
    case Kind::WorthOne: break;
    }
    return tr("This species is always worth 1");
}

Table BodyText::experience(const Species& species, int level, const BodyRules& rules)
{
    Table table{
        .columns = {{QStringLiteral("term"), tr("For")}, {QStringLiteral("points"), tr("Points")}}};
    for (const ExperienceTerm& each : experienceTerms(species, level, rules)) {
        table.rows.push_back({term(each, species, level), each.points});
    }
    return table;
}

} // namespace grownups::text
