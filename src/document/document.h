#pragma once

#include "core/scenario/results.h"
#include "core/scenario/scenario_editor.h"
#include "io/scenario/scenario_file.h"

#include <QObject>
#include <QUndoStack>

#include <functional>
#include <memory>

namespace grownups {

/// The open scenario: its undo history, where the user is looking, and what follows from both.
class Document : public QObject
{
    Q_OBJECT

public:
    using Edit = std::function<void(ScenarioEditor&)>;

    /// Starts on the little dog.
    explicit Document(const GameCatalog& catalog, GameId gameId = defaultGame,
                      QObject* parent = nullptr);

    const GameCatalog& catalog() const { return m_catalog; }
    const Scenario& scenario() const { return m_scenario; }
    const ViewState& view() const { return m_view; }
    const Results& results() const { return *m_results; }
    /// For those who still need these results after the next change.
    std::shared_ptr<const Results> sharedResults() const { return m_results; }
    SpeciesFinder finder() const { return {m_catalog, m_scenario, m_results->game()}; }
    QUndoStack& undoStack() { return m_undoStack; }

    io::SavedWork work() const { return {m_scenario, m_view, m_slides}; }
    const Slides& slides() const { return m_slides; }
    /// Changes in a row that have the same `typingIn` make one undo step.
    void setSlides(const QString& label, Slides slides, const QString& typingIn = {});
    /// Takes a slide's state as an undo step.
    void goTo(const QString& label, const Slide& slide);
    /// Starts again from this, with an empty undo history.
    void replace(const io::SavedWork& work);

    /// Changes the scenario. An edit that changes nothing makes no undo step.
    void edit(const QString& label, const Edit& change);
    /// Until the drag ends, each edit replaces the one before, and the last is one undo step.
    void beginDrag();
    void endDrag();

    /// Changes the view state, outside undo.
    void updateView(const std::function<void(ViewState&)>& change);
    /// Shows a typical monster of a species of the current game.
    void preview(SpeciesId species, std::optional<Sex> sex = {});

Q_SIGNALS:
    void changed();

private:
    class Step;

    struct State {
        Scenario scenario;
        Selection selection;
        Slides slides;
    };

    struct Drag {
        State origin;
        std::shared_ptr<const Results> results;
        QString label;
    };

    State state() const { return {m_scenario, m_view.selection, m_slides}; }
    void show(const State& state);
    void evaluateAgain();

    const GameCatalog& m_catalog;
    Scenario m_scenario;
    ViewState m_view;
    Slides m_slides;
    std::shared_ptr<const Results> m_results;
    std::optional<Drag> m_drag;

    QUndoStack m_undoStack;
};

} // namespace grownups
