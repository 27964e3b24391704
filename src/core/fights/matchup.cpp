#include "core/fights/matchup.h"

#include "core/growth/birth_odds.h"

#include <cmath>

namespace grownups {

namespace {

/// Starts that one solve can take together.
struct StartGroup {
    VitalsOdds starts;
    double chance = 0;
};

template <class Key>
void scaleWithin(std::map<Key, StartGroup>& groups)
{
    double total = 0;
    for (const auto& [key, group] : groups) {
        total += group.chance;
    }
    for (auto& [key, group] : groups) {
        for (auto& [start, odds] : group.starts) {
            odds /= group.chance;
        }
        group.chance /= total;
    }
}

std::map<std::pair<SpeciesId, int>, StartGroup> livingByFormAndLevel(const PossibleStates& pet)
{
    std::map<std::pair<SpeciesId, int>, StartGroup> groups;
    for (const auto& [monster, chance] : pet.odds()) {
        if (!monster.dead && chance > 0) {
            StartGroup& group = groups[{monster.species, monster.level}];
            group.starts[Vitals::of(monster)] += chance;
            group.chance += chance;
        }
    }
    scaleWithin(groups);
    return groups;
}

std::map<int, StartGroup> byLevel(const VitalsOdds& starts)
{
    std::map<int, StartGroup> groups;
    for (const auto& [start, chance] : starts) {
        groups[start.level].starts[start] = chance;
        groups[start.level].chance += chance;
    }
    scaleWithin(groups);
    return groups;
}

double chanceOfRefusing(const Duel& duel, const VitalsOdds& pet, int foeLevel)
{
    double refuses = 0;
    double total = 0;
    for (const auto& [start, chance] : pet) {
        refuses += reluctanceOf(duel, start, foeLevel) ? chance : 0;
        total += chance;
    }
    return refuses / total;
}

/// One of the sure duels that a matchup is an average of.
struct DuelPart {
    Duel duel;
    const VitalsOdds* pet = nullptr;
    const VitalsOdds* foe = nullptr;
    std::size_t foeKit = 0;
    double chance = 0;
};

DuelOdds oddsOfPart(const DuelPart& part, Precision precision, const Progress& progress,
                    int& samples)
{
    // An unlikely part can be worked out less closely, to the same effect on the whole.
    constexpr double loosest = 1e-2;
    precision.tolerance = std::min(loosest, precision.tolerance / part.chance);
    // Once one part is over the budget, the whole is a sample, and the others need not be tried.
    if (samples == 0) {
        try {
            return solveDuel(part.duel, *part.pet, *part.foe, precision, progress);
        } catch (const OverBudget&) {
            samples = precision.samples;
        }
    }
    return sampleDuels(part.duel, *part.pet, *part.foe,
                       static_cast<int>(std::ceil(samples * part.chance)), Random(part.foeKit),
                       progress);
}

} // namespace

DuelMethod MatchupOdds::method() const
{
    if (isSampled()) {
        return DuelMethod::Sampled;
    }
    return isDoubtful() || isOverGear ? DuelMethod::Approximate : DuelMethod::Exact;
}

MatchupOdds oddsOf(const Matchup& matchup, const Game& game, const Precision& precision,
                   const Progress& progress)
{
    const auto pets = livingByFormAndLevel(matchup.pet);
    const auto foes = byLevel(foeStartsOf(matchup, game));
    const std::vector<KitChance> foeKits = kitChancesOf(matchup.foe, matchup.setup.gear, game);
    MatchupOdds answer{
        .byFoeKit = std::vector<DuelOdds>(foeKits.size()),
        .isOverGear = foeKits.size() > 1,
        .gaps = gapsIn(likeliestDuelOf(matchup, game), matchup.setup.gear.kind != GearKind::None)};

    std::vector<DuelPart> parts;
    for (const auto& [formAndLevel, pet] : pets) {
        for (const auto& [petKit, petKitChance] :
             kitChancesOf(formAndLevel.first, matchup.petGear, game)) {
            answer.isOverGear = answer.isOverGear || petKitChance < 1;
            for (std::size_t kit = 0; kit < foeKits.size(); ++kit) {
                for (const auto& [level, foe] : foes) {
                    parts.push_back(
                        {duelOf(matchup, formAndLevel.first, petKit, foeKits[kit].kit, game),
                         &pet.starts, &foe.starts, kit,
                         pet.chance * petKitChance * foeKits[kit].chance * foe.chance});
                }
            }
        }
    }

    double total = 0;
    for (std::size_t place = 0; place < parts.size(); ++place) {
        const DuelPart& part = parts[place];
        const double refuses =
            chanceOfRefusing(part.duel, *part.pet, part.foe->begin()->first.level);
        DuelOdds odds{.meanTurns = 1};
        if (refuses == 1 && part.duel.pet.species->speed >= pointsPerMove) {
            odds.add(DuelEnd::BreakOff, 1);
        } else {
            odds =
                oddsOfPart(part, precision, partOf(progress, place, parts.size()), answer.samples);
        }
        answer.odds.add(odds, part.chance);
        answer.byFoeKit[part.foeKit].add(odds, part.chance);
        answer.neverStarts += part.chance * refuses;
        total += part.chance;
    }
    answer.odds = answer.odds.normalised();
    answer.neverStarts /= total;
    std::ranges::transform(answer.byFoeKit, answer.byFoeKit.begin(), &DuelOdds::normalised);
    answer.byFoeKit.resize(foeKits.size() > 1 ? foeKits.size() : 0);
    return answer;
}

VitalsOdds foeStartsOf(const Matchup& matchup, const Game& game)
{
    const FoeSetup& setup = matchup.setup;
    VitalsOdds starts;
    for (const auto& [newborn, chance] :
         newbornOddsOf(game[matchup.foe], matchup.place, game.rules, setup.level)) {
        const int maxHp = setup.maxHp.value_or(std::max(newborn.second, setup.hp.value_or(1)));
        if (chance > 0) {
            starts[{newborn.first, std::min(maxHp, setup.hp.value_or(maxHp)), maxHp}] += chance;
        }
    }
    return starts;
}

std::vector<KitChance> kitChancesOf(SpeciesId species, const Gear& gear, const Game& game)
{
    const std::span<const Kit> kits = game.kitsOf(species);
    if (gear.kind == GearKind::None || kits.empty()) {
        return {{}};
    }
    if (gear.kind == GearKind::Kit && gear.kit < std::ssize(kits)) {
        return {{&kits[static_cast<std::size_t>(gear.kit)]}};
    }
    std::vector<KitChance> chances;
    for (const Kit& kit : kits) {
        chances.push_back({&kit, kit.share});
    }
    return chances;
}

Duel duelOf(const Matchup& matchup, SpeciesId pet, const Kit* petKit, const Kit* foeKit,
            const Game& game)
{
    return {.game = &game,
            .pet = {game[pet], petKit, game.rules.fights},
            .foe = {game[matchup.foe], foeKit, game.rules.fights},
            .heroLevel = matchup.place.heroLevel,
            .foeMustDraw =
                !matchup.setup.hasWeaponInHand && foeKit != nullptr && foeKit->hasWeapon(),
            .foeIsPeaceful = matchup.setup.isPeaceful};
}

Duel likeliestDuelOf(const Matchup& matchup, const Game& game)
{
    const auto commonest = [&game](SpeciesId species, const Gear& gear) {
        return std::ranges::max(kitChancesOf(species, gear, game), {}, &KitChance::chance).kit;
    };
    const SpeciesId pet = matchup.pet.likeliest().species;
    return duelOf(matchup, pet, commonest(pet, matchup.petGear),
                  commonest(matchup.foe, matchup.setup.gear), game);
}

WatchedDuel watchDuel(const Matchup& matchup, const Game& game, Random luck)
{
    RolledChances dice(luck.fork(0));
    const Monster drawn = drawnFrom(matchup.pet.odds(), luck.uniform());
    const Monster pet = drawn.dead ? matchup.pet.likeliest() : drawn;
    const Kit* petKit = drawnFrom(kitChancesOf(pet.species, matchup.petGear, game), luck.uniform());
    const Kit* foeKit =
        drawnFrom(kitChancesOf(matchup.foe, matchup.setup.gear, game), luck.uniform());
    WatchedDuel watched{pet, drawnFrom(foeStartsOf(matchup, game), luck.uniform()), foeKit,
                        duelOf(matchup, pet.species, petKit, foeKit, game)};
    watched.result = rollDuel(watched.duel, Vitals::of(pet), watched.foe, dice, &watched.steps);
    return watched;
}

} // namespace grownups
