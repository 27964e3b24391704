#pragma once

#include "io/scenario/scenario_file.h"

#include <QCoreApplication>

namespace grownups {

/// The lessons that come with the product. They are made here, and not kept as files, so that their
/// words are translated with all the others.
class Lessons
{
    Q_DECLARE_TR_FUNCTIONS(Lessons)

public:
    static QStringList titles();
    static io::SavedWork make(int lesson, const GameCatalog& catalog);

private:
    static Slides oneKill(const GameCatalog& catalog);
    static Slides growingUp(const GameCatalog& catalog);
    static Slides howLong(const GameCatalog& catalog);
    static Slides markovChain(const GameCatalog& catalog);
    static Slides gremlins(const GameCatalog& catalog);
    static Slides sizes(const GameCatalog& catalog);
};

} // namespace grownups
