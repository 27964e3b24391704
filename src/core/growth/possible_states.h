#pragma once

#include "core/growth/growth.h"
#include "core/odds/distribution.h"
#include "core/shared.h"

#include <map>

namespace grownups {

/// Odds for monsters, with current HP left aside: it is always the maximum.
using MonsterOdds = std::map<Monster, double>;

/// What one monster may be now. A played monster is the case of one state with chance 1.
class PossibleStates
{
public:
    /// Implicit, so that whatever starts from odds can start from a monster.
    PossibleStates(const Monster& certain = {});
    /// The odds must add up to 1, and the monsters be alike in tameness.
    explicit PossibleStates(MonsterOdds odds);

    const MonsterOdds& odds() const { return *m_odds; }
    /// The likeliest form at its likeliest level, with the median HP there. It is alive if any
    /// state is.
    const Monster& likeliest() const { return m_likeliest; }
    /// The state with the lowest level and HP, which is alive if any is.
    const Monster& youngest() const { return m_youngest; }

    /// Whether no more than its sex is in doubt.
    bool isCertain() const;
    double chanceOfForm(SpeciesId form) const;
    double chanceOfDeath() const;
    /// The odds of each level, or each maximum HP, among the living.
    Distribution oddsOf(int Monster::*figure) const;

    bool operator==(const PossibleStates& other) const { return m_odds == other.m_odds; }

private:
    Shared<MonsterOdds> m_odds;
    Monster m_likeliest;
    Monster m_youngest;
};

Monster unhurt(Monster monster);
double totalOf(const MonsterOdds& odds);

/// Takes each state through every roll of one event. For kills, KillOdds is far quicker.
MonsterOdds afterEveryRoll(const MonsterOdds& odds, const Event& event, const Game& game);

/// Whether growing up leads from one form to the other, in one step or several.
bool leadsTo(SpeciesId earlier, SpeciesId later, const Game& game);

} // namespace grownups
