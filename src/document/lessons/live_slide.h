#pragma once

#include "core/lessons/experiment.h"
#include "document/document.h"

namespace grownups {

/// A slide's texts with their figures filled in.
struct SlideWords {
    QString title;
    QString caption;
    QString question;
    QString answer;
    QString notes;

    bool operator==(const SlideWords&) const = default;
};

/// A slide at work. Its picture, its controls and its figures share a document of its own, so that
/// nothing done on a slide changes the lesson.
class LiveSlide : public QObject
{
    Q_OBJECT

public:
    /// What has become of a slide since it was first shown.
    struct State {
        Scenario scenario;
        ViewState view;
        bool isRevealed = false;
    };

    explicit LiveSlide(const GameCatalog& catalog);

    const Slide& slide() const { return m_slide; }
    Document& document() { return m_document; }
    const Document& document() const { return m_document; }
    State state() const { return {m_document.scenario(), m_document.view(), m_isRevealed}; }

    /// Shows a slide as it was stored, or as it was left.
    void show(const Slide& slide, const std::optional<State>& state = {});
    /// The same, except that one which differs only in its words goes on as it is.
    void update(const Slide& slide);
    /// Back to the stored slide, with its own luck.
    void restart();
    /// Back to the stored slide, with other luck and its answer hidden.
    void reset();

    bool isRevealed() const { return m_isRevealed; }
    void setRevealed(bool revealed);
    bool hidesAnswer() const { return m_slide.asks() && !m_isRevealed; }
    bool showsPicture() const;
    /// An experiment waits for as long as its picture is hidden.
    bool showsExperiment() const;
    /// On the number line and in the walk, the rolls end at the forecast's target if that is a
    /// level.
    bool canExperiment() const;

    SlideWords words() const;
    /// Waits for the figures and the picture. Throws InputError if one cannot be worked out.
    SlideWords finishedWords() const;
    /// Whether a figure is on its way and will be there too soon to be worth a "…".
    bool isBrieflyBusy() const;

    /// Makes this many rolls, runs or turns of the slide's experiment, if it has one.
    void experiment(int times);
    /// Nothing unless a real die can stand in for the experiment's own.
    std::optional<int> sidesOfRealDie() const;
    /// Why this many faces of that die cannot be taken; nothing if they can.
    QString objectionToRealDice(std::size_t count) const;
    void enterRealDice(const std::vector<int>& faces);
    /// Takes one number that the class has rolled, if the experiment could have rolled it too.
    void enterRoll(int total);

Q_SIGNALS:
    /// Whatever was made for the last slide should go now, before the document changes under it.
    void slideLeft();
    void slideShown();
    /// The words, or what is revealed, may be different.
    void changed();

private:
    bool endsAtTarget() const;
    bool hasReachedTarget() const;
    void play(int times, std::optional<ChosenRoll> roll = {});

    Document m_document;
    Slide m_slide;
    bool m_isRevealed = false;
};

} // namespace grownups
