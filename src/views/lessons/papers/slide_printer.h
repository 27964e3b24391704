#pragma once

#include "document/lessons/live_slide.h"
#include "models/lessons/worksheet_plan.h"
#include "views/pages/exhibit.h"
#include "views/theme/motion.h"

#include <QPicture>

namespace grownups {

/// A slide as paper has it, with all its work done.
struct PrintedSlide {
    SlideWords words;
    QPicture picture;
    QSize pictureSize; ///< Empty if it has no picture.
    std::optional<text::Table> table;
};

/// Makes what paper needs of slides, one after another. It throws InputError for one that cannot be
/// worked out.
class SlidePrinter
{
public:
    enum class Answer : std::uint8_t { Hidden, Shown };

    /// `pictureSize` is the usual one. A picture that needs more gets it.
    SlidePrinter(const GameCatalog& catalog, QSize pictureSize);

    void turnTo(const Slide& slide, Answer answer);
    /// Makes all the presses of its clicker, so that its picture has something to show.
    void runExperiment();
    void apply(const WorksheetPlan::Setting& setting);
    PrintedSlide print();

private:
    QSize neededSize() const;

    Stillness m_stillness;
    LiveSlide m_live;
    QSize m_pictureSize;
    ExhibitView m_view;
    std::unique_ptr<QWidget> m_widget; ///< The view's, which must go before the slide's document.
};

} // namespace grownups
