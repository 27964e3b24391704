#include "core/growth/caps.h"

#include "core/growth/strategies/growth_strategy.h"

namespace grownups {
namespace {

Event eventOf(Route route)
{
    switch (route) {
    case Route::Wraiths: return event::Wraith{};
    case Route::Potions: return event::Potion{};
    case Route::Kills: break;
    }
    return event::Kill{};
}

/// Dice decide how fast a monster travels a route but not where it goes, so any face will do.
Monster stride(const Monster& monster, Route route, const Game& game)
{
    TopFaces dice;
    return route == Route::Kills ? strideByKills(monster, game)
                                 : play(monster, eventOf(route), game, dice);
}

/// As far as its next change of level or form. A stride may stop short of the threshold, so it can
/// take two.
Monster twoStridesOn(const Prey& prey, const Monster& monster, const Game& game)
{
    const int victimLevel = monster.dead ? -1 : prey.highestFor(monster, game);
    if (victimLevel < 0) {
        return monster;
    }
    const GrowthStrategy& strategy = strategyOf(game.rules);
    const Monster first = strategy.stride(monster, victimLevel, game);
    return first.dead || first.level != monster.level || first.species != monster.species
               ? first
               : strategy.stride(first, victimLevel, game);
}

bool sameForm(const Monster& one, const Monster& other)
{
    return one.species == other.species && one.sex == other.sex;
}

/// That shows only in the level that it reaches.
bool growsIntoItself(const Monster& monster, const Monster& next, Route route, const Game& game)
{
    const Species& species = game[monster.species];
    const auto successor = successorOf(
        species, monster.sex, route == Route::Kills ? GainSource::Kill : GainSource::Magic, game);
    return successor && successor->form == monster.species
           && (next.level >= species.baseLevel || growsOnEveryKill(monster, game.rules.growth))
           && (next.level > monster.level || next.level == levelRange.max);
}

/// The pet's limit can stop wraith corpses even on a loop, and so can the limits of the games that
/// do not grow by rolls.
bool canLoop(const Monster& monster, Route route, const Game& game)
{
    return (route != Route::Wraiths && game.rules.growth.kind == GrowthKind::Rolls)
           || monster.level == levelRange.max;
}

/// Walks a route to its end. `onNewForm` sees each change of form.
template <class Observer>
Cap walk(const Monster& start, Route route, const Game& game, Observer onNewForm)
{
    Cap cap{.last = start};
    if (start.dead) {
        return {Cap::Ending::Dies, start, start.species, {}};
    }

    std::vector<Monster> forms{start};
    std::vector<int> hpAtThisLevel;
    for (Monster monster = start;;) {
        if (!cap.caveat) {
            cap.caveat = caveatOf(monster, eventOf(route), game);
        }
        const Monster next = stride(monster, route, game);

        if (next.dead || !sameForm(next, monster) || growsIntoItself(monster, next, route, game)) {
            onNewForm(next);
            if (next.dead) {
                return {Cap::Ending::Dies, monster, next.species, cap.caveat};
            }
            const bool endless = std::ssize(forms) >= mostChangesOfForm;
            if (endless
                || (canLoop(next, route, game)
                    && std::ranges::any_of(
                        forms, [&](const Monster& seen) { return sameForm(seen, next); }))) {
                return {Cap::Ending::Loops, next, {}, cap.caveat};
            }
            forms.push_back(next);
        }

        if (next.level != monster.level || !sameForm(next, monster)) {
            hpAtThisLevel.clear();
        } else if (route != Route::Kills) {
            // Magic can go on adding HP for ever, so its limit is only a level and a form.
            cap.last = monster;
            return cap;
        }
        if (std::ranges::find(hpAtThisLevel, next.maxHp) != hpAtThisLevel.end()) {
            cap.last = next;
            cap.last.hp = cap.last.maxHp = std::ranges::max(hpAtThisLevel);
            cap.hpIsEndless = cap.last.maxHp == hpRange.max && start.maxHp < hpRange.max;
            return cap;
        }
        hpAtThisLevel.push_back(next.maxHp);
        monster = next;
    }
}

} // namespace

Monster strideByKills(const Monster& monster, const Game& game)
{
    return monster.dead ? monster : strategyOf(game.rules).stride(monster, {}, game);
}

bool killsGiveALevel(const Monster& monster, const Game& game)
{
    return strideByKills(strideByKills(monster, game), game).level > monster.level;
}

bool killsChangeIt(const Prey& prey, const Monster& monster, const Game& game)
{
    const Monster next = twoStridesOn(prey, monster, game);
    return next.dead != monster.dead || next.level != monster.level
           || next.species != monster.species;
}

Monster furthestOn(const Prey& prey, Monster monster, const Game& game)
{
    for (Monster next = twoStridesOn(prey, monster, game); !next.dead && next.level > monster.level;
         next = twoStridesOn(prey, next, game)) {
        monster = next;
    }
    return monster;
}

std::optional<int> capOnPrey(const Monster& start, const Cap& cap, const Prey& prey,
                             const Game& game)
{
    if (!game.rules.growth.capDependsOnVictims() || prey.mix.isEmpty()) {
        return std::nullopt;
    }
    const int level = furthestOn(prey, start, game).level;
    return level < cap.last.level ? std::optional(level) : std::nullopt;
}

Cap capBy(const Monster& start, Route route, const Game& game)
{
    return walk(start, route, game, [](const Monster&) {});
}

std::optional<Monster> nextFormByKills(const Monster& start, const Game& game)
{
    std::optional<Monster> first;
    walk(start, Route::Kills, game, [&](const Monster& grown) {
        if (!first) {
            first = grown;
        }
    });
    return first;
}

const Cap& SpeciesCaps::operator[](Route route) const
{
    switch (route) {
    case Route::Wraiths: return wraith;
    case Route::Potions: return potion;
    case Route::Kills: break;
    }
    return cap;
}

SpeciesCaps capsFrom(const Monster& start, const Game& game)
{
    return {start, capBy(start, Route::Kills, game), capBy(start, Route::Wraiths, game),
            capBy(start, Route::Potions, game)};
}

} // namespace grownups
