#pragma once

#include "core/growth/birth.h"
#include "core/growth/events.h"

namespace grownups {

/// What a player can see of a real pet. None of it shows a die.
namespace seen {

/// One event, or several of the same in a row.
struct Events {
    EventKind kind = eventKind<event::Kill>;
    int count = 1;
    /// A kill's victim is told by its species, or else by its level. With neither it is unknown.
    std::optional<SpeciesRef> victim;
    std::optional<int> victimLevel;

    bool isKills() const { return kind == eventKind<event::Kill>; }
    Range countRange() const { return {1, isKills() ? 1000 : 50}; }
    bool operator==(const Events&) const = default;
};

struct Form {
    SpeciesRef form;
    std::optional<Sex> sex;
    bool isNew = false; ///< It took the form in its last event.

    bool operator==(const Form&) const = default;
};

/// What a stethoscope says. The line of a named pet has no form.
struct Reading {
    Vitals vitals;
    std::optional<SpeciesRef> form;
    std::optional<Sex> sex;

    bool operator==(const Reading&) const = default;
};

/// The hero has come to another depth or level, which decides who turns up from then on.
struct Place {
    Birthplace place;

    bool operator==(const Place&) const = default;
};

/// It has turned into this form, and has a newborn's level.
struct Polymorph {
    SpeciesRef form;

    bool operator==(const Polymorph&) const = default;
};

struct LevelLoss {
    bool operator==(const LevelLoss&) const = default;
};

} // namespace seen

using Observation = std::variant<seen::Events, seen::Form, seen::Reading, seen::Place,
                                 seen::Polymorph, seen::LevelLoss>;

/// In the order of Observation's types.
enum class ObservationKind : std::uint8_t { Events, Form, Reading, Place, Polymorph, LevelLoss };
template <>
inline constexpr auto enumWords<ObservationKind> = std::to_array<std::string_view>(
    {"events", "form", "reading", "place", "polymorph", "level-loss"});

inline constexpr std::array<Observation, enumCount<ObservationKind>> blankObservations{
    seen::Events(), seen::Form(),      seen::Reading(),
    seen::Place(),  seen::Polymorph(), seen::LevelLoss()};

inline ObservationKind kindOf(const Observation& observation)
{
    return static_cast<ObservationKind>(observation.index());
}

/// Whether it rules states out, where an event moves them on.
inline bool isEvidence(const Observation& observation)
{
    return kindOf(observation) == ObservationKind::Form
           || kindOf(observation) == ObservationKind::Reading;
}

/// In the history of one followed pet.
inline constexpr std::size_t mostObservations = 5000;

} // namespace grownups
