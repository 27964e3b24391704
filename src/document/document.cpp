#include "document/document.h"

#include "core/scenario/next_event.h"
#include "document/fights/fight_values.h"
#include "document/forecast/forecast_values.h"
#include "document/games/source_watch.h"
#include "document/gremlins/gremlin_values.h"
#include "document/growth/growth_values.h"
#include "document/polymorph/polymorph_values.h"
#include "document/tables/table_values.h"
#include "io/input_error.h"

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
      m_view{.selection = {.subject = defaultPreview(catalog, game)}},
      m_results(std::make_shared<const Results>(evaluate(catalog, m_scenario, m_view))),
      m_source(std::make_unique<SourceWatch>(*this)),
      m_growth(std::make_unique<GrowthValues>(*this)),
      m_forecasts(std::make_unique<ForecastValues>(*this)),
      m_fights(std::make_unique<FightValues>(*this)),
      m_polymorph(std::make_unique<PolymorphValues>(*this)),
      m_gremlins(std::make_unique<GremlinValues>(*this)),
      m_tables(std::make_unique<TableValues>(*this))
{
    m_undoStack.setUndoLimit(undoLimit);
}

Document::~Document() = default;

ForecastQuery Document::forecastQuery() const
{
    return forecastQueryOf(*m_results, m_scenario, finder());
}

std::optional<ForecastQuery> Document::uneditedForecastQuery() const
{
    if (!m_unedited) {
        return std::nullopt;
    }
    const Scenario scenario = uneditedScenario();
    return forecastQueryOf(*m_unedited, scenario, {m_catalog, scenario, m_unedited->game()});
}

std::optional<Event> Document::nextEvent() const
{
    if (m_results->pet() != nullptr) {
        return std::nullopt;
    }
    return nextEventOf(m_view.nextEventKind, m_results->monster(), m_scenario, finder());
}

std::vector<SpeciesId> Document::pinnedSpecies() const
{
    std::vector<SpeciesId> pinned;
    for (const SpeciesRef& pin : *m_scenario.pinned) {
        if (const auto species = finder().find(pin)) {
            pinned.push_back(species->id);
        }
    }
    return pinned;
}

DerivedValue* Document::awaitedValue() const
{
    for (DerivedValue* value : findChildren<DerivedValue*>(Qt::FindDirectChildrenOnly)) {
        if (value->isWatched() && !value->isCurrent()) {
            return value;
        }
    }
    return nullptr;
}

void Document::requireValues() const
{
    finishWork(*this);
    if (DerivedValue* value = awaitedValue()) {
        throw io::InputError(value->status());
    }
}

void Document::replace(const io::SavedWork& work)
{
    m_drag.reset();
    m_scenario = work.scenario;
    m_view = work.view;
    m_lesson = work.lesson;
    announce(anyState | Change::Lesson);
    m_undoStack.clear();
    m_undoStack.setClean();
}

void Document::edit(const QString& label, const Edit& change)
{
    State before = m_drag ? m_drag->origin : state();
    ScenarioEditor editor(m_catalog, m_drag ? *m_drag->results : *m_results, before.scenario,
                          before.selection);
    change(editor);
    State after{std::move(editor.scenario()), editor.selection(), m_lesson};

    if (m_drag) {
        m_drag->label = label;
        show(after);
    } else if (after.scenario != before.scenario) {
        m_undoStack.push(new Step(*this, label, std::move(before), std::move(after)));
    }
}

void Document::setLesson(const QString& label, Lesson lesson, int slide, const QString& typingIn)
{
    if (lesson != m_lesson) {
        m_undoStack.push(new Step(*this, label, state(),
                                  {m_scenario, m_view.selection, std::move(lesson), slide},
                                  typingIn));
    }
}

void Document::goTo(const QString& label, const Slide& slide)
{
    if (slide.scenario != m_scenario) {
        m_undoStack.push(
            new Step(*this, label, state(), {slide.scenario, slide.view.selection, m_lesson}));
    }
    updateView([&](ViewState& view) {
        const ViewState before = std::exchange(view, slide.view);
        view.lessonsTab = before.lessonsTab;
        view.slide = before.slide;
    });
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
    // A drag edits whatever is selected, so it cannot go on past a new selection.
    if (view.selection != m_view.selection) {
        endDrag();
    }
    m_view.selection = view.selection;
    announce(std::exchange(m_view, view) != view ? Change::View : Changes());
}

void Document::preview(SpeciesId species, std::optional<Sex> sex)
{
    if (!m_results->game().bestiary.contains(species)) {
        return;
    }
    updateView([&](ViewState& view) {
        view.selection = {.subject = Preview{{m_scenario.game, species}, sex}};
    });
}

void Document::show(const State& state)
{
    Changes changes;
    changes.setFlag(Change::Scenario, std::exchange(m_scenario, state.scenario) != state.scenario);
    if (std::exchange(m_lesson, state.lesson) != state.lesson) {
        changes |= Change::Lesson;
        changes.setFlag(Change::View, std::exchange(m_view.slide, state.slide) != state.slide);
    }
    m_view.selection = state.selection;
    announce(changes);
}

Scenario Document::uneditedScenario() const
{
    Scenario scenario = m_scenario;
    scenario.gameEdits() = m_scenario.gameEdits().withoutWhatIfs();
    return scenario;
}

void Document::evaluateUnedited(const Results& nearest)
{
    if (!std::as_const(m_scenario).gameEdits().hasWhatIfs()) {
        m_unedited.reset();
        return;
    }
    // While a what-if is dragged these stay the same object, and so does all that follows from
    // them.
    const Scenario scenario = uneditedScenario();
    if (!m_unedited || m_unedited->inputs != ReplayInputs::of(scenario, m_view)) {
        m_unedited =
            std::make_shared<const Results>(evaluate(m_catalog, scenario, m_view, &nearest));
    }
}

void Document::announce(Changes changes)
{
    const std::shared_ptr<const Results> nearest =
        m_prepared ? std::exchange(m_prepared, nullptr) : m_results;
    if (ReplayInputs::of(m_scenario, m_view) != m_results->inputs) {
        m_retired.push_back(m_results);
        m_results =
            std::make_shared<const Results>(evaluate(m_catalog, m_scenario, m_view, nearest.get()));
        evaluateUnedited(m_unedited ? *m_unedited : *nearest);
        changes |= Change::Results;
    }
    if (!changes) {
        return;
    }

    // All are marked before any catches up, so that none is read as current in between.
    ++m_announcing;
    const QList<DerivedValue*> values = findChildren<DerivedValue*>(Qt::FindDirectChildrenOnly);
    std::ranges::for_each(values, &DerivedValue::invalidate);
    Q_EMIT changed(changes);
    std::ranges::for_each(values, &DerivedValue::refresh);
    if (--m_announcing == 0) {
        m_retired.clear();
    }
}

} // namespace grownups
