#pragma once

#include "core/progress.h"

#include <atomic>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

namespace grownups {

/// Calls `work(place, progress)` for each place below `count`, on up to four cores, and returns the
/// results in order. An exception stops them all, and is passed on.
template <class Result, class Work>
std::vector<Result> inParallel(std::size_t count, const Progress& progress, Work work)
{
    std::vector<Result> results(count);
    std::atomic<std::size_t> started = 0;
    std::atomic<std::size_t> done = 0;
    std::mutex oneAtATime;
    const Progress shared = [&](double /*shareOfOne*/) {
        const std::scoped_lock lock(oneAtATime);
        return progress(static_cast<double>(done) / static_cast<double>(count));
    };
    const auto takeTurns = [&] {
        try {
            for (std::size_t place = started++; place < count; place = started++) {
                checkIn(shared, 0);
                results[place] = work(place, shared);
                ++done;
            }
        } catch (...) {
            started = count;
            throw;
        }
    };

    // A few are enough, and each may hold a whole budget of memory.
    constexpr unsigned mostThreads = 4;
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min(mostThreads, std::thread::hardware_concurrency())) {
        helpers.push_back(std::async(std::launch::async, takeTurns));
    }
    takeTurns();
    for (std::future<void>& helper : helpers) {
        helper.get();
    }
    return results;
}

} // namespace grownups
