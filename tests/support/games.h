#pragma once

#include "core/forecast/kill_chain.h"
#include "core/games/game_catalog.h"
#include "core/growth/birth.h"

#include <QHash>
#include <QString>

namespace grownups::test {

inline constexpr GameId nethack500("5.0.0");
inline constexpr GameId nethack367("3.6.7");
inline constexpr GameId nethack343("3.4.3");
inline constexpr GameId slashEm("slashem");
inline constexpr GameId hackEm("hackem");
inline constexpr GameId evilHack("evilhack");
inline constexpr GameId spliceHack("splicehack");
inline constexpr GameId fiqHack("fiqhack");
inline constexpr GameId dnetHack("dnethack");

const GameCatalog& catalog();
GameId anyGame(Random& random);
const Game& gameOf(GameId gameId);

/// Throws for a name that the game lacks.
SpeciesId idOf(const Game& game, const QString& name);
Monster typical(const Game& game, const QString& name);
Monster monsterOf(const Game& game, const QString& name, int level, int maxHp);
QString nameOf(const Game& game, SpeciesId id);

using Row = QHash<QString, QString>;

/// A table of results measured from the game itself.
QList<Row> measured(GameId gameId, const QString& table);

/// Gives a data-driven test a row for each game, in the column "game".
void addGameRows();
/// The same for the three games that have fights.
void addNetHackRows();
GameId currentGame();

/// The same with one more row, for SpliceHack's tables of monsters that are not tame.
void addMeasuredRows();
QList<Row> currentTable(const QString& table);
/// The current game under the circumstances and the genocide of one row of its tables.
Game gameFor(const Row& row);
Monster monsterFor(const Row& row, const Game& game);

/// A small bestiary with random base levels, traits, genocides and growth pairs, loops included.
/// Without a game, it has the rules of any that grows by rolls.
Game inventedGame(Random& random, std::optional<GameId> rulesOf = {});

/// The slow way to a forecast: the one-event rule, with every face of every die.
MonsterOdds afterEvent(const Monster& monster, const std::optional<Event>& magic, const Prey& prey,
                       const Game& game);

} // namespace grownups::test
