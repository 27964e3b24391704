#pragma once

#include "core/species/names.h"

#include <QString>

namespace grownups::io {

/// What the game's words for a monster tell of it. Either part can be missing.
struct Naming {
    std::optional<NamedSpecies> species;
    QString ownName;
};

/// Reads the words by which one game calls its monsters: "the saddled pony called Bob".
class MonsterNames
{
public:
    MonsterNames(const Game& game, std::span<const Rename> renames)
        : m_game(game), m_renames(renames), m_index(game, renames)
    {
    }

    /// A pet may be called Medusa, so for a tame monster a bare name is never a species.
    Naming read(const QString& words, bool isTame) const;

private:
    std::optional<NamedSpecies> findKind(const QString& kind) const;
    std::optional<NamedSpecies> findPriest(const QString& kind, bool hasArticle) const;
    std::optional<NamedSpecies> findAfterPrefixes(const QString& kind) const;

    const Game& m_game;
    std::span<const Rename> m_renames;
    NameIndex m_index;
};

} // namespace grownups::io
