#pragma once

#include "core/games/game_catalog.h"
#include "core/growth/monster.h"

#include <QCoreApplication>

#include <span>

namespace grownups::io {

/// What a stethoscope or a wand of probing says of a monster.
struct StatusLine {
    Q_DECLARE_TR_FUNCTIONS(StatusLine)

public:
    static bool isIn(const QString& text);
    /// The last such line in the text. Throws InputError.
    static StatusLine read(const QString& text);

    /// None for a monster that shows only its own name.
    std::optional<NamedSpecies> speciesIn(const Game& game, std::span<const Rename> renames) const;
    /// Its own name, if it has one.
    QString nameIn(const Game& game, std::span<const Rename> renames) const;
    /// The species that fit its figures best, the likeliest first.
    std::vector<SpeciesId> likelySpecies(const Game& game) const;
    Monster monsterOf(NamedSpecies species, const Game& game) const;

    /// Those that print a line of this shape.
    std::vector<GameId> gamesIn(const GameCatalog& catalog) const;

    QString who;
    bool hasArticle = false; ///< "the" or "your", which no named monster has.
    std::optional<Sex> sex;
    std::optional<Size> size;
    int alignment = 0; ///< Its sign only.
    int level = 0;
    int hp = 1;
    int maxHp = 1;
    int armorClass = 0;
    bool tame = false;
    StatusExtra extra = StatusExtra::None;
};

} // namespace grownups::io
