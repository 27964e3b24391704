#pragma once

#include "core/games/catalog.h"
#include "core/growth/birth.h"

#include <QHash>
#include <QString>

namespace grownups::test {

const Catalog& catalog();
const World& worldOf(GameId game);

/// Throws for a name that the game lacks.
SpeciesId idOf(const World& world, const QString& name);
Monster typical(const World& world, const QString& name);
Monster monsterOf(const World& world, const QString& name, int level, int maxHp);
QString nameOf(const World& world, SpeciesId id);

using Row = QHash<QString, QString>;

/// A table of results measured from the game itself.
QList<Row> measured(GameId game, const QString& table);

/// Gives a data-driven test a row for each game, in the column "game".
void addGameRows();
GameId currentGame();

/// A small bestiary with random base levels, traits, genocides and growth pairs, loops included.
World inventedWorld(Random& random);

} // namespace grownups::test
