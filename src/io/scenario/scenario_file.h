#pragma once

#include "core/games/game_catalog.h"
#include "core/lessons/lesson.h"
#include "core/scenario/scenario.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace grownups::io {

/// All that a file or a code holds.
struct SavedWork {
    Scenario scenario;
    ViewState view;
    Lesson lesson;

    /// The little dog of a game.
    static SavedWork fresh(const GameCatalog& catalog, GameId game = defaultGame);
    bool operator==(const SavedWork&) const = default;
};

/// The .grownups format. Whatever reads throws InputError unless all of it is valid.
class ScenarioFile
{
    Q_DECLARE_TR_FUNCTIONS(ScenarioFile)

public:
    static constexpr int version = 2;

    static QJsonObject toJson(SavedWork work, const GameCatalog& catalog);
    static SavedWork fromJson(QJsonObject json, const GameCatalog& catalog);
    /// Throws InputError if the result would be too large to open again.
    static QByteArray write(const SavedWork& work, const GameCatalog& catalog);
    static SavedWork read(const QByteArray& bytes, const GameCatalog& catalog);
    static SavedWork readText(const QString& text, const GameCatalog& catalog);
    static bool isFromNewerVersion(const QByteArray& bytes);
};

} // namespace grownups::io
