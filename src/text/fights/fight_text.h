#pragma once

#include "core/fights/floor_foes.h"
#include "core/games/game_catalog.h"

#include <QCoreApplication>
#include <QStringList>

namespace grownups::text {

/// Sentences for the odds of fights.
class FightText
{
    Q_DECLARE_TR_FUNCTIONS(FightText)

public:
    /// For a game without fights. It names the nearest game that has them.
    static QString notModelled(const GameInfo& game, const GameCatalog& catalog);
    /// "Idefix", or "the little dog" for one without a name.
    static QString who(const std::string& ownName, const Species& species);
    static QString label(DuelEnd end);
    /// "dagger, AC 7"
    static QString kit(const Kit& kit);

    /// "24%". It never rounds to 0% or 100% what is not impossible or certain.
    static QString roughly(double chance);
    /// "wins 76%, dies 24%"
    static QString roughEnds(const DuelOdds& odds);
    /// With decimals only if the duel is exact.
    static QString chance(DuelEnd end, const MatchupOdds& duel);

    /// "Wins 76%", or in as few words why there is no such figure.
    static QString verdict(const MatchupOdds& duel);
    /// Its other ends, and how long it takes.
    static QString detail(const MatchupOdds& duel);
    /// What is left out that can decide the fight. Often empty.
    static QStringList warnings(const MatchupOdds& duel, const Game& game);
    /// How the figures were found, and smaller things that they leave out.
    static QStringList cautions(const MatchupOdds& duel, const Game& game);
    /// That a duel is not the whole dungeon.
    static QString oneDuelOnly();
    /// In a word or two: "paralysis".
    static QString label(Gap::Kind kind);

    /// "the foe's level is too high, until the pet is level 4"
    static QString refusal(const Refusal& refusal);
    /// "too strong until level 4"
    static QString shortRefusal(const Refusal& refusal);

    /// "Keep Idefix away from: soldier ant, jaguar"
    static QString floorAnswer(const QString& pet, const FloorFoes& foes, const Game& game);
    /// The foes that the answer leaves aside, since their figures may be far off. Often empty.
    static QString floorDoubts(const FloorFoes& foes, const Game& game);

private:
    static QString sentence(const Gap& gap, const Game& game);
};

} // namespace grownups::text
