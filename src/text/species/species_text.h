#pragma once

#include "core/games/game.h"
#include "core/growth/monster.h"
#include "core/growth/reason.h"
#include "core/species/species_field.h"

#include <QCoreApplication>

namespace grownups::text {

/// Names and stats of species and monsters.
class SpeciesText
{
    Q_DECLARE_TR_FUNCTIONS(SpeciesText)

public:
    /// "NetHack 3.6.7, edited"
    static QString title(const Game& game);
    static QString name(const Monster& monster, const Game& game);
    /// "a dog", "an ogre", "the Oracle", "Medusa".
    static QString withArticle(const Species& species, std::optional<Sex> sex = {});
    /// "Idefix, a dog", or "Dog" for one without a name.
    static QString heading(const std::string& ownName, const Monster& monster, const Game& game);
    /// "level 4, 31/33 HP"
    static QString state(const Monster& monster);

    static QString label(SpeciesField field);
    static QString value(const FieldValue& value, const Game& game);
    static QString attack(const Attack& attack);
    /// "Grows into a dog at level 4.", one for each of its next forms.
    static QStringList growth(const Species& species, const Game& game);
};

} // namespace grownups::text
