#include "measure.h"

#include <QElapsedTimer>
#include <QSlider>
#include <QStyle>
#include <QTest>

namespace grownups::bench {

Timing measure(int rounds, const std::function<void(int)>& work)
{
    std::vector<double> times;
    for (int round = 0; round < rounds; ++round) {
        QElapsedTimer timer;
        timer.start();
        work(round);
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    return {times[times.size() / 2], times[times.size() * 95 / 100]};
}

void report(const QString& what, double figure, double goal, const QString& unit,
            const QString& remark)
{
    QTextStream(stdout) << QString("%1 %2 %3  goal %4  %5 %6")
                               .arg(what, -52)
                               .arg(figure, 8, 'f', 2)
                               .arg(unit, -2)
                               .arg(goal, 4)
                               .arg(figure <= goal ? "met   " : "MISSED", remark)
                               .trimmed()
                        << '\n';
}

void report(const QString& what, const Timing& timing, double goal)
{
    report(what, timing.p95, goal, "ms",
           QString("95th percentile; median %1").arg(timing.median, 0, 'f', 2));
}

Stage::Stage(const Catalog& catalog, GameId game, Page page)
    : m_document(catalog, game), m_window(m_document)
{
    m_document.look([page](ViewState& view) { view.page = page; });
    m_window.resize(1280, 720);
    m_window.show();
    if (!QTest::qWaitForWindowExposed(&m_window)) {
        qFatal("The window was never shown");
    }
    paintFrame();
}

SpeciesId Stage::idOf(std::string_view name) const
{
    return m_document.results().world().bestiary.named(name).value();
}

void Stage::paintFrame()
{
    // A layout request can ask for a paint, and a paint for another layout.
    for (int pass = 0; pass < 3; ++pass) {
        QCoreApplication::processEvents();
    }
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
