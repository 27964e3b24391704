#include "core/fights/duel.h"

#include <cmath>
#include <ranges>

namespace grownups {

namespace {

const KnownAttack* threateningAttackOf(const Fighter& foe)
{
    const auto found = std::ranges::find_if(foe.attacks, [](const KnownAttack& attack) {
        return attack.kind == AttackKind::Passive || attack.kind == AttackKind::ExplodeOnDeath;
    });
    return found == foe.attacks.end() || !found->damage ? nullptr : &*found;
}

int contactAttacksOf(const Fighter& fighter)
{
    return static_cast<int>(std::ranges::count_if(fighter.attacks, &KnownAttack::isContact));
}

class DuelPlayer
{
public:
    DuelPlayer(const Duel& duel, const RolledDuel& start, Chances& dice,
               std::vector<DuelStep>* steps)
        : m_duel(duel), m_now(start), m_dice(dice), m_steps(steps), m_foeMustDraw(duel.foeMustDraw)
    {
    }

    RolledDuel play()
    {
        while (m_now.turns < longestDuel && !isOver()) {
            playTurn();
        }
        return m_now;
    }

private:
    bool isOver() const { return m_now.end != DuelEnd::Undecided; }

    void playTurn()
    {
        const MovesInTurn due =
            movesInTurn(m_duel.pet.species->speed, ++m_now.turns, m_duel.game->rules.fights);
        const int moves = due.roll(m_dice);
        m_hasAnswered = false;
        m_areApart = false;
        for (int move = 0; move < moves && !isOver() && !m_areApart; ++move) {
            if (reluctanceOf(m_duel, m_now.pet, m_now.foe.level)) {
                m_now.end = DuelEnd::BreakOff;
            } else if (m_dice.happensWith(m_duel.oddsOfHesitating())) {
                note(DuelStep::Kind::Hesitates, true);
            } else {
                playBout();
            }
        }
        if (!isOver()) {
            regenerate(m_duel.pet, m_now.pet);
            regenerate(m_duel.foe, m_now.foe);
        }
    }

    void playBout()
    {
        ++m_now.bouts;
        if (!playRoutine(true) || isOver() || m_areApart || m_hasAnswered
            || !m_dice.happensWith(oddsOfAnswering)) {
            return;
        }
        m_hasAnswered = true;
        playRoutine(false);
    }

    /// Returns whether any attack hit.
    bool playRoutine(bool isPets)
    {
        Vitals& attacker = isPets ? m_now.pet : m_now.foe;
        Vitals& defender = isPets ? m_now.foe : m_now.pet;
        const Pairing pairing = isPets ? m_duel.petStrikes() : m_duel.foeStrikes();
        const Exchange start{attacker, defender, !isPets && std::exchange(m_foeMustDraw, false)};
        if (start.onlyDrawsWeapon) {
            note(DuelStep::Kind::DrawsWeapon, false);
        }
        const Exchange end =
            makeRoutine(pairing, start, m_dice, [&](std::size_t place, const Exchange& after) {
                const bool didSomething = after.attacker != attacker || after.defender != defender;
                attacker = after.attacker;
                defender = after.defender;
                if (didSomething || pairing.attacker.attacks[place].isContact()) {
                    const DuelStep::Kind plain =
                        after.lastHit ? DuelStep::Kind::Hit : DuelStep::Kind::Miss;
                    note(after.isKnockedAway ? DuelStep::Kind::KnockBack : plain, isPets, place);
                }
            });
        m_areApart = end.isKnockedAway;
        if (m_now.pet.hp == 0) {
            m_now.end = DuelEnd::Die;
        } else if (m_now.foe.hp == 0) {
            m_now.end = isPets ? DuelEnd::Win : DuelEnd::Outlast;
        }
        return end.anyHit;
    }

    void regenerate(const Fighter& fighter, Vitals& vitals)
    {
        if (fighter.is(Trait::Regenerates) && vitals.hp < vitals.maxHp) {
            ++vitals.hp;
            note(DuelStep::Kind::Regenerates, &vitals == &m_now.pet);
        }
    }

    void note(DuelStep::Kind kind, bool isPets, std::size_t attack = 0)
    {
        if (m_steps != nullptr) {
            m_steps->push_back({m_now.turns, kind, isPets, attack, m_now.pet, m_now.foe});
        }
    }

    const Duel& m_duel;
    RolledDuel m_now;
    Chances& m_dice;
    std::vector<DuelStep>* m_steps;
    bool m_foeMustDraw;
    bool m_hasAnswered = false; ///< In this turn.
    bool m_areApart = false;    ///< Until the next turn.
};

} // namespace

Fraction Duel::oddsOfHesitating() const
{
    return foe.paralysesAttackers ? Fraction(9, 10) : Fraction();
}

int threatOf(const Duel& duel)
{
    using enum Damage;
    const KnownAttack* attack = threateningAttackOf(duel.foe);
    if (attack == nullptr) {
        return 0;
    }
    const Damage damage = *attack->damage;
    const bool isElemental = damage == Acid || damage == Cold || damage == Fire || damage == Shock;
    if (damage != Physical && (!isElemental || duel.pet.resists(damage))) {
        return 0;
    }
    return attack->dice * attack->sides
           * (duel.game->rules.fights.threatCountsEachAttack ? contactAttacksOf(duel.pet) : 1);
}

std::optional<Reluctance> reluctanceOf(const Duel& duel, const Vitals& pet, int foeLevel)
{
    const RuleSet& rules = duel.game->rules;
    if (duel.foeIsPeaceful
        && std::ranges::count(rules.fights.sparedIfPeaceful, duel.foe.species->name) > 0) {
        return Reluctance::Spared;
    }
    if (duel.foe.isPetrifier && !duel.pet.resists(Damage::Petrify)) {
        return Reluctance::Petrifier;
    }
    if (const KnownAttack* attack = threateningAttackOf(duel.foe);
        attack != nullptr && rules.fights.petsShunTheirBane
        && duel.pet.isDestroyedBy(*attack->damage) && contactAttacksOf(duel.pet) > 0) {
        return Reluctance::Bane;
    }
    // Each fifth of its HP that it has begun to lose costs it a level of boldness.
    const int forWounds = rules.fights.hurtPetsHoldBack ? 5 - 5 * pet.hp / pet.maxHp : 0;
    if (foeLevel > pet.level + rules.victims.petBoldness - forWounds) {
        return Reluctance::FoeTooStrong;
    }
    if (threatOf(duel) >= pet.hp) {
        return Reluctance::Threat;
    }
    return duel.foeIsPeaceful && 4 * pet.hp < pet.maxHp
               ? std::optional(Reluctance::HurtAndFoePeaceful)
               : std::nullopt;
}

int leastHpToFight(const Duel& duel, const Vitals& pet, int foeLevel)
{
    const auto hps = std::views::iota(1, pet.maxHp + 1);
    const auto refuses = [&](int hp) {
        return reluctanceOf(duel, {pet.level, hp, pet.maxHp}, foeLevel).has_value();
    };
    return 1 + static_cast<int>(std::ranges::partition_point(hps, refuses) - hps.begin());
}

MovesInTurn movesInTurn(int speed, int turn, const FightRules& rules)
{
    if (rules.movesAreRolled) {
        return {speed / pointsPerMove, {speed % pointsPerMove, pointsPerMove}};
    }
    return {turn * speed / pointsPerMove - (turn - 1) * speed / pointsPerMove, {}};
}

std::vector<MovesInTurn> cycleOfMoves(int speed, const FightRules& rules)
{
    const int turns = rules.movesAreRolled ? 1 : pointsPerMove / std::gcd(speed, pointsPerMove);
    std::vector<MovesInTurn> cycle;
    for (int turn = 1; turn <= turns; ++turn) {
        cycle.push_back(movesInTurn(speed, turn, rules));
    }
    return cycle;
}

double mostOddsOfUndecided(int successes, double successesPerTurn)
{
    // This is Chernoff's bound for a count that falls short of its mean.
    const double mean = longestDuel * successesPerTurn;
    const double shortfall = mean - successes;
    return shortfall > 0 ? std::exp(-shortfall * shortfall / (2 * mean)) : 1;
}

RolledDuel rollDuel(const Duel& duel, const Vitals& pet, const Vitals& foe, Chances& dice,
                    std::vector<DuelStep>* steps)
{
    return DuelPlayer(duel, {.pet = pet, .foe = foe}, dice, steps).play();
}

} // namespace grownups
