#pragma once

#include "core/scenario.h"

namespace grownups {

/// A typical monster of a species, looked at but not on the roster.
struct Preview {
    SpeciesRef species;
    std::optional<Sex> sex;

    bool operator==(const Preview&) const = default;
};

struct Selection {
    std::variant<Preview, MonsterId> subject;
    std::optional<EntryId> entry;  ///< The row of its history; none for the start.
    std::optional<SpeciesId> form; ///< Another form of its family to show in the inspector.

    bool operator==(const Selection&) const = default;
};

enum class Colouring : std::uint8_t { None, Size, Difficulty, Cap };
template <>
inline constexpr auto enumWords<Colouring> =
    std::to_array<std::string_view>({"none", "size", "difficulty", "cap"});

enum class Page : std::uint8_t { Growth, Forecast };
template <>
inline constexpr auto enumWords<Page> = std::to_array<std::string_view>({"growth", "forecast"});

/// Where the user is looking. Changing it makes no undo step.
struct ViewState {
    Selection selection;
    Page page = Page::Growth;
    EventKind eventKind = EventKind::Kill;
    Colouring colouring = Colouring::None;
    double graphZoom = 1;
    ForecastTab forecastTab = ForecastTab::When;
    Tally tally = Tally::Exactly;
    SweepInput sweepInput = SweepInput::VictimLevel;

    bool operator==(const ViewState&) const = default;
};

} // namespace grownups
