#pragma once

#include "core/games/catalog.h"
#include "core/lessons/lesson.h"
#include "core/scenario/scenario.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace grownups::io {

/// All that a file or a code holds.
struct Stored {
    Scenario scenario;
    ViewState view;
    Slides slides;

    /// The little dog of a game.
    static Stored fresh(const Catalog& catalog, GameId game = GameId::NetHack500);
    bool operator==(const Stored&) const = default;
};

/// The .grownups format. Whatever reads throws InputError unless all of it is valid.
class ScenarioFile
{
    Q_DECLARE_TR_FUNCTIONS(ScenarioFile)

public:
    static constexpr int version = 1;

    static QJsonObject toJson(Stored stored, const Catalog& catalog);
    static Stored fromJson(QJsonObject json, const Catalog& catalog);
    /// Throws InputError if the result would be too large to open again.
    static QByteArray write(const Stored& stored, const Catalog& catalog);
    static Stored read(const QByteArray& bytes, const Catalog& catalog);
    static bool isFromNewerVersion(const QByteArray& bytes);
};

} // namespace grownups::io
