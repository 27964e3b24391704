#pragma once

#include "core/fights/floor_foes.h"
#include "core/fights/peaceful_targets.h"
#include "text/tables/table.h"

#include <QCoreApplication>

namespace grownups::text {

class FightTables
{
    Q_DECLARE_TR_FUNCTIONS(FightTables)

public:
    /// A row for each species that turns up.
    static Table floor(const FloorFoes& foes, const Game& game);
    /// A row for each level of the pet.
    static Table stages(std::span<const StageOdds> stages, const Game& game);
    static Table peacefulPeople(std::span<const PeacefulTarget> fights, const Game& game);
    /// A row for each way that one duel can end.
    static Table ends(const MatchupOdds& duel, const Game& game);
    /// A row for each step of a duel, and one for its start and for its end.
    static Table steps(const std::optional<WatchedDuel>& duel, const std::string& petName);

private:
    static void addOddsColumns(Table& table);
};

} // namespace grownups::text
