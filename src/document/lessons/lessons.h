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
    static io::Stored make(int lesson, const Catalog& catalog);

private:
    static Slides oneKill(const Catalog& catalog);
    static Slides growingUp(const Catalog& catalog);
    static Slides howLong(const Catalog& catalog);
    static Slides markovChain(const Catalog& catalog);
    static Slides gremlins(const Catalog& catalog);
    static Slides sizes(const Catalog& catalog);
};

} // namespace grownups
