#pragma once

#include "core/games/game.h"
#include "core/growth/birth.h"

namespace grownups {

/// The odds of each level for the next victim.
class VictimMix
{
public:
    VictimMix() = default;
    static VictimMix ofLevel(int level);
    /// One species, at the levels that it is born with at a place.
    static VictimMix ofSpecies(const Species& species, const Birthplace& place, const Game& game);
    /// Whoever turns up on an ordinary floor of the main dungeon.
    static VictimMix ofFloor(const Birthplace& place, const Game& game);

    void add(int level, double weight);
    /// Only those up to a level, such as the highest that a pet attacks.
    VictimMix upTo(int level) const;

    bool isEmpty() const { return m_weights.empty(); }
    int highest() const { return static_cast<int>(m_weights.size()) - 1; }
    double oddsOf(int level) const;
    double meanLevel() const;
    /// Their level, if they are all of one.
    std::optional<int> onlyLevel() const;
    /// The odds of each face, from 1, of the die that a kill of such a victim rolls.
    std::vector<double> faceOdds() const;

    bool operator==(const VictimMix&) const = default;

private:
    std::vector<double> m_weights; ///< By level; the last is never 0.
    double m_total = 0;
};

/// What a monster kills.
struct Prey {
    VictimMix mix;
    bool petOnly = false; ///< It kills only those that a pet of its level would attack.

    VictimMix at(const Monster& monster, const Game& game) const;
    /// The level of the strongest that it kills, or -1 if there is none.
    int highestFor(const Monster& monster, const Game& game) const;
    bool operator==(const Prey&) const = default;
};

/// The highest level that an unhurt pet attacks in melee. For a fearless one it is the highest
/// that there is.
int highestAttacked(const Monster& monster, const Game& game);

/// The species that can turn up on a floor. Each does so with its frequency as the weight.
std::vector<SpeciesId> speciesOnFloor(const Birthplace& place, const Game& game);

} // namespace grownups
