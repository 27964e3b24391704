#pragma once

#include "core/gremlins/division.h"
#include "core/gremlins/gremlin_setup.h"
#include "core/gremlins/light.h"

namespace grownups {

enum class Laugh : std::uint8_t { Giggle, Chuckle, Snicker, Laugh };

/// One way that an event can end for one gremlin.
struct EncounterOutcome {
    enum class Kind : std::uint8_t {
        Unmoved, ///< The dice said no.
        Immune,  ///< The event does nothing to it in this game.
        CannotDivide,
        Divides,
        Lit,
        Laughs,
        Silent,
        Conveys, ///< Its corpse gives a resistance.
        ConveysNothing,
    };

    Kind kind = Kind::Unmoved;
    Fraction odds{1, 1};
    Health health;
    Attitude attitude = Attitude::Hostile;
    Health clone;
    Attitude cloneAttitude = Attitude::Hostile;
    DivisionObstacle obstacle{};
    bool fountainDries = false;
    Cry cry = Cry::None;
    Laugh laugh{};
};

/// The events that exist in this game, for a monster or for the hero.
std::vector<Encounter> encountersFor(bool isHero, const GremlinSetup& setup);
/// The event that is asked for, or the first if that one does not exist here.
Encounter encounterOf(const EncounterInputs& inputs, const GremlinSetup& setup);
std::optional<LightSource> lightOf(Encounter encounter);
/// The chance that this water tries to divide it.
Fraction oddsOfWetting(Encounter encounter, bool isHero, const GremlinRules& rules);
bool isAtFountain(Encounter encounter);
/// The hero caused it, which can sour a friendly gremlin's clone.
bool isThrown(Encounter encounter);
/// Whether it is one of the ways to get wet.
bool isWater(Encounter encounter);
Fraction oddsOfSouring(int luck);
std::vector<EncounterOutcome> outcomesOf(const EncounterInputs& inputs, int charges,
                                         const GremlinSetup& setup);

} // namespace grownups
