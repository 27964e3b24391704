#include "document/document.h"

namespace grownups {

namespace {
constexpr int undoLimit = 1000;
}

/// The one undo command: from a scenario to the next, with the selection that shows each.
class Document::Step final : public QUndoCommand
{
public:
    Step(Document& document, const QString& label, State before, State after, QString typingIn = {})
        : QUndoCommand(label),
          m_document(document),
          m_before(std::move(before)),
          m_after(std::move(after)),
          m_typingIn(std::move(typingIn))
    {
    }

    void undo() override { goTo(m_before); }
    void redo() override { goTo(m_after); }

    int id() const override { return m_typingIn.isEmpty() ? -1 : 0; }

    bool mergeWith(const QUndoCommand* command) override
    {
        const auto& later = dynamic_cast<const Step&>(*command);
        if (later.m_typingIn != m_typingIn) {
            return false;
        }
        m_after = later.m_after;
        return true;
    }

private:
    void goTo(const State& state)
    {
        // A drag in progress began from a scenario that is now gone.
        m_document.m_drag.reset();
        m_document.show(state);
    }

    Document& m_document;
    State m_before;
    State m_after;
    QString m_typingIn;
};

Document::Document(const GameCatalog& catalog, GameId game, QObject* parent)
    : QObject(parent),
      m_catalog(catalog),
      m_scenario{.game = game},
      m_view{.selection = {.subject = defaultPreview(catalog, game)}}
{
    m_undoStack.setUndoLimit(undoLimit);
    evaluateAgain();
}

void Document::replace(const io::SavedWork& work)
{
    m_drag.reset();
    m_scenario = work.scenario;
    m_view = work.view;
    m_slides = work.slides;
    m_undoStack.clear();
    m_undoStack.setClean();
    evaluateAgain();
}

void Document::edit(const QString& label, const Edit& change)
{
    State before = m_drag ? m_drag->origin : state();
    ScenarioEditor editor(m_catalog, m_drag ? *m_drag->results : *m_results, before.scenario,
                          before.selection);
    change(editor);
    State after{std::move(editor.scenario()), editor.selection(), m_slides};

    if (m_drag) {
        m_drag->label = label;
        show(after);
    } else if (after.scenario != before.scenario) {
        m_undoStack.push(new Step(*this, label, std::move(before), std::move(after)));
    }
}

void Document::setSlides(const QString& label, Slides slides, const QString& typingIn)
{
    if (slides != m_slides) {
        m_undoStack.push(new Step(*this, label, state(),
                                  {m_scenario, m_view.selection, std::move(slides)}, typingIn));
    }
}

void Document::goTo(const QString& label, const Slide& slide)
{
    if (slide.scenario != m_scenario) {
        m_undoStack.push(
            new Step(*this, label, state(), {slide.scenario, slide.view.selection, m_slides}));
    }
    updateView([&](ViewState& view) { view = slide.view; });
}

void Document::beginDrag()
{
    endDrag();
    m_drag = Drag{state(), m_results, {}};
}

void Document::endDrag()
{
    std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (drag && drag->origin.scenario != m_scenario) {
        m_undoStack.push(new Step(*this, drag->label, std::move(drag->origin), state()));
    }
}

void Document::updateView(const std::function<void(ViewState&)>& change)
{
    ViewState view = m_view;
    change(view);
    if (view == m_view) {
        return;
    }
    endDrag();
    m_view = view;
    evaluateAgain();
}

void Document::preview(SpeciesId species, std::optional<Sex> sex)
{
    updateView([&](ViewState& view) {
        view.selection = {.subject = Preview{{m_scenario.game, species}, sex}};
    });
}

void Document::show(const State& state)
{
    if (state.scenario == m_scenario && state.selection == m_view.selection
        && state.slides == m_slides) {
        return;
    }
    m_scenario = state.scenario;
    m_view.selection = state.selection;
    m_slides = state.slides;
    evaluateAgain();
}

void Document::evaluateAgain()
{
    m_results =
        std::make_shared<const Results>(evaluate(m_catalog, m_scenario, m_view, m_results.get()));
    Q_EMIT changed();
}

} // namespace grownups
