#include "core/polymorph/polymorph.h"

#include "core/fights/fighter.h"
#include "core/growth/birth_odds.h"

namespace grownups {

namespace {

constexpr Fraction oddsOfSexChange{1, 10};

void addReason(Reasons* reasons, const Reason& reason)
{
    if (reasons != nullptr) {
        reasons->push_back(reason);
    }
}

/// `newborn` has the level and the HP that the form would be born with here.
Monster inForm(Monster monster, const Species& form, const Vitals& newborn, const FightRules& rules,
               Chances& dice)
{
    const auto scale = [](int hp, int to, int from) { return hpRange.clamp(hp * to / from); };
    if (rules.polymorphRollsNewHp) {
        monster.hp = scale(monster.hp, newborn.maxHp, monster.maxHp);
        monster.maxHp = newborn.maxHp;
    } else {
        const auto usualHp = [](int level) { return level == 0 ? 4 : 8 * level; };
        // From level 50 the game divides by the new form's base level, and forgets the 8.
        const int base = form.baseLevel == 0 ? usualHp(0) : form.baseLevel;
        const int before = monster.level < 50 ? usualHp(monster.level) : base;
        monster.hp = scale(monster.hp, usualHp(newborn.level), before);
        monster.maxHp = scale(monster.maxHp, usualHp(newborn.level), before);
    }
    monster.species = form.id;
    monster.level = newborn.level;
    monster.onHomePlane = false;

    if (form.is(Trait::AlwaysMale) || form.is(Trait::AlwaysFemale)) {
        monster.sex = form.usualSex();
    } else if (form.hasEitherSex()
               && rules.symbolsThatKeepTheirSex.find(form.symbol) == std::string::npos
               && dice.happensWith(oddsOfSexChange)) {
        monster.sex = monster.sex == Sex::Male ? Sex::Female : Sex::Male;
    }
    return monster;
}

} // namespace

std::vector<SpeciesId> polymorphPool(const Game& game)
{
    std::vector<SpeciesId> pool;
    for (const Species& species : game.bestiary.all()) {
        if (!species.is(Trait::NoPolymorph) && !species.is(Trait::NeverANewForm)
            && !game.genocided.contains(species.id)) {
            pool.push_back(species.id);
        }
    }
    return pool;
}

Fraction oddsOfResisting(const Monster& monster, PolymorphSource source, int heroLevel,
                         const Game& game)
{
    const std::array strengths{12, 12, 6, heroLevel};
    return oddsOfResisting(game[monster.species], monster.level, strengths.at(indexOf(source)));
}

PolymorphDraw drawPolymorph(const Monster& monster, PolymorphSource source, int heroLevel,
                            std::span<const SpeciesId> pool, const Game& game, Chances& dice)
{
    using enum PolymorphEnd;
    const Species& species = game[monster.species];
    if (species.is(Trait::ResistsMagic)) {
        return {Immune};
    }
    if (dice.happensWith(oddsOfResisting(monster, source, heroLevel, game))) {
        return {Resists};
    }
    if (species.is(Trait::Shapeshifter)) {
        return {Shapeshifter};
    }
    if (dice.happensWith(source == PolymorphSource::Trap ? Fraction() : oddsOfShock)) {
        return {Shock};
    }
    if (species.is(Trait::KeepsItsForm) || pool.empty()) {
        return {KeepsItsForm};
    }
    const SpeciesId form =
        pool[static_cast<std::size_t>(dice.sum(1, static_cast<int>(pool.size())) - 1)];
    return {form == monster.species ? SameForm : NewForm, form};
}

Monster playPolymorph(const Monster& monster, const Polymorph& polymorph, const Game& game,
                      Random luck, Reasons* reasons)
{
    if (monster.dead) {
        return monster;
    }
    if (!game.hasFights()) {
        addReason(reasons, reason::NotModelledHere{});
        return monster;
    }
    RolledChances drawDice(luck.fork(0));
    const PolymorphDraw draw =
        polymorph.form
            ? PolymorphDraw{polymorph.form->id == monster.species ? PolymorphEnd::SameForm
                                                                  : PolymorphEnd::NewForm,
                            polymorph.form->id}
            : drawPolymorph(monster, polymorph.source, polymorph.place.heroLevel,
                            polymorphPool(game), game, drawDice);
    Monster after = monster;
    after.dead = draw.end == PolymorphEnd::Shock;
    if (draw.end == PolymorphEnd::NewForm) {
        RandomDice birthDice(luck.fork(1));
        RolledChances sexDice(luck.fork(2));
        const Species& form = game[draw.form];
        after = inForm(monster, form,
                       Vitals::of(rollNewborn(form, polymorph.place, game.rules, birthDice)),
                       game.rules.fights, sexDice);
    }
    addReason(reasons, reason::Polymorphed{
                           draw.end, {monster.level, after.level}, {monster.maxHp, after.maxHp}});
    if (after.sex != monster.sex) {
        addReason(reasons, reason::SexChanged{after.sex});
    }
    return after;
}

MonsterOdds statesAsForm(const Monster& monster, SpeciesId form, const Birthplace& place,
                         const Game& game)
{
    MonsterOdds states;
    EveryChance dice;
    for (const auto& [newborn, chance] : newbornOddsOf(game[form], place, game.rules)) {
        const auto [level, maxHp] = newborn;
        do {
            const Monster after =
                inForm(monster, game[form], {level, maxHp, maxHp}, game.rules.fights, dice);
            states[after] += chance * dice.odds();
        } while (dice.next());
    }
    return states;
}

Monster loseLevel(const Monster& monster, const Game& game, Chances& dice, Reasons* reasons)
{
    if (monster.dead) {
        return monster;
    }
    if (!game.hasFights() || resistsDrain(game[monster.species])) {
        addReason(reasons,
                  game.hasFights() ? Reason(reason::ResistsDrain{}) : reason::NotModelledHere{});
        return monster;
    }
    const Vitals left = drained(Vitals::of(monster), game.rules.fights, dice);
    Monster after = monster;
    after.dead = left.hp == 0;
    if (!after.dead) {
        after.level = left.level;
        after.hp = left.hp;
        after.maxHp = left.maxHp;
    }
    addReason(reasons, reason::Drained{
                           after.dead, {monster.level, after.level}, {monster.maxHp, after.maxHp}});
    return after;
}

} // namespace grownups
