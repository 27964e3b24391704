#include "core/species/check.h"

#include "core/growth/birth.h"

#include <unordered_map>

namespace grownups {

namespace {

using Kind = Oddity::Kind;

std::optional<std::string> adultNameOf(const std::string& name)
{
    const std::string folded = foldName(name);
    const auto isWordAt = [&](std::size_t gap) {
        return gap < name.size() && (name[gap] == ' ' || name[gap] == '-');
    };
    if (const std::string_view baby = "baby"; folded.starts_with(baby) && isWordAt(baby.size())) {
        return folded.substr(baby.size());
    }
    for (const std::string_view young : {"pup", "cub", "hatchling"}) {
        if (folded.ends_with(young) && isWordAt(name.size() - young.size() - 1)) {
            return folded.substr(0, folded.size() - young.size());
        }
    }
    return std::nullopt;
}

/// One search through all the edges; each edge back into the current trail closes a loop.
void findLoops(const World& world, std::vector<Oddity>& found)
{
    enum class Visit : std::uint8_t { Never, OnTrail, Done };
    std::vector<Visit> visits(world.bestiary.size());
    std::vector<std::pair<SpeciesId, std::vector<GrowthEdge>>> trail;
    const auto enter = [&](SpeciesId id) {
        visits[world.bestiary.indexOf(id)] = Visit::OnTrail;
        trail.emplace_back(id, edgesFrom(world[id]));
    };
    for (const Species& start : world.bestiary.all()) {
        if (visits[world.bestiary.indexOf(start.id)] == Visit::Never) {
            enter(start.id);
        }
        while (!trail.empty()) {
            auto& [id, edges] = trail.back();
            if (edges.empty()) {
                visits[world.bestiary.indexOf(id)] = Visit::Done;
                trail.pop_back();
                continue;
            }
            const GrowthEdge edge = edges.back();
            edges.pop_back();
            const Visit visit = visits[world.bestiary.indexOf(edge.to)];
            if (visit == Visit::OnTrail) {
                found.push_back({Kind::GrowthLoop, edge.from, edge.to});
            } else if (visit == Visit::Never) {
                enter(edge.to);
            }
        }
    }
}

bool killsReach(SpeciesId form, const Species& species, const World& world)
{
    const Monster start = typicalMonster(species, world.rules());
    const auto next = successorOf(species, start.sex, Source::Kill);
    // The level-up that is turned back at the limit can still change its form.
    return next && next->form == form
           && std::max(start.level, limitOf(start, Source::Kill, world).value) + 1
                  >= world[form].baseLevel;
}

} // namespace

std::vector<Oddity> pairOdditiesOf(const Species& species, const World& world)
{
    std::vector<Oddity> found;
    for (const GrowthEdge& edge : edgesFrom(species)) {
        if (world[edge.to].baseLevel <= species.baseLevel) {
            found.push_back({Kind::NextBaseNotHigher, species.id, edge.to});
        }
    }
    if (species.growsInto && !killsReach(*species.growsInto, species, world)) {
        found.push_back({Kind::UnreachableForm, species.id, *species.growsInto});
    }
    return found;
}

std::vector<Oddity> odditiesIn(World world)
{
    world.genocided.clear();
    std::unordered_map<std::string, SpeciesId> byName;
    for (const Species& species : world.bestiary.all()) {
        byName.emplace(foldName(species.name), species.id);
    }

    std::vector<Oddity> found;
    findLoops(world, found);
    for (const Species& species : world.bestiary.all()) {
        std::ranges::copy(pairOdditiesOf(species, world), std::back_inserter(found));
        if (species.baseLevel > highestOrdinaryLevel) {
            found.push_back({Kind::FixedHpBase, species.id, species.id});
        }
        if (typicalMonster(species, world.rules()).maxHp > hpCeiling) {
            found.push_back({Kind::HpAboveCeiling, species.id, species.id});
        }
        if (const auto name = edgesFrom(species).empty() ? adultNameOf(species.name) : std::nullopt;
            name && byName.contains(*name)) {
            found.push_back({Kind::MissingNextForm, species.id, byName.at(*name)});
        }
    }
    std::ranges::sort(found, {}, [](const Oddity& oddity) {
        return std::tuple(oddity.species, oddity.kind, oddity.other);
    });
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

std::vector<Oddity> odditiesAdded(const World& before, const World& after)
{
    const std::vector<Oddity> old = odditiesIn(before);
    const std::set<Oddity> known(old.begin(), old.end());
    std::vector<Oddity> added = odditiesIn(after);
    std::erase_if(added, [&](const Oddity& oddity) { return known.contains(oddity); });
    return added;
}

} // namespace grownups
