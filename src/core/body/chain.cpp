#include "core/body/chain.h"

namespace grownups {

std::vector<SpeciesId> chainOf(const Results& results)
{
    const Monster& monster = results.monster();
    std::vector<SpeciesId> chain{monster.species};
    const auto isNew = [&](SpeciesId id) { return std::ranges::count(chain, id) == 0; };
    // No table has room for more columns.
    constexpr std::size_t mostAhead = 8;
    while (chain.size() < mostAhead) {
        const Species& last = results.game()[chain.back()];
        const auto byKills = successorOf(last, monster.sex, GainSource::Kill, results.game());
        const auto next =
            byKills ? byKills : successorOf(last, monster.sex, GainSource::Magic, results.game());
        if (!next || !isNew(next->form)) {
            break;
        }
        chain.push_back(next->form);
    }
    const SpeciesId start = firstInFamily(results.timeline, results.row).species;
    const Family family = familyOf(monster.species, results.overview->families);
    for (;;) {
        std::optional<SpeciesId> earlier;
        for (const GrowthEdge& edge : family.edges) {
            if (edge.to == chain.front() && isNew(edge.from) && (!earlier || edge.from == start)) {
                earlier = edge.from;
            }
        }
        if (!earlier || chain.size() >= 2 * mostAhead) {
            return chain;
        }
        chain.insert(chain.begin(), *earlier);
    }
}

} // namespace grownups
