#include "core/growth/possible_states.h"

namespace grownups {
namespace {

/// The part of the odds that has the likeliest value of one property. Of two that are as likely,
/// the lower wins.
template <class Property>
MonsterOdds likeliestPart(MonsterOdds odds, Property Monster::*property)
{
    constexpr double roundingError = 1e-12;
    std::map<Property, double> sums;
    for (const auto& [monster, chance] : odds) {
        sums[monster.*property] += chance;
    }
    auto best = sums.begin();
    for (auto sum = sums.begin(); sum != sums.end(); ++sum) {
        best = sum->second > best->second + roundingError ? sum : best;
    }
    std::erase_if(odds, [&](const auto& state) { return state.first.*property != best->first; });
    return odds;
}

Monster likeliestOf(MonsterOdds odds)
{
    odds = likeliestPart(std::move(odds), &Monster::species);
    odds = likeliestPart(std::move(odds), &Monster::level);
    odds = likeliestPart(std::move(odds), &Monster::sex);
    double left = totalOf(odds) / 2;
    for (const auto& [monster, chance] : odds) {
        left -= chance;
        if (left <= 0) {
            return monster;
        }
    }
    return odds.rbegin()->first;
}

} // namespace

PossibleStates::PossibleStates(const Monster& certain)
    : m_odds(MonsterOdds{{certain, 1}}), m_likeliest(certain), m_youngest(certain)
{
}

PossibleStates::PossibleStates(MonsterOdds odds)
{
    MonsterOdds living = odds;
    std::erase_if(living, [](const auto& state) { return state.first.dead; });
    m_youngest = std::ranges::min_element(odds, {}, [](const auto& state) {
                     return std::tuple(state.first.dead, state.first.level, state.first.maxHp);
                 })->first;
    m_likeliest = living.empty() ? m_youngest : likeliestOf(std::move(living));
    m_odds = std::move(odds);
}

bool PossibleStates::isCertain() const
{
    return std::ranges::all_of(odds(), [this](const auto& state) {
        Monster monster = state.first;
        monster.sex = m_likeliest.sex;
        return monster == m_likeliest;
    });
}

double PossibleStates::chanceOfForm(SpeciesId form) const
{
    double inForm = 0;
    for (const auto& [monster, chance] : odds()) {
        inForm += !monster.dead && monster.species == form ? chance : 0;
    }
    // Dividing by the same sum makes a certainty exactly 1.
    return inForm / totalOf(odds());
}

double PossibleStates::chanceOfDeath() const
{
    double dead = 0;
    for (const auto& [monster, chance] : odds()) {
        dead += monster.dead ? chance : 0;
    }
    return dead / totalOf(odds());
}

Distribution PossibleStates::oddsOf(int Monster::*figure) const
{
    Distribution figures;
    for (const auto& [monster, chance] : odds()) {
        if (!monster.dead) {
            figures.add(monster.*figure, chance);
        }
    }
    return figures;
}

Monster unhurt(Monster monster)
{
    monster.hp = monster.maxHp = hpRange.clamp(monster.maxHp);
    return monster;
}

double totalOf(const MonsterOdds& odds)
{
    double total = 0;
    for (const auto& [monster, chance] : odds) {
        total += chance;
    }
    return total;
}

MonsterOdds afterEveryRoll(const MonsterOdds& odds, const Event& event, const Game& game)
{
    MonsterOdds after;
    for (const auto& [monster, chance] : odds) {
        EveryRoll dice;
        do {
            const Monster result = unhurt(play(monster, event, game, dice));
            after[result] += chance * dice.odds().toDouble();
        } while (dice.next());
    }
    return after;
}

bool leadsTo(SpeciesId earlier, SpeciesId later, const Game& game)
{
    std::set<SpeciesId> reached;
    for (std::vector open{earlier}; !open.empty() && !reached.contains(later);) {
        const Species& species = game[open.back()];
        open.pop_back();
        for (const NextForm next :
             {species.growsInto, species.femaleGrowsInto, species.magicGrowsInto}) {
            if (next && reached.insert(*next).second) {
                open.push_back(*next);
            }
        }
    }
    return reached.contains(later);
}

} // namespace grownups
