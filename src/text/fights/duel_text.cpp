#include "text/fights/duel_text.h"

#include "core/fights/blow.h"
#include "text/fights/fight_text.h"
#include "text/figures.h"
#include "text/fill.h"
#include "text/species/word_list.h"

using namespace Qt::StringLiterals;

namespace grownups::text {

namespace {

QString diceText(int dice, int sides)
{
    return fill(DuelText::tr("%1d%2"), dice, sides);
}

QString attackName(const Fighter& fighter, std::size_t place)
{
    const bool isArmed =
        fighter.weapon != nullptr && fighter.attacks[place].kind == AttackKind::Weapon;
    return isArmed ? toText(fighter.weapon->weapon) : label(fighter.species->attacks[place].kind);
}

void append(std::vector<DuelFact>& facts, const std::vector<DuelFact>& more)
{
    facts.insert(facts.end(), more.begin(), more.end());
}

} // namespace

std::vector<DuelFacts> DuelText::explanation(const Matchup& matchup, const MatchupOdds& odds,
                                             const std::string& petName, const Game& game)
{
    const Duel duel = likeliestDuelOf(matchup, game);
    const Monster& pet = matchup.pet.likeliest();
    const int foeLevel = foeStartsOf(matchup, game).begin()->first.level;
    const QString petWho = FightText::who(petName, *duel.pet.species);
    const QString foeWho = FightText::who({}, *duel.foe.species);

    DuelFacts ofPet{matchup.pet.isCertain()
                        ? petWho
                        : fill(tr("%1, at its likeliest level of %2"), petWho, pet.level),
                    attacks(duel.petStrikes(), pet.level)};
    const int speed = duel.pet.species->speed;
    ofPet.facts.push_back(
        {fill(tr("It attacks with every move, and gets %1 a turn."),
              Figures::decimal(static_cast<double>(speed) / pointsPerMove, speed % 6 == 0 ? 1 : 2)),
         fill(tr("Its speed is %1, and a move costs %2."), speed, pointsPerMove)});
    if (!duel.oddsOfHesitating().isZero()) {
        ofPet.facts.push_back(
            {tr("It wastes 9 moves in 10."), tr("Pets are wary of a foe that paralyses.")});
    }
    append(ofPet.facts, defences(duel.foeStrikes()));
    if (const std::optional<DuelFact> fact = breakingOff(duel, pet, foeLevel)) {
        ofPet.facts.push_back(*fact);
    }

    DuelFacts ofFoe{odds.byFoeKit.empty() ? foeWho
                                          : fill(tr("%1, with its commonest kit"), foeWho)};
    if (const std::vector<DuelFact> own = attacks(duel.foeStrikes(), foeLevel); !own.empty()) {
        ofFoe.facts = {
            {tr("When it is hit, it strikes back 3 times in 4."),
             duel.foeMustDraw
                 ? tr("At most once a turn. It spends the first time on drawing its weapon.")
                 : tr("At most once a turn. It never attacks a pet first.")}};
        append(ofFoe.facts, own);
    } else {
        ofFoe.facts = {{tr("It has no attack to strike back with."), {}}};
    }
    append(ofFoe.facts, defences(duel.petStrikes()));

    std::vector<DuelFacts> all{ofPet, ofFoe};
    if (!odds.byFoeKit.empty() && odds.neverStarts < 1) {
        all.push_back({tr("The kits that it is born with")});
        for (std::size_t kit = 0; const Kit& each : game.kitsOf(matchup.foe)) {
            const DuelOdds& against = odds.byFoeKit.at(kit++);
            all.back().facts.push_back(
                {fill(tr("%1 have: %2."), FightText::roughly(each.share), FightText::kit(each)),
                 fill(tr("Against these the pet wins %1 and dies %2."),
                      FightText::roughly(against.of(DuelEnd::Win)),
                      FightText::roughly(against.of(DuelEnd::Die)))});
        }
    }
    return all;
}

std::vector<DuelFact> DuelText::attacks(const Pairing& pairing, int level)
{
    std::vector<DuelFact> facts;
    for (std::size_t place = 0; place < pairing.attacker.attacks.size(); ++place) {
        const KnownAttack attack = attackAt(pairing, place);
        if (attack.kind == AttackKind::Passive || attack.kind == AttackKind::ExplodeOnDeath) {
            continue;
        }
        DuelFact line = howItHits(pairing, place, level);
        line.fact = fill(tr("%1: %2"), capitalised(attackName(pairing.attacker, place)), line.fact);
        facts.push_back(line);
    }
    return facts;
}

DuelFact DuelText::howItHits(const Pairing& pairing, std::size_t place, int level)
{
    const KnownAttack attack = attackAt(pairing, place);
    const QString effect = blow(pairing, attack);
    if (attack.kind == AttackKind::Gaze) {
        return {fill(tr("needs no roll to hit. %1"), effect), {}};
    }
    if (attack.kind == AttackKind::Explode) {
        return {fill(tr("always hits, and is its own death. %1"), effect), {}};
    }
    if (!attack.isContact()) {
        return {tr("is not used in a duel."), {}};
    }
    if (alwaysMisses(pairing, attack)) {
        return {tr("cannot get a hold on this enemy."), {}};
    }
    if (attack.kind == AttackKind::Hug) {
        return {fill(tr("hits if the two attacks before it both do. %1"), effect), {}};
    }
    const ToHit toHit = toHitOf(pairing, place, level);
    QString why = fill(tr("A die of %1 sides must show less than %2: the enemy's armor class of "
                          "%3, plus its own level of %4."),
                       toHit.sides, toHit.number(), toHit.armorClass, toHit.level);
    if (toHit.bonus != 0) {
        why = fill(tr("A die of %1 sides must show less than %2: the enemy's armor class of %3, "
                      "plus its own level of %4, and %5 for its weapon or its race."),
                   toHit.sides, toHit.number(), toHit.armorClass, toHit.level,
                   Figures::difference(toHit.bonus, 0));
    }
    return {fill(tr("hits %1 of the time. %2"),
                 FightText::roughly(static_cast<double>(toHit.faces()) / toHit.sides), effect),
            why};
}

QString DuelText::blow(const Pairing& pairing, const KnownAttack& attack)
{
    if (attack.isContact() && !canLand(pairing, attack)) {
        return tr("It does this enemy no harm.");
    }
    if (turnsAttackerToStone(pairing, attack)) {
        return tr("That turns the attacker to stone.");
    }
    if (isElementalBlast(pairing, attack) && !pairing.defender.resists(*attack.damage)) {
        return fill(
            isBlastDoubled(pairing.defender, *attack.damage)
                ? tr("It does twice %1 damage to this enemy, which magic resistance may halve.")
                : tr("It does %1 damage, which magic resistance may halve."),
            damage(pairing, attack));
    }
    const BlowEffect effect =
        isElementalBlast(pairing, attack) ? BlowEffect::Nothing : effectOf(pairing, attack);
    QStringList sentences{fill(tr("It does %1 damage."), damage(pairing, attack))};
    switch (effect) {
    case BlowEffect::Nothing: return tr("It does this enemy no harm.");
    case BlowEffect::Kills: return tr("A hit kills outright.");
    case BlowEffect::KillsUnlessNegated:
        sentences = QStringList{tr("A hit kills outright.")};
        break;
    case BlowEffect::Poisons:
        sentences << (pairing.rules().poisonCanKill
                          ? tr("1 hit in 8 poisons, for 6 to 15 more; 1 poisoning in 10 kills.")
                          : tr("1 hit in 8 poisons, for 6 to 15 more."));
        break;
    case BlowEffect::Drains:
        sentences << tr("1 hit in 3 drains a level and 2d6 HP instead.");
        break;
    case BlowEffect::EatsBrain: sentences << tr("Eating the brain does 1d10 more."); break;
    case BlowEffect::Damage:
    case BlowEffect::Magical: break;
    }
    if (effect != BlowEffect::Damage && effect != BlowEffect::EatsBrain
        && !pairing.defender.negation.isZero()) {
        sentences << fill(tr("The enemy cancels its magic %1 of the time."),
                          FightText::roughly(pairing.defender.negation.toDouble()));
    }
    if (canKnockBack(pairing, attack)) {
        sentences << tr("1 hit in 6 only shoves.");
    }
    return sentences.join(u' ');
}

QString DuelText::damage(const Pairing& pairing, const KnownAttack& attack)
{
    QStringList terms{diceText(attack.dice, attack.sides)};
    const DiceSum* weapon = weaponDiceOf(pairing, attack);
    if (weapon == nullptr) {
        return terms.front();
    }
    for (const DiceSum::Term& term : weapon->terms) {
        terms << diceText(term.dice, term.sides);
    }
    if (silverCounts(pairing)) {
        terms << diceText(1, 20);
    }
    if (blessingCounts(pairing)) {
        terms << diceText(1, 4);
    }
    return terms.join(u'+')
           + (weapon->bonus == 0 ? QString() : Figures::difference(weapon->bonus, 0));
}

/// What the defender of this pairing does without a move of its own.
std::vector<DuelFact> DuelText::defences(const Pairing& pairing)
{
    const Fighter& own = pairing.defender;
    std::vector<DuelFact> facts;
    if (passiveHurts(pairing)) {
        const QString dice = diceText(own.passive->dice, own.passive->sides);
        const Damage kind = *own.passive->damage;
        facts.push_back(
            {kind == Damage::Acid
                 ? fill(tr("Half of the hits on it splash acid, for %1 damage."), dice)
                 : fill(tr("2 in 3 attacks on it, even misses, cost the attacker %1 damage by %2."),
                        dice, label(Word(kind))),
             kind == Damage::Cold ? tr("It gains half of that as HP.") : QString()});
    }
    if (own.blast) {
        facts.push_back({fill(tr("It explodes when it is killed, for %1 damage."),
                              diceText(own.blast->dice, own.blast->sides)),
                         {}});
    }
    if (own.is(Trait::Regenerates)) {
        facts.push_back({tr("It heals 1 HP every turn."), {}});
    }
    return facts;
}

std::optional<DuelFact> DuelText::breakingOff(const Duel& duel, const Monster& pet, int foeLevel)
{
    for (int hp = pet.hp; hp > 0; --hp) {
        const std::optional<Reluctance> reason =
            reluctanceOf(duel, {pet.level, hp, pet.maxHp}, foeLevel);
        if (reason && hp == pet.hp) {
            return std::nullopt;
        }
        if (reason) {
            return DuelFact{
                fill(tr("It breaks off at %1 HP or less."), hp),
                reason == Reluctance::FoeTooStrong
                    ? tr("The more it is hurt, the lower the level that it dares to attack.")
                    : fill(FightText::tr("%1.", "a list as a sentence"),
                           capitalised(FightText::refusal({*reason, threatOf(duel)})))};
        }
    }
    const bool canBeDrained = duel.foe.deals(Damage::DrainLife) && !resistsDrain(*duel.pet.species);
    return DuelFact{tr("It fights on to its last HP."),
                    canBeDrained
                        ? tr("But it breaks off if it is drained too far below the foe's level.")
                        : QString()};
}

QString DuelText::state(const VitalsOdds& starts)
{
    const Vitals& least = starts.begin()->first;
    Range levels{least.level, least.level};
    Range hp{least.hp, least.hp};
    for (const auto& [start, chance] : starts) {
        levels = levels.including(start.level);
        hp = hp.including(start.hp);
    }
    const auto span = [](Range range) {
        return range.min == range.max ? toText(range.min) : fill(tr("%1–%2"), range.min, range.max);
    };
    return fill(tr("level %1, %2 HP"), span(levels), span(hp));
}

QString DuelText::opening(const WatchedDuel& watched, const std::string& petName)
{
    QString foe = state({{watched.foe, 1}});
    if (watched.foeKit != nullptr) {
        foe += u"; "_s + FightText::kit(*watched.foeKit);
    }
    return capitalised(fill(
        tr("%1 (%2) meets %3 (%4)."), FightText::who(petName, *watched.duel.pet.species),
        state({{Vitals::of(watched.pet), 1}}), FightText::who({}, *watched.duel.foe.species), foe));
}

QString DuelText::step(const WatchedDuel& watched, std::size_t place, const std::string& petName)
{
    const DuelStep& now = watched.steps[place];
    const DuelStep before = place > 0
                                ? watched.steps[place - 1]
                                : DuelStep{.pet = Vitals::of(watched.pet), .foe = watched.foe};
    const Fighter& actor = now.isPets ? watched.duel.pet : watched.duel.foe;
    const QString who =
        capitalised(FightText::who(now.isPets ? petName : std::string(), *actor.species));
    switch (now.kind) {
    case DuelStep::Kind::DrawsWeapon: return fill(tr("%1 draws its weapon."), who);
    case DuelStep::Kind::Hesitates: return fill(tr("%1 hesitates."), who);
    case DuelStep::Kind::Regenerates: return fill(tr("%1 heals 1 HP."), who);
    case DuelStep::Kind::KnockBack:
        return fill(tr("%1 knocks its enemy away (%2)."), who, attackName(actor, now.attack));
    case DuelStep::Kind::Miss:
    case DuelStep::Kind::Hit: break;
    }
    const auto own = now.isPets ? &DuelStep::pet : &DuelStep::foe;
    const auto other = now.isPets ? &DuelStep::foe : &DuelStep::pet;
    const QString attack = attackName(actor, now.attack);
    const int dealt = (before.*other).hp - (now.*other).hp;
    QStringList sentences{
        fill(now.kind == DuelStep::Kind::Hit ? tr("%1 hits (%2).") : tr("%1 misses (%2)."), who,
             attack)};
    if ((now.*other).hp == 0) {
        sentences.front() = fill(tr("%1 takes the last %3 HP (%2)."), who, attack, dealt);
    } else if (dealt > 0) {
        sentences.front() = fill(tr("%1 hits for %3 (%2)."), who, attack, dealt);
    }
    if ((now.*other).hp > 0 && (now.*other).level < (before.*other).level) {
        sentences << tr("That drains a level.");
    }
    if (const int recoil = (before.*own).hp - (now.*own).hp; recoil > 0) {
        const Fighter& struck = now.isPets ? watched.duel.foe : watched.duel.pet;
        sentences << fill(struck.blast && (now.*other).hp == 0
                              ? tr("The blast of its death costs the attacker %1 HP.")
                              : tr("It costs the attacker %1 HP."),
                          recoil);
    }
    return sentences.join(u' ');
}

QString DuelText::ending(const WatchedDuel& watched, const std::string& petName)
{
    const RolledDuel& result = watched.result;
    const QString pet = FightText::who(petName, *watched.duel.pet.species);
    if (result.end == DuelEnd::BreakOff && result.bouts == 0) {
        return capitalised(fill(tr("%1 does not attack."), pet));
    }
    const std::array endings{tr("%1 wins in turn %2."), tr("%1 outlasts its foe in turn %2."),
                             tr("%1 dies in turn %2."), tr("%1 breaks off in turn %2."),
                             tr("%1 is still fighting in turn %2.")};
    return capitalised(fill(entryFor(result.end, endings), pet, Figures::count(result.turns)));
}

} // namespace grownups::text
