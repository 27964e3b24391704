#pragma once

#include "document/document.h"

#include <QCoreApplication>

namespace grownups {

/// What menus and buttons ask of a document, each under its name in the undo history.
class UserActions
{
    Q_DECLARE_TR_FUNCTIONS(UserActions)

public:
    explicit UserActions(Document& document) : m_document(document) {}

    void switchGame(GameId game);
    void addVariant(GameId variant);
    void setSeed(std::uint32_t seed);
    void reroll();

    /// Plays the event that is set up, by its luck or with the roll given.
    void play(Repeat repeat, std::optional<ChosenRoll> roll = {});
    bool canPlay(Repeat repeat) const;
    void selectRow(std::size_t row);
    void selectMonster(MonsterId id);
    void removeRow(std::size_t row);
    void clearHistory();
    void removeMonster();
    void goToTurn(int turn);
    void addRuns(int runs);
    void rollEncounter(int times);

    void rollNewborn(SpeciesId species);
    void rollStartingPet(std::string_view name);

    void copySpecies(SpeciesId id);
    /// Puts a form into the inspector, and leaves the monster as it is.
    void inspect(SpeciesId id);
    /// Shows a typical monster of a species, and turns the inspector to the species' fields.
    void openForEditing(SpeciesId id);
    /// Gives the map the page and ends whatever hides a family, or brings the charts back.
    void showAllFamilies(bool shown);
    void setBaseLevel(SpeciesId id, int level);
    void moveMonsterTo(int level);
    void revertSpecies(SpeciesId id);
    void revertWhatIfs();
    void deleteSpecies(SpeciesId id);
    void setGenocided(SpeciesId id, bool genocided);
    void setPinned(SpeciesId id, bool pinned);
    bool isPinned(SpeciesId id) const;

private:
    Document& m_document;
};

} // namespace grownups
