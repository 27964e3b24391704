#pragma once

#include "core/scenario/results.h"

#include <QCoreApplication>

namespace grownups::text {

/// Words for a pet that is followed in a real game.
class PetText
{
    Q_DECLARE_TR_FUNCTIONS(PetText)

public:
    /// "Idefix, probably a dog"
    static QString heading(const std::string& ownName, const PossibleStates& states,
                           const Game& game);
    /// "14 to 22 HP, most likely at level 3 (68.0%)"
    static QString summary(const PossibleStates& states, std::optional<int> currentHp = {});
    /// "7–14 HP"
    static QString hpRange(const PossibleStates& states);
    static QString hpRange(Range hp);

    /// "Kills a jackal", "Still a kitten". `named` is the species that it names, in this game.
    static QString headline(const Observation& observation, std::optional<SpeciesId> named,
                            SpeciesId formBefore, const Game& game);
    static QString headline(const Results& results, std::size_t row);
    /// What a row of the history did to the odds.
    static QStringList details(const Results& results, std::size_t row);
    /// Why an entry does not simply fit those before it; empty if it does.
    static QString misfit(const PetState& state, const Game& game);
};

} // namespace grownups::text
