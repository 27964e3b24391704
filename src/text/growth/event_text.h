#pragma once

#include "core/growth/outcomes.h"
#include "core/scenario/results.h"

#include <QCoreApplication>

namespace grownups::text {

/// Words for the rows of a history, and for the event about to be played.
class EventText
{
    Q_DECLARE_TR_FUNCTIONS(EventText)

public:
    /// "Kills a jackal"
    static QString action(const ResolvedEvent& event, const Game& game);
    /// What a row of the history did: "Kills a jackal", "Grows into a dog".
    static QString headline(const Results& results, std::size_t row);
    /// How it left the monster: "level 4 · 25 HP".
    static QString result(const HistoryRow& historyRow);
    static QStringList details(const Results& results, std::size_t row);

    /// "2", "9–128"
    static QString faces(const RollOption& option);
    /// "roll 2"
    static QString roll(const RollOption& option);
    /// What a roll would do, in a word or two: "33 HP", "level 5".
    static QString rollResult(const RollOption& option, const Monster& before);
    /// "Level 5 with chance 2/3."
    static QString chances(const std::vector<RollOption>& rolls, EventKind kind,
                           const Monster& before, const Game& game);

    static QString missingSpecies(const MissingSpecies& missingSpecies, const Results& results);
};

} // namespace grownups::text
