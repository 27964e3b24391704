#pragma once

#include "core/games/game_id.h"
#include "core/species/species.h"

#include <QCoreApplication>

#include <span>

namespace grownups {

class Document;

/// What buttons and lists ask for fights and polymorph, each under its name in the undo history.
class FightActions
{
    Q_DECLARE_TR_FUNCTIONS(FightActions)

public:
    explicit FightActions(Document& document) : m_document(document) {}

    void chooseFoe(SpeciesId foe);
    void watchAnother();
    /// Goes to a game that has fights, for the gremlins too.
    void switchTo(GameId game);

    /// Whether the monster on show is alive, its history has room, and the game has the rules.
    bool canPolymorphOrDrain() const;
    /// Without a form, luck decides.
    void polymorph(std::optional<SpeciesId> form);
    void loseLevel();
    void setKept(std::span<const SpeciesId> forms, bool isKept);
    void showPolymorphOdds();
    void showFormsOnMap();

private:
    Document& m_document;
};

} // namespace grownups
