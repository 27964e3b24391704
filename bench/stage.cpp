#include "stage.h"

#include "document/derived.h"
#include "support/every_tab.h"

#include <QSlider>
#include <QStyle>
#include <QTest>

namespace grownups::bench {

Stage::Stage(const GameCatalog& catalog, GameId gameId, PageId page)
    : m_document(catalog, gameId), m_window(m_document)
{
    show(m_window);
    ViewState first = m_document.view();
    first.page = page;
    visitEveryTab();
    m_document.updateView([&](ViewState& view) { view = first; });
    finishFrame();
}

void Stage::show(QWidget& window, QSize size)
{
    window.resize(size);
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

void Stage::finishFrame()
{
    finishWork(m_document);
    paintFrame();
    if (DerivedValue* awaited = m_document.awaitedValue()) {
        qFatal("A frame lacks its result. %s", qPrintable(awaited->status()));
    }
}

Timing Stage::measureFrames(int rounds, const std::function<void(int)>& input)
{
    finishFrame();
    return measure(rounds, [&](int round) {
        input(round);
        finishFrame();
    });
}

void Stage::visitEveryTab()
{
    test::forEveryTab(m_document, [this] { finishFrame(); });
}

Timing Stage::dragSlider(const QString& name, int from, int to, int steps)
{
    finishFrame();
    auto* slider = find<QSlider>(name);
    return dragSlider(slider, std::max(from, slider->minimum()), std::min(to, slider->maximum()),
                      steps);
}

Timing Stage::dragSlider(QSlider* slider, int from, int to, int steps)
{
    const int knob = slider->style()->pixelMetric(QStyle::PM_SliderLength, nullptr, slider);
    const auto placeOf = [&](int value) {
        return QPoint(knob / 2
                          + QStyle::sliderPositionFromValue(slider->minimum(), slider->maximum(),
                                                            value, slider->width() - knob),
                      slider->height() / 2);
    };
    // A value of the slider can be narrower than a pixel or two.
    const int span = to - from;
    const int stride = std::max(1, 3 * (slider->maximum() - slider->minimum()) / slider->width());
    int changes = 0;
    QTest::mousePress(slider, Qt::LeftButton, {}, placeOf(from));
    const auto counting = QObject::connect(&m_document, &Document::changed, [&] { ++changes; });
    const Timing timing = measureFrames(steps, [&](int round) {
        QTest::mouseMove(slider, placeOf(to - std::abs(stride * (round + 1) % (2 * span) - span)));
    });
    QObject::disconnect(counting);
    QTest::mouseRelease(slider, Qt::LeftButton, {}, placeOf(from));
    if (changes < steps * 9 / 10) {
        qFatal("Only %d steps of %s changed anything", changes, qPrintable(slider->objectName()));
    }
    return timing;
}

} // namespace grownups::bench
