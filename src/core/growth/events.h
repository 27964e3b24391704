#pragma once

#include "core/enum_words.h"
#include "core/species/species_ref.h"

#include <variant>

namespace grownups {

/// The ways to gain a level. To add one, give it a struct here, a place in Event and a row in
/// eventTypes. The compiler then asks for its rule, its caveats, its words and its keys.
namespace event {

struct Kill {
    Victim victim;
    bool operator==(const Kill&) const = default;
};

struct Potion {
    bool operator==(const Potion&) const = default;
};

struct Wraith {
    /// Whether the limit of a pet's meals holds. Unless this says so, the monster's tameness does.
    std::optional<bool> petLimit;

    bool operator==(const Wraith&) const = default;
};

struct Jelly {
    bool operator==(const Jelly&) const = default;
};

} // namespace event

using Event = std::variant<event::Kill, event::Potion, event::Wraith, event::Jelly>;

enum class GainSource : std::uint8_t { Kill, Magic };

struct EventType {
    std::string_view key; ///< In files and JSON, and as an option of the command line.
    GainSource source;
    Event usual; ///< With its default settings.
};

inline constexpr std::array eventTypes{
    EventType{"kill", GainSource::Kill, event::Kill{}},
    EventType{"potion", GainSource::Magic, event::Potion{}},
    EventType{"wraith", GainSource::Magic, event::Wraith{}},
    EventType{"jelly", GainSource::Magic, event::Jelly{}},
};
static_assert(eventTypes.size() == std::variant_size_v<Event>);

/// A row of eventTypes.
enum class EventKind : std::uint8_t {};

template <>
inline constexpr auto enumWords<EventKind> = [] {
    std::array<std::string_view, eventTypes.size()> keys;
    std::ranges::transform(eventTypes, keys.begin(), &EventType::key);
    return keys;
}();

constexpr EventKind kindOf(const Event& event)
{
    const auto* row = std::ranges::find(eventTypes, event.index(),
                                        [](const EventType& type) { return type.usual.index(); });
    return static_cast<EventKind>(row - eventTypes.begin());
}

template <class AnEvent>
inline constexpr EventKind eventKind = kindOf(AnEvent{});

constexpr const EventType& typeOf(EventKind kind)
{
    return eventTypes.at(indexOf(kind));
}

/// An event of this kind, with this victim if it has one.
constexpr Event eventOf(EventKind kind, const Victim& victim = {})
{
    Event made = typeOf(kind).usual;
    if (auto* kill = std::get_if<event::Kill>(&made)) {
        kill->victim = victim;
    }
    return made;
}

} // namespace grownups
