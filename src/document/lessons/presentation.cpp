#include "document/lessons/presentation.h"

#include <QRandomGenerator>

namespace grownups {

Presentation::Presentation(Lesson lesson, int first, const GameCatalog& catalog)
    : m_lesson(std::move(lesson)),
      m_live(std::make_shared<LiveSlide>(catalog)),
      m_visits(m_lesson.slides.size()),
      m_place(std::clamp(first, 0, slideCount() - 1))
{
    enter();
}

bool Presentation::hasRealRolls() const
{
    return m_live->document().scenario().tries.enteredSides != 0
           || std::ranges::any_of(m_visits, [this](const Visit& each) {
                  return &each != &visit() && each.state
                         && each.state->scenario.tries.enteredSides != 0;
              });
}

Presentation::Step Presentation::nextStep() const
{
    // An experiment comes before the answer, unless it could not be seen until then.
    if (m_live->canExperiment() && visit().presses < m_live->slide().presses.size()) {
        return Step::Experiment;
    }
    if (m_live->hidesAnswer()) {
        return Step::Reveal;
    }
    return m_place + 1 < slideCount() ? Step::NextSlide : Step::Nothing;
}

int Presentation::nextPressSize() const
{
    return m_live->slide().presses.at(visit().presses);
}

void Presentation::forward()
{
    switch (nextStep()) {
    case Step::Experiment: {
        const int size = nextPressSize();
        ++visit().presses;
        m_live->experiment(size);
        // The next step is another, even if there was nothing left to roll.
        Q_EMIT m_live->changed();
        break;
    }
    case Step::Reveal: m_live->setRevealed(true); break;
    case Step::NextSlide: goTo(m_place + 1); break;
    case Step::Nothing: break;
    }
}

void Presentation::back()
{
    if (m_live->slide().asks() && m_live->isRevealed()) {
        m_live->setRevealed(false);
    } else {
        goTo(m_place - 1);
    }
}

void Presentation::goTo(int place)
{
    if (place >= 0 && place < slideCount() && place != m_place) {
        visit().state = m_live->state();
        m_place = place;
        enter();
    }
}

void Presentation::reset()
{
    visit() = {};
    m_live->reset();
}

void Presentation::enter()
{
    const Slide& slide = m_lesson.slides[static_cast<std::size_t>(m_place)];
    std::optional<LiveSlide::State>& state = visit().state;
    // Dice that fall alike in every class are no dice.
    if (!state && !beginsWithLuck(slide)) {
        state = {slide.scenario, slide.view};
        changeLuck(state->scenario, QRandomGenerator::global()->generate());
    }
    m_live->show(slide, state);
}

} // namespace grownups
