#pragma once

#include "resident_memory.h"

#include <QThreadPool>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace grownups::bench {

inline double megabytesOf(qint64 bytes)
{
    return static_cast<double>(bytes) / (1 << 20);
}

/// What is allocated once all jobs have ended, where the C library tells; freed memory can stay
/// resident.
inline double megabytesInUse()
{
    QThreadPool::globalInstance()->waitForDone();
#if defined(__GLIBC__) && __GLIBC_MINOR__ >= 33
    const struct mallinfo2 heap = mallinfo2();
    const std::size_t bytes = heap.uordblks + heap.hblkhd;
    return megabytesOf(static_cast<qint64>(bytes));
#else
    return residentMegabytes();
#endif
}

} // namespace grownups::bench
