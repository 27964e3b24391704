#pragma once

#include "core/games/game_catalog.h"
#include "core/growth/monster.h"

#include <QCoreApplication>

namespace grownups::io {

/// What a stethoscope or a wand of probing says of a monster. StatusSubject tells who that is.
struct StatusLine {
    Q_DECLARE_TR_FUNCTIONS(StatusLine)

public:
    /// The last such line in the text, without its frame; empty if there is none.
    static QString lastIn(const QString& text);
    /// Reads that line. Throws InputError, even where an earlier one could have been read.
    static StatusLine read(const QString& text);
    /// The same for one of a GameScreen's messages.
    static StatusLine ofMessage(const QString& message);
    static std::optional<StatusLine> ifReadable(const QString& message);
    static bool isHerosOwn(const QString& message);
    static QString wordsForHerosOwn();

    Monster monsterOf(NamedSpecies species, const Game& game) const;
    /// Those that print a line of this shape.
    std::vector<GameId> gamesIn(const GameCatalog& catalog) const;
    /// Names those games, unless this is one of them.
    QString noteOnGame(const GameInfo& game, const GameCatalog& catalog) const;

    QString who; ///< With its article, if it has one.
    std::optional<Sex> sex;
    std::optional<Size> size;
    int alignment = 0; ///< Its sign only.
    Vitals vitals;
    std::optional<int> armorClass; ///< A wrap can lose it.
    bool tame = false;
    bool mayBeTame = false; ///< It is tame, or the word that would say so may have been lost.
    bool isShapechanger = false;
    StatusExtra extra = StatusExtra::None;
};

} // namespace grownups::io
