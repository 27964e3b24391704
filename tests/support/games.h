#pragma once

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
GameId currentGame();

/// A small bestiary with random base levels, traits, genocides and growth pairs, loops included.
Game inventedGame(Random& random);

} // namespace grownups::test
