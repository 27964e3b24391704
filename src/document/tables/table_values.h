#pragma once

#include "core/body/verdicts.h"
#include "core/forecast/victims.h"
#include "core/growth/game_overview.h"
#include "core/species/names.h"
#include "core/tables/inputs.h"
#include "document/derived.h"
#include "text/tables/check_table.h"
#include "text/translations.h"

namespace grownups {

class Document;
struct SourceReading;

/// What the Tables page derives from a document. A table has words, so the language is an input.
struct TableValues {
    explicit TableValues(Document& document);

    struct SpeciesInputs {
        std::shared_ptr<const GameOverview> overview;
        TableKind kind = TableKind::Caps;
        Prey prey;
        BodySetting body;
        Language language = Language::English;

        bool operator==(const SpeciesInputs&) const = default;
    };

    struct ComparisonInputs {
        std::array<GameId, 2> games;
        std::array<GameEdits, 2> edits;
        Language language = Language::English;

        bool operator==(const ComparisonInputs&) const = default;
    };

    struct CheckInputs {
        std::shared_ptr<const GameOverview> overview;
        std::shared_ptr<const SourceReading> source;
        Language language = Language::English;

        bool operator==(const CheckInputs&) const = default;
    };

    struct MatchInputs {
        std::shared_ptr<const GameOverview> overview;
        std::shared_ptr<const NameIndex> names; ///< Null while nothing is searched for.
        std::string query;
        SpeciesFilter filter;
        BodySetting body;

        bool operator==(const MatchInputs&) const = default;
    };

    Derived<std::shared_ptr<const GameOverview>, NameIndex> names;
    /// The species that the search and the filter let through.
    Derived<MatchInputs, std::set<SpeciesId>> matches;
    Derived<SpeciesInputs, text::Table> species;
    Derived<ComparisonInputs, text::Table> comparison;
    Derived<CheckInputs, text::CheckTable> check;
};

} // namespace grownups
