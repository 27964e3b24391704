#pragma once

#include "document/lessons/live_slide.h"

namespace grownups {

/// A lesson as it is being given: where it stands, and what has become of each slide.
class Presentation : public QObject
{
    Q_OBJECT

public:
    /// What the clicker's next press does.
    enum class Step : std::uint8_t { Experiment, Reveal, NextSlide, Nothing };

    /// The lesson must have a slide.
    Presentation(Lesson lesson, int first, const GameCatalog& catalog);

    const Lesson& lesson() const { return m_lesson; }
    int place() const { return m_place; }
    int slideCount() const { return static_cast<int>(m_lesson.slides.size()); }
    const std::shared_ptr<LiveSlide>& live() const { return m_live; }

    /// Whether any slide's tally has rolls that the class has entered.
    bool hasRealRolls() const;
    Step nextStep() const;
    /// How many rolls, runs or turns the next step makes, if it is one of the experiment.
    int nextPressSize() const;

    void forward();
    /// Hides a revealed answer again, before it leaves the slide.
    void back();
    void goTo(int place);
    /// Starts the slide again, with other luck.
    void reset();

private:
    struct Visit {
        std::optional<LiveSlide::State> state; ///< As it was left.
        std::size_t presses = 0;
    };

    const Visit& visit() const { return m_visits.at(static_cast<std::size_t>(m_place)); }
    Visit& visit() { return m_visits.at(static_cast<std::size_t>(m_place)); }
    void enter();

    Lesson m_lesson;
    std::shared_ptr<LiveSlide> m_live;
    std::vector<Visit> m_visits;
    int m_place;
};

} // namespace grownups
