#pragma once

#include "core/growth/family_line.h"
#include "core/scenario/results.h"
#include "core/scenario/species_finder.h"

namespace grownups {

enum class Repeat : std::uint8_t {
    Once,
    TenTimes,
    ToNextForm, ///< Or, where there is none, for as long as the event raises the level.
};

/// Makes the next scenario, and the selection that shows the change, from what is on screen.
/// An action that would change nothing leaves both equal to what they were.
class ScenarioEditor
{
public:
    ScenarioEditor(const GameCatalog& catalog, const Results& shown, Scenario scenario,
                   const Selection& selection)
        : m_catalog(catalog),
          m_shown(shown),
          m_scenario(std::move(scenario)),
          m_selection(selection)
    {
    }

    /// Open to direct changes, for inputs with no consequences elsewhere, such as the seed.
    Scenario& scenario() { return m_scenario; }
    const Selection& selection() const { return m_selection; }

    const GameCatalog& catalog() const { return m_catalog; }
    const Results& shown() const { return m_shown; }

    void setGame(GameId gameId);
    std::optional<SpeciesRef> refTo(std::optional<SpeciesId> species) const;
    /// Without a species, the victim keeps its level.
    Victim asSpecies(Victim victim, std::optional<SpeciesId> species) const;
    void setVictim(std::optional<SpeciesId> species);

    // The monster on show. Its first event or edit puts a preview on the roster.
    void renameMonster(const std::string& name);
    void editMonster(const MonsterEdit& edit);
    /// Gives it the form and the HP with which kills would bring it to a level of its line.
    void moveAlong(const FamilyLine& line, int level);

    /// Plays events with the scenario's own settings. Each kill draws its victim afresh.
    void playNext(EventKind kind, Repeat repeat, std::optional<ChosenRoll> roll = {});
    /// By the scenario's source and at its place. Luck decides unless a form is given, as it must
    /// be for a followed pet.
    void polymorph(std::optional<SpeciesId> form);
    void loseLevel();
    void removeEntry(std::size_t row);
    void clearHistory();
    void removeMonster();
    void addNamed(const Monster& start, std::string name);
    void addNewborn(SpeciesId species, const Birthplace& place);

    /// For a followed pet, a new place is an entry of its history.
    void setPlace(const Birthplace& place);

    // Pets in a real game. No die is ever played for one, and no edit moves it.
    MonsterId follow(const Monster& start, const std::optional<Birthplace>& bornAt, bool knowsSex,
                     std::string name);
    /// Goes in after the selected row.
    void observe(const Observation& observation);
    void correct(const Observation& observation, std::size_t row);
    void correctStart(const Monster& start, const std::optional<Birthplace>& bornAt);
    /// Adds to the end of a followed pet's history, and selects that.
    RosterMonster& append(MonsterId id, std::span<const Observation> observations);
    /// Adds a played monster in the likeliest state of the pet on show.
    void addPlayedCopy(std::string name);

    // Fights and polymorph.
    /// Starts the foe afresh: a newborn with its usual gear, hostile unless its kind never is.
    void setFoe(std::optional<SpeciesId> species);
    void setKept(std::span<const SpeciesId> forms, bool isKept);

    // The rules of the current game.
    void setRule(Rule rule, int value);
    void revertRule(Rule rule) { m_scenario.gameEdits().rules.erase(rule); }
    /// Puts a variant among the games, in place of any of its name, and switches to it.
    void addVariant(GameId variant);
    /// The same for a new version of the game on show. The edits that it lacks go with it.
    void moveEditsInto(GameId variant);
    void removeVariant(GameId variant);

    // The species of the current game.
    void setSpeciesField(SpeciesId id, SpeciesField field, const FieldValue& value);
    void revertSpeciesField(SpeciesId id, SpeciesField field);
    void revertSpecies(SpeciesId id);
    void revertWhatIfs();
    void setGenocided(SpeciesId id, bool genocided);
    void setPinned(SpeciesId id, bool pinned);
    void copySpecies(SpeciesId id, std::string name);
    /// Also removes the monsters that start as it. Kills of it keep their level.
    void deleteSpecies(SpeciesId id);

private:
    template <class Id>
    Id newId()
    {
        return Id{++m_scenario.idsUsed};
    }
    SpeciesFinder finder() const { return {m_catalog, m_scenario, m_shown.game()}; }
    Preview previewOf(SpeciesId id) const { return {{m_scenario.game, id}, {}}; }
    RosterMonster& addMonster(const Monster& start);
    RosterMonster& adopt();
    void insert(const History& entries);

    const GameCatalog& m_catalog;
    const Results& m_shown;
    Scenario m_scenario;
    Selection m_selection;
};

/// How many more rows the history on show can take.
std::size_t roomInHistory(const Results& results);

/// Whether repeating an event would ever change the monster's level or form.
bool canAdvance(const Monster& monster, const Event& event, const Prey& prey, const Game& game);

} // namespace grownups
