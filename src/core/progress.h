#pragma once

#include <exception>
#include <functional>

namespace grownups {

/// Long work reports the share that is done, and stops early when the answer is false.
using Progress = std::function<bool(double share)>;

inline bool neverStop(double /*share*/)
{
    return true;
}

struct WorkCancelled : std::exception {
};

/// For work whose result is worthless unless it is whole: reports, and throws if it should stop.
inline void checkIn(const Progress& progress, double share)
{
    if (!progress(share)) {
        throw WorkCancelled();
    }
}

/// The progress of one of several equal parts of the work.
inline Progress partOf(const Progress& whole, std::size_t part, std::size_t parts)
{
    return [&whole, part, parts](double share) {
        return whole((static_cast<double>(part) + share) / static_cast<double>(parts));
    };
}

} // namespace grownups
