#include "core/families.h"

#include <map>
#include <set>

namespace grownups {
namespace {

/// Takes the first member that nothing left grows into; on a loop, the first that leads on.
std::vector<SpeciesId> inGrowthOrder(std::set<SpeciesId> left, const std::vector<GrowthEdge>& edges)
{
    const auto earlierForm = [&](SpeciesId id) -> NextForm {
        const auto edge = std::ranges::find_if(edges, [&](const GrowthEdge& candidate) {
            return candidate.to == id && candidate.from != id && left.contains(candidate.from);
        });
        return edge == edges.end() ? std::nullopt : NextForm(edge->from);
    };
    const auto firstOnALoop = [&] {
        // Every member has an earlier form, so going back for long enough ends on a loop.
        std::vector<SpeciesId> trail{*left.begin()};
        while (true) {
            const SpeciesId earlier = earlierForm(trail.back()).value_or(trail.back());
            if (const auto seen = std::ranges::find(trail, earlier); seen != trail.end()) {
                return *std::min_element(seen, trail.end());
            }
            trail.push_back(earlier);
        }
    };

    std::vector<SpeciesId> ordered;
    while (!left.empty()) {
        const auto first =
            std::ranges::find_if(left, [&](SpeciesId id) { return !earlierForm(id); });
        ordered.push_back(first == left.end() ? firstOnALoop() : *first);
        left.erase(ordered.back());
    }
    return ordered;
}

} // namespace

std::vector<GrowthEdge> edgesFrom(const Species& species)
{
    std::vector<GrowthEdge> edges;
    const auto add = [&](const NextForm& form, Condition condition) {
        if (form) {
            edges.push_back({species.id, *form, condition});
        }
    };
    add(species.growsInto, Condition::Always);
    add(species.femaleGrowsInto, Condition::Female);
    add(species.magicGrowsInto, Condition::Magic);
    return edges;
}

std::vector<Family> familiesOf(const Bestiary& bestiary)
{
    std::map<SpeciesId, std::vector<SpeciesId>> neighbours;
    for (const Species& species : bestiary.all()) {
        for (const GrowthEdge& edge : edgesFrom(species)) {
            neighbours[edge.from].push_back(edge.to);
            neighbours[edge.to].push_back(edge.from);
        }
    }

    std::vector<Family> families;
    while (!neighbours.empty()) {
        std::set<SpeciesId> members;
        for (std::vector open{neighbours.begin()->first}; !open.empty();) {
            const auto node = neighbours.extract(open.back());
            open.pop_back();
            if (node) {
                members.insert(node.key());
                open.insert(open.end(), node.mapped().begin(), node.mapped().end());
            }
        }
        Family family;
        for (const SpeciesId member : members) {
            std::ranges::copy(edgesFrom(bestiary[member]), std::back_inserter(family.edges));
        }
        family.members = inGrowthOrder(std::move(members), family.edges);
        families.push_back(std::move(family));
    }
    return families;
}

Family familyOf(SpeciesId id, std::span<const Family> families)
{
    const auto found =
        std::ranges::find_if(families, [&](const Family& family) { return family.contains(id); });
    return found == families.end() ? Family{{id}, {}} : *found;
}

} // namespace grownups
