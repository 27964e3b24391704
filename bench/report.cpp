#include "report.h"

#include <QElapsedTimer>
#include <QTextStream>

namespace grownups::bench {

Timing timingOf(std::vector<double> times)
{
    std::ranges::sort(times);
    return {times[times.size() / 2], times[times.size() * 95 / 100]};
}

Timing measure(int rounds, const std::function<void(int)>& work)
{
    std::vector<double> times;
    for (int round = 0; round < rounds; ++round) {
        QElapsedTimer timer;
        timer.start();
        work(round);
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    return timingOf(times);
}

void reportHeading(const QString& group)
{
    QTextStream(stdout) << QString("\n%1   figure        goal         baseline\n").arg(group, -50);
}

void report(const QString& what, double figure, double goal, const Baseline& baseline,
            const QString& unit)
{
    const char* verdict = figure <= goal ? "met" : "MISSED";
    QTextStream(stdout) << QString("  %1 %2 %3 %4 %5 %6  %7\n")
                               .arg(what, -48)
                               .arg(figure, 8, 'f', 1)
                               .arg(unit)
                               .arg(goal, 8, 'f', 1)
                               .arg(qIsNaN(figure) ? "n/a" : verdict, -7)
                               .arg(baseline.figure, 9, 'f', 1)
                               .arg(baseline.what);
}

} // namespace grownups::bench
