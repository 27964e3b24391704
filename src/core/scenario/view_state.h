#pragma once

#include "core/fights/inputs.h"
#include "core/growth/inputs.h"
#include "core/scenario/scenario.h"

namespace grownups {

/// A monster that is looked at but not on the roster.
struct Preview {
    SpeciesRef species;
    std::optional<Sex> sex;
    std::optional<Vitals> vitals; ///< Without them it is a typical one.
    std::optional<bool> tame;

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

enum class PageId : std::uint8_t { Growth, Forecast, Fights, Body, Gremlins, Tables, Lessons };
template <>
inline constexpr auto enumWords<PageId> = std::to_array<std::string_view>(
    {"growth", "forecast", "fights", "body", "gremlins", "tables", "lessons"});

enum class InspectorTab : std::uint8_t { Monster, Species, Rules };
template <>
inline constexpr auto enumWords<InspectorTab> =
    std::to_array<std::string_view>({"monster", "species", "rules"});

enum class LessonsTab : std::uint8_t { Gallery, Slides };
template <>
inline constexpr auto enumWords<LessonsTab> =
    std::to_array<std::string_view>({"gallery", "slides"});

/// Where the user is looking. Changing it makes no undo step.
struct ViewState {
    Selection selection;
    PageId page = PageId::Growth;
    std::string search; ///< It filters the map, the tables and the list of species.
    InspectorTab inspectorTab = InspectorTab::Monster;
    EventKind nextEventKind = eventKind<event::Kill>;
    GrowthView growthView = GrowthView::Map;
    MapScope mapScope = MapScope::Growing;
    MapOrder mapOrder = MapOrder::Class;
    std::optional<GameId> comparedGame;
    bool showsWholeMap = false; ///< The map has the page to itself.
    double mapZoom = 1;
    Colouring colouring = Colouring::None;
    double graphZoom = 1;
    CapsView capsView = CapsView::Games;
    ForecastTab forecastTab = ForecastTab::HowLong;
    HowLongView howLongView = HowLongView::Chances;
    OverTimeView overTimeView = OverTimeView::Curves;
    Tally tally = Tally::Exactly;
    SweepInput sweepInput = SweepInput::VictimLevel;
    FightsTab fightsTab = FightsTab::Floor;
    FoeOrder foeOrder = FoeOrder::Danger;
    GremlinsTab gremlinsTab = GremlinsTab::Colony;
    ColonyTab colonyTab = ColonyTab::Population;
    int colonyTurn = 6;  ///< Late enough for the first screen to have a tree.
    int killsAtOnce = 1; ///< How many of a followed pet's kills the next entry stands for.
    TablesTab tablesTab = TablesTab::Caps;
    bool showsFilters = false;
    bool checksGameToo = false; ///< The check also lists what it finds in the unedited game.
    bool mendsSpecies = false;  ///< The check has the inspector beside it.
    std::map<TablesTab, TableArrangement> arrangements;
    LessonsTab lessonsTab = LessonsTab::Gallery;
    int slide = 0; ///< The place of the slide in the editor.

    bool operator==(const ViewState&) const = default;
};

} // namespace grownups
