#pragma once

#include "core/growth/caveats.h"
#include "core/growth/outcomes.h"
#include "core/growth/staircase.h"
#include "core/scenario/results.h"

namespace grownups {

/// Where kills will take the monster on show.
struct GrowthOutlook {
    Family family;
    Cap cap;
    std::optional<Monster> nextForm;
    double progress = 0;
    std::vector<Stair> staircase;
};

GrowthOutlook outlookOf(const Results& results);

/// The most forms of one family, and the most pinned species, that are charted or listed.
inline constexpr std::size_t mostFormsShown = 30;

/// Of a vast family, only the forms around this one.
std::span<const SpeciesId> formsAround(SpeciesId own, const Family& family);

/// The rows of the caps chart: a monster's family, then the pinned species.
struct CapRows {
    struct Row {
        SpeciesCaps limits;
        bool inFamily = false;
        bool pinned = false;

        SpeciesId species() const { return limits.start.species; }
    };

    std::vector<Row> rows;
    std::size_t leftOut = 0;
};

CapRows capRowsOf(SpeciesId own, std::span<const SpeciesId> pinned, const GameOverview& overview);

/// The event that the user has set up but not yet played.
struct NextEventPreview {
    std::shared_ptr<const GameOverview> overview;
    Monster before;
    std::vector<RollOption> rolls;
    std::optional<Caveat> caveat;
};

NextEventPreview previewNextEvent(const Results& results, const std::optional<Event>& event);

} // namespace grownups
