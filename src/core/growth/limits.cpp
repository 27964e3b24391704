#include "core/growth/limits.h"

namespace grownups {
namespace {

/// Dice decide how fast a monster travels a route but not where it goes, so any face will do.
class TopFaces final : public Dice
{
public:
    int roll(Die /*die*/, int sides) override { return sides; }
};

Event eventOf(Route route)
{
    switch (route) {
    case Route::Wraiths: return event::Wraith{};
    case Route::Potions: return event::Potion{};
    case Route::Kills: break;
    }
    return event::Kill{};
}

Monster stride(const Monster& monster, Route route, const World& world)
{
    TopFaces dice;
    return route == Route::Kills ? strideByKills(monster, world)
                                 : play(monster, eventOf(route), world, dice);
}

bool sameForm(const Monster& one, const Monster& other)
{
    return one.species == other.species && one.sex == other.sex;
}

/// Walks a route to its end. `onNewForm` sees each change of form.
template <class Observer>
Limit walk(const Monster& start, Route route, const World& world, Observer onNewForm)
{
    Limit limit{.last = start};
    if (start.dead) {
        return {Limit::Ending::Dies, start, start.species, {}};
    }

    std::vector<Monster> forms{start};
    std::vector<int> hpAtThisLevel;
    for (Monster monster = start;;) {
        const Species& species = world[monster.species];
        if (!limit.caveat) {
            limit.caveat = caveatOf(species, eventOf(route), world.rules());
        }
        const Monster next = stride(monster, route, world);

        // A species may grow into itself, which shows only in the level that it reaches.
        const auto successor =
            successorOf(species, monster.sex, route == Route::Kills ? Source::Kill : Source::Magic);
        const bool regrew = successor && successor->form == monster.species
                            && next.level >= species.baseLevel
                            && (next.level > monster.level || next.level == levelRange.max);
        if (next.dead || !sameForm(next, monster) || regrew) {
            onNewForm(next);
            if (next.dead) {
                return {Limit::Ending::Dies, monster, next.species, limit.caveat};
            }
            // The pet's limit can stop wraith corpses even on a loop.
            const bool canLoop = route != Route::Wraiths || next.level == levelRange.max;
            // A chain of more forms than there are levels has no cap either.
            const bool endless = std::ssize(forms) > levelRange.max;
            if (endless || (canLoop && std::ranges::any_of(forms, [&](const Monster& seen) {
                                return sameForm(seen, next);
                            }))) {
                return {Limit::Ending::Loops, next, {}, limit.caveat};
            }
            forms.push_back(next);
        }

        if (next.level != monster.level || !sameForm(next, monster)) {
            hpAtThisLevel.clear();
        }
        if (std::ranges::find(hpAtThisLevel, next.maxHp) != hpAtThisLevel.end()) {
            limit.last = next;
            limit.last.hp = limit.last.maxHp = std::ranges::max(hpAtThisLevel);
            return limit;
        }
        hpAtThisLevel.push_back(next.maxHp);
        monster = next;
    }
}

} // namespace

Monster strideByKills(const Monster& monster, const World& world)
{
    TopFaces dice;
    const int room = thresholdOf(monster, world).value - monster.maxHp;
    return play(monster, event::Kill{std::max(room, 1) - 1}, world, dice);
}

Limit limitOf(const Monster& start, Route route, const World& world)
{
    return walk(start, route, world, [](const Monster&) {});
}

std::optional<Monster> nextFormByKills(const Monster& start, const World& world)
{
    std::optional<Monster> first;
    walk(start, Route::Kills, world, [&](const Monster& grown) {
        if (!first) {
            first = grown;
        }
    });
    return first;
}

const Limit& SpeciesLimits::operator[](Route route) const
{
    switch (route) {
    case Route::Wraiths: return wraith;
    case Route::Potions: return potion;
    case Route::Kills: break;
    }
    return cap;
}

SpeciesLimits limitsFrom(const Monster& start, const World& world)
{
    return {start, limitOf(start, Route::Kills, world), limitOf(start, Route::Wraiths, world),
            limitOf(start, Route::Potions, world)};
}

} // namespace grownups
