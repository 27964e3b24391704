#pragma once

#include <QFile>
#include <QtNumeric>

namespace grownups::bench {

/// A figure that the system keeps about this process, or NaN where it keeps none.
inline double statusMegabytes(const QByteArray& name)
{
    QFile status("/proc/self/status");
    if (status.open(QIODevice::ReadOnly)) {
        for (const QByteArray& line : status.readAll().split('\n')) {
            if (line.startsWith(name)) {
                return line.simplified().split(' ').value(1).toDouble() / 1024;
            }
        }
    }
    return qQNaN();
}

inline double peakResidentMegabytes()
{
    return statusMegabytes("VmHWM:");
}
inline double residentMegabytes()
{
    return statusMegabytes("VmRSS:");
}

} // namespace grownups::bench
