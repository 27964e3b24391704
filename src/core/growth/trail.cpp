#include "core/growth/trail.h"

namespace grownups {

namespace {

int faceIn(const Reasons& reasons)
{
    for (const Reason& cause : reasons) {
        if (const auto* kill = std::get_if<reason::KillRoll>(&cause)) {
            return kill->face;
        }
        if (const auto* magic = std::get_if<reason::MagicRoll>(&cause)) {
            return magic->face + magic->bonusFace;
        }
    }
    return 0;
}

std::size_t eventsBackFrom(const Results& results, std::size_t most)
{
    std::size_t count = 0;
    while (count < most && results.timeline[results.row - count].event) {
        ++count;
    }
    return count;
}

} // namespace

std::size_t trailLengthOf(const Results& results)
{
    return eventsBackFrom(results, results.row);
}

std::vector<PastRoll> trailOf(const Results& results, std::size_t most)
{
    std::vector<PastRoll> trail;
    const std::size_t first = results.row + 1 - eventsBackFrom(results, most);
    for (std::size_t row = first; row <= results.row; ++row) {
        const HistoryRow& played = results.timeline[row];
        trail.push_back(
            {results.timeline[row - 1].monster, played.monster, faceIn(played.reasons)});
    }
    return trail;
}

} // namespace grownups
