#pragma once

#include <QString>

#include <functional>

namespace grownups::bench {

/// Milliseconds of wall time.
struct Timing {
    double median = 0;
    double p95 = 0;
};

Timing timingOf(std::vector<double> times);
Timing measure(int rounds, const std::function<void(int)>& work);

/// The same statistic, for the plainest way to do a like job.
struct Baseline {
    double figure = 0;
    QString what;
};

void reportHeading(const QString& group);
/// One row of the report. The figure is judged against the goal; all three are in `unit`.
void report(const QString& what, double figure, double goal, const Baseline& baseline,
            const QString& unit = "ms");

} // namespace grownups::bench
