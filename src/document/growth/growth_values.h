#pragma once

#include "core/growth/cap_rows.h"
#include "core/growth/growth_map.h"
#include "core/growth/number_line.h"
#include "core/growth/outlook.h"
#include "core/growth/tries.h"
#include "core/growth/what_if.h"
#include "document/derived.h"

namespace grownups {

class Document;

/// The chosen family, as its cards show it.
struct OpenFamily {
    std::shared_ptr<const GameOverview> overview;
    std::shared_ptr<const GameOverview> unedited; ///< Null without what-ifs.
    Prey prey;
    FamilyLine line;
    std::vector<std::optional<double>> kills; ///< One for each form of the trunk.
};

/// What the Growth page, the inspector and the what-if bar derive from a document.
struct GrowthValues {
    using OutlookInputs = std::pair<std::shared_ptr<const Results>, Prey>;

    explicit GrowthValues(Document& document);

    struct EventInputs {
        std::shared_ptr<const Results> results;
        std::optional<Event> event;

        bool operator==(const EventInputs&) const = default;
    };

    struct TryInputs {
        EventInputs next;
        Tries tries;
        std::uint32_t experiment = 0;

        bool operator==(const TryInputs&) const = default;
    };

    struct FamilyInputs {
        std::shared_ptr<const GameOverview> overview;
        std::shared_ptr<const GameOverview> unedited;
        ChosenForm chosen;
        Prey prey;

        bool operator==(const FamilyInputs&) const = default;
    };

    struct MapInputs {
        MapRequest request;
        std::shared_ptr<const GrowthMap> previous; ///< It only saves work.

        bool operator==(const MapInputs& other) const { return request == other.request; }
    };

    Derived<OutlookInputs, GrowthOutlook> outlook;
    Derived<MapInputs, GrowthMap> map;
    Derived<FamilyInputs, OpenFamily> openFamily;
    Derived<CapsRequest, CapRows> caps;
    Derived<EventInputs, NextEventPreview> nextEvent;
    Derived<EventInputs, NumberLine> numberLine;
    Derived<TryInputs, TryTally> tries;
    Derived<WhatIfRequest, std::optional<WhatIfEffects>> whatIf;
};

} // namespace grownups
