#pragma once

#include "core/forecast/forecast_query.h"
#include "core/scenario/results.h"
#include "core/scenario/scenario_editor.h"
#include "core/scenario/species_finder.h"
#include "document/change.h"
#include "io/scenario/scenario_file.h"

#include <QObject>
#include <QUndoStack>

#include <functional>
#include <memory>

namespace grownups {

struct FightValues;
struct ForecastValues;
struct GremlinValues;
struct GrowthValues;
struct PolymorphValues;
struct TableValues;
class DerivedValue;
class SourceWatch;

/// The open scenario: its undo history, where the user is looking, and what follows from both.
class Document : public QObject
{
    Q_OBJECT

public:
    using Edit = std::function<void(ScenarioEditor&)>;

    /// Starts on the little dog.
    explicit Document(const GameCatalog& catalog, GameId gameId = defaultGame,
                      QObject* parent = nullptr);
    ~Document() override;

    const GameCatalog& catalog() const { return m_catalog; }
    const Scenario& scenario() const { return m_scenario; }
    const ViewState& view() const { return m_view; }
    /// The reference holds until the change that is being announced is over, or else until the
    /// next.
    const Results& results() const { return *m_results; }
    /// For those who still need these results after the next change.
    std::shared_ptr<const Results> sharedResults() const { return m_results; }
    /// The same monster and history without the game's what-ifs; null if it has none. Views draw
    /// these as ghosts.
    std::shared_ptr<const Results> uneditedResults() const { return m_unedited; }
    SpeciesFinder finder() const { return {m_catalog, m_scenario, m_results->game()}; }
    Birthplace place() const { return m_results->placeIn(m_scenario); }
    ForecastQuery forecastQuery() const;
    /// Nothing if the game has no what-ifs.
    std::optional<ForecastQuery> uneditedForecastQuery() const;
    /// The event that the user has set up but not yet played. Nothing if there is nobody to kill,
    /// or the monster is followed.
    std::optional<Event> nextEvent() const;
    /// Those that the current game has.
    std::vector<SpeciesId> pinnedSpecies() const;
    /// The forms that the user would be glad of after a polymorph.
    std::set<SpeciesId> keptForms() const { return finder().findAll(*m_scenario.polymorph.kept); }

    // The derived values. Asking for one may start its work, but changes nothing that can be saved.
    GrowthValues& growth() const { return *m_growth; }
    ForecastValues& forecasts() const { return *m_forecasts; }
    FightValues& fights() const { return *m_fights; }
    PolymorphValues& polymorph() const { return *m_polymorph; }
    GremlinValues& gremlins() const { return *m_gremlins; }
    TableValues& tables() const { return *m_tables; }
    /// One that is on show but is not current; null if all are.
    DerivedValue* awaitedValue() const;
    /// Waits for all that are on show. Throws InputError if one of them could not be worked out.
    void requireValues() const;

    /// The source tree of the game on show, if it has one.
    SourceWatch& source() const { return *m_source; }
    QUndoStack& undoStack() { return m_undoStack; }

    io::SavedWork work() const { return {m_scenario, m_view, m_lesson}; }
    const Lesson& lesson() const { return m_lesson; }
    /// `slide` is the place of the one that shows the change. Changes in a row that have the same
    /// `typingIn` make one undo step.
    void setLesson(const QString& label, Lesson lesson, int slide, const QString& typingIn = {});
    /// Takes a slide's state as an undo step.
    void goTo(const QString& label, const Slide& slide);
    /// Starts again from this, with an empty undo history.
    void replace(const io::SavedWork& work);
    /// Hands over results that were worked out off the GUI thread, for the next change to start
    /// from.
    void prepare(std::shared_ptr<const Results> results) { m_prepared = std::move(results); }

    /// Changes the scenario. An edit that changes nothing makes no undo step.
    void edit(const QString& label, const Edit& change);
    /// Until the drag ends, each edit replaces the one before, and the last is one undo step.
    void beginDrag();
    void endDrag();

    /// Whether a change is being announced. What a view does meanwhile is not the user's doing.
    bool isAnnouncing() const { return m_announcing > 0; }

    /// Changes the view state, outside undo.
    void updateView(const std::function<void(ViewState&)>& change);
    /// Shows a typical monster of a species, if the current game has it.
    void preview(SpeciesId species, std::optional<Sex> sex = {});

Q_SIGNALS:
    void changed(grownups::Changes changes);

private:
    class Step;

    struct State {
        Scenario scenario;
        Selection selection;
        Lesson lesson;
        int slide = 0;
    };

    struct Drag {
        State origin;
        std::shared_ptr<const Results> results;
        QString label;
    };

    State state() const { return {m_scenario, m_view.selection, m_lesson, m_view.slide}; }
    void show(const State& state);
    void announce(Changes changes);
    Scenario uneditedScenario() const;
    void evaluateUnedited(const Results& nearest);

    const GameCatalog& m_catalog;
    Scenario m_scenario;
    ViewState m_view;
    Lesson m_lesson;
    std::shared_ptr<const Results> m_results;
    std::shared_ptr<const Results> m_unedited;
    std::optional<Drag> m_drag;

    QUndoStack m_undoStack;
    std::shared_ptr<const Results> m_prepared;
    std::vector<std::shared_ptr<const Results>> m_retired; ///< Kept while slots may refer to them.
    int m_announcing = 0;

    std::unique_ptr<SourceWatch> m_source;
    std::unique_ptr<GrowthValues> m_growth;
    std::unique_ptr<ForecastValues> m_forecasts;
    std::unique_ptr<FightValues> m_fights;
    std::unique_ptr<PolymorphValues> m_polymorph;
    std::unique_ptr<GremlinValues> m_gremlins;
    std::unique_ptr<TableValues> m_tables;
};

} // namespace grownups
