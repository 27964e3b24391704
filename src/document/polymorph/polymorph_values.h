#pragma once

#include "core/growth/game_overview.h"
#include "core/polymorph/prospects.h"
#include "document/derived.h"
#include "text/tables/table.h"
#include "text/translations.h"

namespace grownups {

class Document;

/// What a polymorph would do to the monster on show. In a game without it, and for a dead monster,
/// they are empty.
struct PolymorphValues {
    explicit PolymorphValues(Document& document);

    struct Inputs {
        std::shared_ptr<const GameOverview> overview;
        PossibleStates states;
        PolymorphSource source{};
        Birthplace place;

        bool operator==(const Inputs&) const = default;
    };
    struct Prospects {
        Inputs of;
        PolymorphProspects odds;
        text::Table forms;
    };
    struct KeeperInputs {
        Inputs polymorph;
        std::set<SpeciesId> kept;
        int tries = 0;

        bool operator==(const KeeperInputs&) const = default;
    };

    Derived<std::pair<Inputs, Language>, Prospects> prospects;
    /// For each number of tries up to the user's. Empty while no form is marked.
    Derived<KeeperInputs, std::vector<KeeperOdds>> keepers;
};

} // namespace grownups
