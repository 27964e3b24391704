#pragma once

#include "core/pets/observation.h"
#include "io/growth/status_line.h"
#include "io/species/monster_names.h"

namespace grownups::io {

/// Whom a status line is about. Its name is never trusted against its figures.
struct StatusSubject : Naming {
    Q_DECLARE_TR_FUNCTIONS(StatusSubject)

public:
    /// Of species that share a name, such as a wererat's two forms, the figures choose one.
    static StatusSubject of(const StatusLine& status, const MonsterNames& names, const Game& game);

    /// Why the line may not be that of this species; empty if it fits.
    static QString doubtAbout(const StatusLine& status, const Species& species, const Game& game);
    /// The species that fit its figures best, the likeliest first.
    static std::vector<SpeciesId> likelySpecies(const StatusLine& status, const Game& game);

    bool isSettled() const { return species && doubt.isEmpty(); }
    /// It has a form only if that is settled.
    seen::Reading readingOf(const StatusLine& status, const Game& game) const;

    QString doubt; ///< About the species that it names.
};

} // namespace grownups::io
