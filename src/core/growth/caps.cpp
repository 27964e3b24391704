#include "core/growth/caps.h"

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

Monster stride(const Monster& monster, Route route, const Game& game)
{
    TopFaces dice;
    return route == Route::Kills ? strideByKills(monster, game)
                                 : play(monster, eventOf(route), game, dice);
}

bool sameForm(const Monster& one, const Monster& other)
{
    return one.species == other.species && one.sex == other.sex;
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
        const Species& species = game[monster.species];
        if (!cap.caveat) {
            cap.caveat = caveatOf(species, eventOf(route), game.rules);
        }
        const Monster next = stride(monster, route, game);

        // A species may grow into itself, which shows only in the level that it reaches.
        const auto successor = successorOf(
            species, monster.sex, route == Route::Kills ? GainSource::Kill : GainSource::Magic);
        const bool regrew = successor && successor->form == monster.species
                            && next.level >= species.baseLevel
                            && (next.level > monster.level || next.level == levelRange.max);
        if (next.dead || !sameForm(next, monster) || regrew) {
            onNewForm(next);
            if (next.dead) {
                return {Cap::Ending::Dies, monster, next.species, cap.caveat};
            }
            // The pet's limit can stop wraith corpses even on a loop.
            const bool canLoop = route != Route::Wraiths || next.level == levelRange.max;
            const bool endless = std::ssize(forms) >= mostChangesOfForm;
            if (endless || (canLoop && std::ranges::any_of(forms, [&](const Monster& seen) {
                                return sameForm(seen, next);
                            }))) {
                return {Cap::Ending::Loops, next, {}, cap.caveat};
            }
            forms.push_back(next);
        }

        if (next.level != monster.level || !sameForm(next, monster)) {
            hpAtThisLevel.clear();
        }
        if (std::ranges::find(hpAtThisLevel, next.maxHp) != hpAtThisLevel.end()) {
            cap.last = next;
            cap.last.hp = cap.last.maxHp = std::ranges::max(hpAtThisLevel);
            return cap;
        }
        hpAtThisLevel.push_back(next.maxHp);
        monster = next;
    }
}

} // namespace

Monster strideByKills(const Monster& monster, const Game& game)
{
    TopFaces dice;
    const int room = thresholdOf(monster, game).value - monster.maxHp;
    return play(monster, event::Kill{std::max(room, 1) - 1}, game, dice);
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
