#include "core/polymorph/prospects.h"

#include "core/growth/birth_odds.h"

#include <cmath>

namespace grownups {

namespace {

/// One polymorph of one monster. All of the pool but its own species are as likely.
struct OneTry {
    double dies = 0;
    double eachForm = 0;
};

OneTry oneTryOf(const Monster& monster, PolymorphSource source, int heroLevel,
                std::span<const SpeciesId> pool, const Game& game)
{
    // The draw is uniform, so a pool of one tells the chance that it comes to a draw at all.
    OneTry odds;
    EveryChance dice;
    do {
        const PolymorphEnd end =
            drawPolymorph(monster, source, heroLevel,
                          pool.first(std::min<std::size_t>(1, pool.size())), game, dice)
                .end;
        if (end == PolymorphEnd::Shock) {
            odds.dies += dice.odds();
        } else if (end == PolymorphEnd::NewForm || end == PolymorphEnd::SameForm) {
            odds.eachForm += dice.odds() / static_cast<double>(pool.size());
        }
    } while (dice.next());
    return odds;
}

/// A monster that may still be polymorphed again.
struct Trier {
    SpeciesId species{};
    OneTry next;
    double chance = 0;
};

/// The living states, with those that a polymorph treats alike merged.
std::vector<Trier> triersOf(const PossibleStates& states, PolymorphSource source, int heroLevel,
                            std::span<const SpeciesId> pool, const Game& game)
{
    MonsterOdds alike;
    for (const auto& [monster, chance] : states.odds()) {
        if (!monster.dead) {
            alike[{.species = monster.species, .level = monster.level}] += chance;
        }
    }
    std::vector<Trier> triers;
    const double total = totalOf(alike);
    for (const auto& [monster, chance] : alike) {
        triers.push_back(
            {monster.species, oneTryOf(monster, source, heroLevel, pool, game), chance / total});
    }
    return triers;
}

} // namespace

PolymorphProspects prospectsOf(const PossibleStates& states, PolymorphSource source,
                               const Birthplace& place, const Game& game)
{
    const std::vector<SpeciesId> pool = polymorphPool(game);
    const std::vector<Trier> triers = triersOf(states, source, place.heroLevel, pool, game);
    const Monster& likeliest = states.likeliest();
    PolymorphProspects prospects{.unchanged = 1,
                                 .isShapeshifter = game[likeliest.species].is(Trait::Shapeshifter)};
    for (const Trier& trier : triers) {
        prospects.dies += trier.chance * trier.next.dies;
    }
    prospects.unchanged -= prospects.dies;
    for (const SpeciesId species : pool) {
        PolymorphProspects::Form form{species, 0,
                                      highestBirthLevel(game[species], place, game.rules)};
        for (const Trier& trier : triers) {
            form.chance += trier.species == species ? 0 : trier.chance * trier.next.eachForm;
        }
        if (form.chance > 0) {
            for (const auto& [after, chance] : statesAsForm(likeliest, species, place, game)) {
                form.meanMaxHp += chance * after.maxHp;
            }
            prospects.unchanged -= form.chance;
            prospects.forms.push_back(form);
        }
    }
    constexpr double roundingError = 1e-13;
    prospects.unchanged = prospects.unchanged < roundingError ? 0 : prospects.unchanged;
    return prospects;
}

std::vector<KeeperOdds> keeperOddsOf(const PossibleStates& states, PolymorphSource source,
                                     const Birthplace& place, const std::set<SpeciesId>& kept,
                                     int most, const Game& game)
{
    // Each form that it passes through resists in its own way, and some never change again. So
    // this is a Markov chain, over the monster as it is now and each form of the pool.
    const std::vector<SpeciesId> pool = polymorphPool(game);
    std::vector<Trier> triers = triersOf(states, source, place.heroLevel, pool, game);
    const std::size_t firstOfPool = triers.size();
    for (const SpeciesId species : pool) {
        const Monster newborn{.species = species,
                              .level = highestBirthLevel(game[species], place, game.rules)};
        triers.push_back({species, oneTryOf(newborn, source, place.heroLevel, pool, game)});
    }

    std::vector<KeeperOdds> all(1);
    for (int tries = 1; tries <= most; ++tries) {
        KeeperOdds odds = all.back();
        double toEachForm = 0;
        std::map<SpeciesId, double> toOwnForm;
        for (Trier& trier : triers) {
            const double moves = trier.chance * trier.next.eachForm;
            const bool isInPool = std::ranges::binary_search(pool, trier.species);
            odds.diesTrying += trier.chance * trier.next.dies;
            trier.chance -= trier.chance * trier.next.dies
                            + moves * static_cast<double>(pool.size() - (isInPool ? 1 : 0));
            toEachForm += moves;
            toOwnForm[trier.species] += moves;
        }
        for (Trier& trier : std::span(triers).subspan(firstOfPool)) {
            const bool isWanted =
                kept.contains(trier.species) && states.chanceOfForm(trier.species) < 1;
            (isWanted ? odds.withinTries : trier.chance) += toEachForm - toOwnForm[trier.species];
        }
        odds.amongClones = 1 - std::pow(1 - (tries == 1 ? odds : all[1]).withinTries, tries);
        all.push_back(odds);
    }
    return all;
}

} // namespace grownups
