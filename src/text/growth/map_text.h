#pragma once

#include "core/growth/growth_map.h"
#include "text/tables/table.h"

#include <QCoreApplication>

namespace grownups::text {

/// Words for the growth map.
class MapText
{
    Q_DECLARE_TR_FUNCTIONS(MapText)

public:
    static QString label(MapScope scope);
    static QString label(MapOrder order);
    /// The class of the monsters that the game draws with this symbol.
    static QString className(char symbol, const Game& game);
    /// Names for a line, from the fullest to the shortest: "lich › demilich › …".
    static QStringList names(const FamilyLine& line, const Game& game);
    /// The same for each lane beside the trunk.
    static std::map<int, QStringList> branchNames(const FamilyLine& line, const Game& game);
    /// "from level 4 · medium"
    static QString whenTaken(const Species& form, int level, const Species* unedited);
    /// What a form has that the one before had not, most telling first: "damage +2", "flies". With
    /// no form before, what it starts with.
    static QStringList gains(const Species& form, int level, const Species* before,
                             const Game& game);
    /// What the figures on the cards assume: in full, and then for less room.
    static QStringList cardsNote(const Prey& prey, const Species& first, const Species& last,
                                 const Game& game);
    /// A row in sentences, for its tool tip and for screen readers.
    static QString description(const GrowthMap& map, const GrowthMap::Row& row);
    /// A row for each form.
    static Table table(const GrowthMap& map);
};

} // namespace grownups::text
