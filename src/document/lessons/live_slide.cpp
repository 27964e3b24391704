#include "document/lessons/live_slide.h"

#include "document/forecast/forecast_values.h"
#include "document/gremlins/gremlin_values.h"
#include "document/growth/growth_values.h"
#include "document/lessons/slide_figures.h"
#include "document/scenario/user_actions.h"
#include "text/fill.h"

#include <QRandomGenerator>

namespace grownups {

namespace {

/// The values that figures may have to wait for.
std::array<DerivedValue*, 6> slowValuesOf(const Document& document)
{
    ForecastValues& forecasts = document.forecasts();
    return {&forecasts.killsToGoal,       &forecasts.sample,          &forecasts.chain,
            &forecasts.meanWithDoubleDie, &forecasts.meanBeforeEntry, &document.gremlins().turn};
}

} // namespace

LiveSlide::LiveSlide(const GameCatalog& catalog) : m_document(catalog)
{
    connect(&m_document, &Document::changed, this, &LiveSlide::changed);
    for (const DerivedValue* value : slowValuesOf(m_document)) {
        connect(value, &DerivedValue::changed, this, &LiveSlide::changed);
    }
}

void LiveSlide::show(const Slide& slide, const std::optional<State>& state)
{
    Q_EMIT slideLeft();
    const State start = state.value_or(State{slide.scenario, slide.view});
    {
        const QSignalBlocker quiet(this);
        m_slide = slide;
        m_isRevealed = start.isRevealed;
        m_document.replace({start.scenario, start.view});
    }
    Q_EMIT slideShown();
    Q_EMIT changed();
}

void LiveSlide::update(const Slide& slide)
{
    Slide reworded = m_slide;
    for (std::string Slide::*words : slideTexts) {
        reworded.*words = slide.*words;
    }
    if (reworded == slide) {
        m_slide = slide;
        Q_EMIT changed();
    } else {
        show(slide, State{slide.scenario, slide.view, m_isRevealed});
    }
}

void LiveSlide::restart()
{
    show(Slide(m_slide), State{m_slide.scenario, m_slide.view, m_isRevealed});
}

void LiveSlide::reset()
{
    State start{m_slide.scenario, m_slide.view};
    do {
        start.scenario = m_slide.scenario;
        changeLuck(start.scenario, QRandomGenerator::global()->generate());
    } while (start.scenario == m_document.scenario());
    show(Slide(m_slide), start);
}

void LiveSlide::setRevealed(bool revealed)
{
    if (std::exchange(m_isRevealed, revealed) != revealed) {
        Q_EMIT changed();
    }
}

bool LiveSlide::showsPicture() const
{
    return m_slide.kind == SlideKind::Picture
           && (!hidesAnswer() || m_slide.hidden != Hidden::Picture);
}

bool LiveSlide::showsExperiment() const
{
    return experimentOf(m_slide) && (showsPicture() || m_slide.kind == SlideKind::Text);
}

bool LiveSlide::canExperiment() const
{
    return showsExperiment() && !hasReachedTarget();
}

bool LiveSlide::endsAtTarget() const
{
    const TargetKind target = m_document.scenario().forecast.target.kind;
    return experimentOf(m_slide) == Experiment::Events
           && (m_slide.exhibit == ExhibitId::NumberLine || m_slide.exhibit == ExhibitId::Walk)
           && (target == TargetKind::Level || target == TargetKind::NextLevel);
}

bool LiveSlide::hasReachedTarget() const
{
    const Target& target = m_document.scenario().forecast.target;
    const std::vector<PastRoll> last = trailOf(m_document.results(), 1);
    return endsAtTarget() && !last.empty()
           && (target.kind == TargetKind::Level ? last.front().after.level >= target.level
                                                : last.front().gainedLevel());
}

SlideWords LiveSlide::words() const
{
    const auto filled = [this](const std::string& words) {
        return SlideFigures::fillIn(words, m_document).words.trimmed();
    };
    return {filled(m_slide.title), filled(m_slide.caption), filled(m_slide.question),
            filled(m_slide.answer), filled(m_slide.notes)};
}

SlideWords LiveSlide::finishedWords() const
{
    // Asking for the words starts their work, and one result can start more.
    SlideWords before;
    SlideWords after = words();
    do {
        m_document.requireValues();
        before = std::exchange(after, words());
    } while (after != before || isBrieflyBusy());
    return after;
}

bool LiveSlide::isBrieflyBusy() const
{
    return std::ranges::any_of(m_document.findChildren<Worker*>(), [](const Worker* worker) {
        return worker->state() == Worker::State::Busy;
    });
}

void LiveSlide::experiment(int times)
{
    const auto change = [this](const std::function<void(Scenario&)>& edit) {
        m_document.edit({}, [&](ScenarioEditor& editor) { edit(editor.scenario()); });
    };
    const std::optional<Experiment> kind = experimentOf(m_slide);
    if (!kind) {
        return;
    }
    switch (*kind) {
    case Experiment::Events: play(times); break;
    case Experiment::Tries: change([times](Scenario& now) { addRolled(now.tries, times); }); break;
    case Experiment::Runs: UserActions(m_document).addRuns(times); break;
    case Experiment::Turns: {
        const Range turns = limitsOf(Control::Turn, m_slide).value_or(turnsRange);
        UserActions(m_document).goToTurn(turns.clamp(m_document.view().colonyTurn + times));
        break;
    }
    case Experiment::Encounter: UserActions(m_document).rollEncounter(times); break;
    }
}

void LiveSlide::play(int times, std::optional<ChosenRoll> roll)
{
    constexpr int ten = 10;
    {
        // The words need only be written for where it ends.
        const QSignalBlocker quiet(this);
        while (times > 0 && !hasReachedTarget()) {
            const bool byTen = times >= ten && !endsAtTarget();
            UserActions(m_document).play(byTen ? Repeat::TenTimes : Repeat::Once, roll);
            times -= byTen ? ten : 1;
        }
    }
    Q_EMIT changed();
}

std::optional<int> LiveSlide::sidesOfRealDie() const
{
    const std::optional<Experiment> kind = experimentOf(m_slide);
    return kind == Experiment::Events || kind == Experiment::Tries
               ? m_document.growth().numberLine.current()->sides
               : std::nullopt;
}

QString LiveSlide::objectionToRealDice(std::size_t count) const
{
    // Each roll that is played is an event of its own, which takes far longer than a try.
    constexpr std::size_t mostPlayed = 200;
    std::size_t room = mostPlayed;
    if (experimentOf(m_slide) == Experiment::Tries) {
        const Tries& tries = m_document.scenario().tries;
        if (tries.enteredSides != 0 && tries.enteredSides != sidesOfRealDie()) {
            return text::fill(tr("The tally has the rolls of a real die that shows 1 to %1. Go "
                                 "back to that die, or reset the slide."),
                              tries.enteredSides);
        }
        room = mostTries - tries.faces->size();
    }
    return count <= room ? QString()
                         : tr("There is room for only %Ln rolls.", nullptr, static_cast<int>(room));
}

void LiveSlide::enterRoll(int total)
{
    if (const std::optional<int> sides = sidesOfRealDie()) {
        if (total <= *sides && objectionToRealDice(1).isEmpty()) {
            enterRealDice({total});
        }
    } else if (experimentOf(m_slide) == Experiment::Events) {
        const auto next = m_document.growth().nextEvent.current();
        const auto option = std::ranges::find_if(
            next->rolls, [total](const RollOption& each) { return each.total.contains(total); });
        if (option != next->rolls.end()) {
            play(1, option->faces);
        }
    }
}

void LiveSlide::enterRealDice(const std::vector<int>& faces)
{
    if (experimentOf(m_slide) == Experiment::Tries) {
        m_document.edit({}, [&](ScenarioEditor& editor) {
            addEntered(editor.scenario().tries, faces, sidesOfRealDie().value());
        });
        return;
    }
    for (const int face : faces) {
        play(1, ChosenRoll{face});
    }
}

} // namespace grownups
