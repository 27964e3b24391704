#pragma once

#include "core/games/variant.h"
#include "text/species/findings.h"

namespace grownups::io {

/// What becomes of the game's species that a file does not list.
enum class Unlisted : std::uint8_t { Kept, Dropped };

/// What a file of species would do to a game.
struct BestiaryImport {
    Q_DECLARE_TR_FUNCTIONS(BestiaryImport)

public:
    /// Where a species stands in the file, and where its growth pair does.
    struct Listing {
        text::FilePlace place;
        text::FilePlace pairPlace;
    };

    GameEdits edits; ///< With the file laid over them, less its faulty cells.
    std::map<SpeciesId, Listing> listed;
    std::vector<text::Finding> findings; ///< In the order of their lines.

    bool hasErrors() const { return std::ranges::any_of(findings, &text::Finding::isError); }
    /// The game that it leads to. Throws InputError if no species would be left.
    Game appliedTo(const Game& original, Unlisted unlisted) const;
    /// Adds findings, and keeps all in order.
    void add(const std::vector<text::Finding>& more);
    /// Adds a finding for each warning, at the place that it is about.
    void add(const std::vector<SpeciesWarning>& warnings, const Game& game);
};

} // namespace grownups::io
