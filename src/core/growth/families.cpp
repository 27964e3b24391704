#include "core/growth/families.h"

#include "core/growth/birth.h"

#include <map>
#include <set>

namespace grownups {
namespace {

/// Takes the first member that nothing left grows into; on a loop, the first that leads on.
std::vector<SpeciesId> inGrowthOrder(std::set<SpeciesId> left, const std::vector<GrowthEdge>& edges)
{
    std::map<SpeciesId, std::vector<SpeciesId>> earlier;
    std::map<SpeciesId, std::vector<SpeciesId>> later;
    std::map<SpeciesId, int> waitingFor;
    for (const GrowthEdge& edge : edges) {
        if (edge.from != edge.to) {
            earlier[edge.to].push_back(edge.from);
            later[edge.from].push_back(edge.to);
            ++waitingFor[edge.to];
        }
    }
    const auto firstOnALoop = [&] {
        // Every member has an earlier form, so going back for long enough ends on a loop.
        std::vector<SpeciesId> trail;
        std::set<SpeciesId> seen;
        SpeciesId id = *left.begin();
        while (seen.insert(id).second) {
            trail.push_back(id);
            id = *std::ranges::find_if(earlier.at(id),
                                       [&](SpeciesId form) { return left.contains(form); });
        }
        return *std::min_element(std::ranges::find(trail, id), trail.end());
    };

    std::set<SpeciesId> ready = left;
    std::erase_if(ready, [&](SpeciesId id) { return waitingFor.contains(id); });
    std::vector<SpeciesId> ordered;
    while (!left.empty()) {
        const SpeciesId next =
            ordered.emplace_back(ready.empty() ? firstOnALoop() : *ready.begin());
        left.erase(next);
        ready.erase(next);
        for (const SpeciesId form : later[next]) {
            if (--waitingFor[form] == 0 && left.contains(form)) {
                ready.insert(form);
            }
        }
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

bool isLikelyPet(const Family& family, const Game& game)
{
    return std::ranges::any_of(family.members, [&](SpeciesId id) {
        return game[id].is(Trait::Domestic) || std::ranges::count(startingPets, game[id].name) > 0;
    });
}

} // namespace grownups
