#pragma once

#include <QString>

namespace grownups::io {

/// One sentence of the game's, as far as it can bear on a pet.
struct Message {
    enum class Kind : std::uint8_t {
        Other,
        Status, ///< Its object is the whole line.
        Hit,
        Miss,
        Death,
        FightWithHero, ///< So its subject is no pet.
        Wraith,
        Potion,
        Jelly,
        ActOfPet,  ///< It eats, or changes places with the hero.
        Carrying,  ///< It picks up or drops a thing, as many wild monsters do too.
        GrowingUp, ///< Its object is the new form.
        Polymorph,
        Drain,
        SadFeeling,
        Noises,
        HallucinationBegins,
        HallucinationEnds,
        HeroLevel, ///< Its object is the level.
    };

    static Message read(const QString& sentence);

    Kind kind = Kind::Other;
    QString subject; ///< The words for a monster, with their article.
    QString object;
};

} // namespace grownups::io
