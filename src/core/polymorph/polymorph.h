#pragma once

#include "core/games/game.h"
#include "core/growth/possible_states.h"
#include "core/growth/reason.h"
#include "core/odds/chances.h"
#include "core/polymorph/inputs.h"

namespace grownups {

/// The species that a polymorph draws from, all as likely.
std::vector<SpeciesId> polymorphPool(const Game& game);

/// The chance that it shrugs a polymorph off by its magic resistance.
Fraction oddsOfResisting(const Monster& monster, PolymorphSource source, int heroLevel,
                         const Game& game);

inline constexpr Fraction oddsOfShock{1, 25};

/// What a polymorph comes to, before any HP is rolled.
struct PolymorphDraw {
    PolymorphEnd end = PolymorphEnd::NewForm;
    SpeciesId form{};
};

/// Models `bhitm` and `newcham`.
PolymorphDraw drawPolymorph(const Monster& monster, PolymorphSource source, int heroLevel,
                            std::span<const SpeciesId> pool, const Game& game, Chances& dice);

/// Plays a polymorph, whose form must be of this game. A chosen form skips the draw. The dead stay
/// as they are.
Monster playPolymorph(const Monster& monster, const Polymorph& polymorph, const Game& game,
                      Random luck, Reasons* reasons = nullptr);

/// Every state that it can have as this form, with its current HP.
MonsterOdds statesAsForm(const Monster& monster, SpeciesId form, const Birthplace& place,
                         const Game& game);

/// One drain of a level, as by a wraith's touch. It never takes back a form.
Monster loseLevel(const Monster& monster, const Game& game, Chances& dice,
                  Reasons* reasons = nullptr);

} // namespace grownups
