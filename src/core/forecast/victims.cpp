#include "core/forecast/victims.h"

#include "core/growth/strategies/hit_dice.h"

namespace grownups {

VictimMix VictimMix::ofLevel(int level)
{
    VictimMix mix;
    mix.add(level, 1);
    return mix;
}

VictimMix VictimMix::ofSpecies(const Species& species, const Birthplace& place, const Game& game)
{
    VictimMix mix;
    EveryRoll dice;
    do {
        const int level = planBirth(species, place, game.rules, dice).level.value;
        mix.add(level, dice.odds().toDouble());
    } while (dice.next());
    return mix;
}

VictimMix VictimMix::ofFloor(const Birthplace& place, const Game& game)
{
    VictimMix mix;
    for (const SpeciesId id : speciesOnFloor(place, game)) {
        EveryRoll dice;
        do {
            const int level = planBirth(game[id], place, game.rules, dice).level.value;
            const int rarity =
                game[id].is(Trait::PlayerMonster) ? game.rules.victims.playerMonsterRarity : 1;
            mix.add(level, game[id].frequency * dice.odds().toDouble() / rarity);
        } while (dice.next());
    }
    return mix;
}

void VictimMix::add(int level, double weight)
{
    if (weight <= 0) {
        return;
    }
    const auto place = static_cast<std::size_t>(level);
    m_weights.resize(std::max(m_weights.size(), place + 1));
    m_weights[place] += weight;
    m_total += weight;
}

VictimMix VictimMix::upTo(int level) const
{
    VictimMix kept;
    for (int each = 0; each <= std::min(level, highest()); ++each) {
        kept.add(each, m_weights[static_cast<std::size_t>(each)]);
    }
    return kept;
}

double VictimMix::oddsOf(int level) const
{
    return level < 0 || level > highest() ? 0
                                          : m_weights[static_cast<std::size_t>(level)] / m_total;
}

double VictimMix::meanLevel() const
{
    double mean = 0;
    for (int level = 0; level <= highest(); ++level) {
        mean += level * oddsOf(level);
    }
    return mean;
}

std::optional<int> VictimMix::onlyLevel() const
{
    return !isEmpty() && upTo(highest() - 1).isEmpty() ? std::optional(highest()) : std::nullopt;
}

std::vector<double> VictimMix::faceOdds() const
{
    std::vector<double> faces(m_weights.size());
    double odds = 0;
    for (int level = highest(); level >= 0; --level) {
        odds += oddsOf(level) / (level + 1);
        faces[static_cast<std::size_t>(level)] = odds;
    }
    return faces;
}

VictimMix Prey::at(const Monster& monster, const Game& game) const
{
    return petOnly ? mix.upTo(highestAttacked(monster, game)) : mix;
}

int Prey::highestFor(const Monster& monster, const Game& game) const
{
    int level = petOnly ? std::min(mix.highest(), highestAttacked(monster, game)) : mix.highest();
    while (level >= 0 && mix.oddsOf(level) == 0) {
        --level;
    }
    return level;
}

/// Models `dog_move`.
int highestAttacked(const Monster& monster, const Game& game)
{
    constexpr int leastSeasonedLevel = 5;
    const VictimRules& rules = game.rules.victims;
    const Species& species = game[monster.species];
    const bool isSeasoned =
        monster.level >= leastSeasonedLevel && 2 * monster.level >= 3 * species.baseLevel;
    if (rules.seasonedPetsAreFearless
        && (isSeasoned || species.is(Trait::Nasty)
            || std::ranges::count(species.attacks, Word(AttackKind::Explode), &Attack::kind) > 0)) {
        return levelRange.max;
    }
    return levelRange.clamp(monster.level + rules.petBoldness
                            + (rules.healerEmboldensPets ? healerBonusOf(monster, game.rules) : 0));
}

std::vector<SpeciesId> speciesOnFloor(const Birthplace& place, const Game& game)
{
    const Range difficulties{place.depth / 6, (place.depth + place.heroLevel) / 2};
    std::vector<SpeciesId> found;
    for (const Species& species : game.bestiary.all()) {
        const bool excluded = species.is(Trait::NeverRandom) || species.is(Trait::Unique)
                              || species.is(Trait::GehennomOnly)
                              || game.genocided.contains(species.id);
        if (species.frequency > 0 && difficulties.contains(species.difficulty) && !excluded) {
            found.push_back(species.id);
        }
    }
    return found;
}

} // namespace grownups
