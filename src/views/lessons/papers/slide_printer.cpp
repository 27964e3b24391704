#include "views/lessons/papers/slide_printer.h"

#include "models/lessons/slide_fields.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/widget_painting.h"

#include <QPainter>

#include <numeric>

namespace grownups {

SlidePrinter::SlidePrinter(const GameCatalog& catalog, QSize pictureSize)
    : m_live(catalog), m_pictureSize(pictureSize)
{
}

void SlidePrinter::turnTo(const Slide& slide, Answer answer)
{
    m_widget.reset();
    m_live.show(slide, LiveSlide::State{slide.scenario, slide.view, answer == Answer::Shown});
    if (!m_live.showsPicture()) {
        return;
    }
    m_view = exhibitOf(slide.exhibit).make(m_live.document(), Venue::Slide);
    m_widget.reset(m_view.widget);
    if (m_view.stage) {
        Staging staging = stagingOf(slide, m_live.hidesAnswer());
        // Nobody can roll on paper, so a question's tally would stay empty.
        staging.controls.set(Control::Tries, staging.controls.has(Control::Tries) && !slide.asks());
        m_view.stage(staging);
    }
    fillLikeCard(m_view.widget);
    m_widget->setAttribute(Qt::WA_DontShowOnScreen);
    m_widget->setAttribute(Qt::WA_QuitOnClose, false);
    m_widget->setFixedSize(m_pictureSize);
    m_widget->show();
}

void SlidePrinter::runExperiment()
{
    const std::vector<int>& presses = m_live.slide().presses;
    if (!presses.empty()) {
        m_live.experiment(std::reduce(presses.begin(), presses.end()));
    }
}

void SlidePrinter::apply(const WorksheetPlan::Setting& setting)
{
    for (const auto& [control, value] : setting) {
        SlideFields::setNumber(control, value, m_live.document());
    }
}

QSize SlidePrinter::neededSize() const
{
    QSize size = m_pictureSize;
    if (m_view.wholeSize) {
        size = m_view.wholeSize().expandedTo({size.width(), 0});
    } else if (!m_view.isChart && stagingOf(m_live.slide(), m_live.hidesAnswer()).hidesAnswer) {
        // Without its answer it is mostly empty.
        size.rheight() /= 2;
    }
    return size.expandedTo(m_widget->minimumSizeHint());
}

PrintedSlide SlidePrinter::print()
{
    PrintedSlide printed{.words = m_live.finishedWords(), .picture = QPicture()};
    if (!m_widget) {
        return printed;
    }
    const Exhibit::Content content = exhibitOf(m_live.slide().exhibit).content;
    if (content == Exhibit::Content::Table || content == Exhibit::Content::PictureAndTable) {
        printed.table = m_view.table();
    }
    if (content == Exhibit::Content::Table) {
        return printed;
    }
    // A recording stays vector on every device. Qt would draw a widget for a printer as pixels.
    QPainter painter(&printed.picture);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_view.poster && exhibitOf(m_live.slide().exhibit).topic == Exhibit::Topic::Game) {
        // Its widget scrolls, and would show only some of the families.
        const Picture poster = m_view.poster();
        printed.pictureSize = poster.size;
        poster.paint(painter);
        painter.end();
        return printed;
    }
    printed.pictureSize = neededSize();
    m_widget->setFixedSize(printed.pictureSize);
    finishLayouts();
    paintWidget(painter, *m_widget);
    painter.end();
    return printed;
}

} // namespace grownups
