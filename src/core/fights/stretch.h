#pragma once

#include <algorithm>
#include <numeric>
#include <span>
#include <vector>

namespace grownups {

/// The odds of some neighbouring places in one row.
struct Stretch {
    int end() const { return first + static_cast<int>(odds.size()); }
    /// Its part that lies within these places.
    Stretch within(int from, int to) const
    {
        const int start = std::clamp(from, first, end());
        const int stop = std::clamp(to, start, end());
        return {start, odds.subspan(static_cast<std::size_t>(start - first),
                                    static_cast<std::size_t>(stop - start))};
    }
    Stretch from(int place) const { return within(place, end()); }
    Stretch below(int place) const { return within(first, place); }
    /// Without the odds at its two ends that are this small or smaller.
    Stretch trimmed(double negligible) const
    {
        const auto matters = [negligible](double each) { return each > negligible; };
        const auto start = std::ranges::find_if(odds, matters);
        const auto stop = std::find_if(odds.rbegin(), std::reverse_iterator(start), matters).base();
        return {first + static_cast<int>(start - odds.begin()), {start, stop}};
    }
    double total() const { return std::reduce(odds.begin(), odds.end()); }
    /// Each place's odds times its factor, added up.
    double weighed(const std::vector<double>& factors) const
    {
        return std::transform_reduce(odds.begin(), odds.end(), factors.begin() + first, 0.0);
    }

    /// Adds its odds, times a weight, to as many numbers from `target` on.
    void addTo(double* target, double weight) const
    {
        for (std::size_t place = 0; place < odds.size(); ++place) {
            target[place] += weight * odds[place];
        }
    }
    /// The same with a factor for each place that it comes from.
    void addTo(double* target, double weight, const std::vector<double>& factors) const
    {
        const double* factor = factors.data() + first;
        for (std::size_t place = 0; place < odds.size(); ++place) {
            target[place] += weight * factor[place] * odds[place];
        }
    }

    int first = 0;
    std::span<const double> odds;
};

} // namespace grownups
