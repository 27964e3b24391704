#include "stage.h"

#include "document/worker.h"

#include <QSlider>
#include <QStyle>
#include <QTest>

namespace grownups::bench {

Stage::Stage(const GameCatalog& catalog, GameId gameId, Page page)
    : m_document(catalog, gameId), m_window(m_document)
{
    m_document.updateView([page](ViewState& view) { view.page = page; });
    show(m_window);
}

void Stage::show(QWidget& window)
{
    window.resize(1280, 720);
    window.show();
    if (!QTest::qWaitForWindowExposed(&window)) {
        qFatal("The window was never shown");
    }
    paintFrame();
}

SpeciesId Stage::idOf(std::string_view name) const
{
    return m_document.results().game().bestiary.named(name).value();
}

void Stage::paintFrame()
{
    // A layout request can ask for a paint, and a paint for another layout.
    for (int pass = 0; pass < 3; ++pass) {
        QCoreApplication::processEvents();
    }
}

void Stage::visitEveryTab()
{
    const auto visit = [this]<class Tab>(Page page, Tab ViewState::*field) {
        for (const Tab tab : allOf<Tab>()) {
            m_document.updateView([&](ViewState& view) {
                view.page = page;
                view.*field = tab;
            });
            paintFrame();
            finishWork(m_document);
        }
    };
    visit(Page::Forecast, &ViewState::forecastTab);
    visit(Page::Gremlins, &ViewState::colonyTab);
    visit(Page::Gremlins, &ViewState::gremlinsTab);
    visit(Page::Tables, &ViewState::tablesTab);
    visit(Page::Growth, &ViewState::page);
}

Timing Stage::dragSlider(const QString& name, int from, int to)
{
    auto* slider = find<QSlider>(name);
    const int knob = slider->style()->pixelMetric(QStyle::PM_SliderLength, nullptr, slider);
    const auto placeOf = [&](int value) {
        return QPoint(knob / 2
                          + QStyle::sliderPositionFromValue(slider->minimum(), slider->maximum(),
                                                            value, slider->width() - knob),
                      slider->height() / 2);
    };
    constexpr int steps = 300;
    // A value of the slider can be narrower than a pixel or two.
    constexpr int stride = 2;
    const int span = to - from;
    int changes = 0;
    QTest::mousePress(slider, Qt::LeftButton, {}, placeOf(from));
    const auto counting = QObject::connect(&m_document, &Document::changed, [&] { ++changes; });
    const Timing timing = measure(steps, [&](int round) {
        QTest::mouseMove(slider, placeOf(to - std::abs(stride * (round + 1) % (2 * span) - span)));
        paintFrame();
    });
    QObject::disconnect(counting);
    QTest::mouseRelease(slider, Qt::LeftButton, {}, placeOf(from));
    if (changes < steps * 9 / 10) {
        qFatal("Only %d steps of %s changed anything", changes, qPrintable(name));
    }
    return timing;
}

} // namespace grownups::bench
