#pragma once

#include "core/polymorph/polymorph.h"

namespace grownups {

/// What a polymorph risks and might bring.
struct PolymorphProspects {
    struct Form {
        SpeciesId species{};
        double chance = 0;
        int level = 0; ///< A newborn's, at the place.
        double meanMaxHp = 0;
    };

    double changes() const { return 1 - unchanged - dies; }

    double unchanged = 0;
    double dies = 0;
    std::vector<Form> forms;     ///< Those with a chance, in the game's order.
    bool isShapeshifter = false; ///< Then the figures do not hold.
};

/// Over all the living states of a monster.
PolymorphProspects prospectsOf(const PossibleStates& states, PolymorphSource source,
                               const Birthplace& place, const Game& game);

/// The chances of a form that the user would keep, for some number N.
struct KeeperOdds {
    double withinTries = 0; ///< One monster is polymorphed until it has one, N times at most.
    double diesTrying = 0;
    double amongClones = 0; ///< N such monsters are polymorphed once each.
};

/// For each N from 0 to `most`. The form that it has now does not count.
std::vector<KeeperOdds> keeperOddsOf(const PossibleStates& states, PolymorphSource source,
                                     const Birthplace& place, const std::set<SpeciesId>& kept,
                                     int most, const Game& game);

} // namespace grownups
