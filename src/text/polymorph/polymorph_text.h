#pragma once

#include "core/growth/game_overview.h"
#include "core/polymorph/prospects.h"
#include "text/tables/table.h"

#include <QCoreApplication>

namespace grownups::text {

/// Sentences for polymorph and eggs.
class PolymorphText
{
    Q_DECLARE_TR_FUNCTIONS(PolymorphText)

public:
    static QString label(PolymorphSource source);
    /// "A new form 76%, unchanged 24%, dead 0%"
    static QString answer(const PolymorphProspects& prospects);
    /// Where those chances come from.
    static QString why(const Monster& monster, PolymorphSource source, int heroLevel,
                       const PolymorphProspects& prospects, const Game& game);
    /// How many of the forms in their table are better than what it is now.
    static QString comparison(const Monster& monster, const Table& forms, const Game& game);
    /// What becomes of its level and HP.
    static QString cost(const Birthplace& place, const Game& game);
    static QString leftOut();
    static QString shapeshifterNote();
    /// For a history.
    static QString sentence(const reason::Polymorphed& step);

    /// A row for each form, with its level, its cap and its damage.
    static Table forms(const PolymorphProspects& prospects, const Game& game);
    static QString keepers(const KeeperOdds& odds, int tries);

    /// "Its egg hatches a chickatrice." Empty if it has none.
    static QString egg(const Species& species, const Game& game);
};

} // namespace grownups::text
