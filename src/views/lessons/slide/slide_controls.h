#pragma once

#include "document/lessons/live_slide.h"

#include <QPushButton>

namespace grownups {

/// What the teacher can work on one slide: its sliders, and beside them its experiment's buttons.
class SlideControls : public QWidget
{
    Q_OBJECT

public:
    explicit SlideControls(LiveSlide& live, QWidget* parent = nullptr);

    /// "Roll the die 3 times", for a clicker's next press.
    static QString describe(Experiment experiment, int times);

private:
    QWidget* makeSliders();
    QWidget* makeTurnSlider();
    QWidget* makeDiceButtons();
    QPushButton* makePress(const QString& key, const std::function<QString()>& words, int times);

    LiveSlide& m_live;
};

} // namespace grownups
