#pragma once

#include "core/growth/outlook.h"
#include "document/derived.h"

namespace grownups {

class Document;

/// What the Growth page and the inspector derive from a document. All of it is quick.
struct GrowthValues {
    explicit GrowthValues(Document& document);

    struct CapsInputs {
        std::shared_ptr<const GameOverview> overview;
        SpeciesId species{};
        std::vector<SpeciesId> pinned;

        bool operator==(const CapsInputs&) const = default;
    };

    struct EventInputs {
        std::shared_ptr<const Results> results;
        std::optional<Event> event;

        bool operator==(const EventInputs&) const = default;
    };

    Derived<std::shared_ptr<const Results>, GrowthOutlook> outlook;
    Derived<CapsInputs, CapRows> caps;
    Derived<EventInputs, NextEventPreview> nextEvent;
};

} // namespace grownups
