#include "core/species/species_warnings.h"

#include "core/growth/birth.h"
#include "core/growth/caps.h"
#include "core/species/names.h"

#include <unordered_map>

namespace grownups {

namespace {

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
void findLoops(const Game& game, std::vector<SpeciesWarning>& found)
{
    enum class Visit : std::uint8_t { Never, OnTrail, Done };
    std::vector<Visit> visits(game.bestiary.size());
    std::vector<std::pair<SpeciesId, std::vector<GrowthEdge>>> trail;
    const auto enter = [&](SpeciesId id) {
        visits[game.bestiary.indexOf(id)] = Visit::OnTrail;
        trail.emplace_back(id, edgesFrom(game[id]));
    };
    for (const Species& start : game.bestiary.all()) {
        if (visits[game.bestiary.indexOf(start.id)] == Visit::Never) {
            enter(start.id);
        }
        while (!trail.empty()) {
            auto& [id, edges] = trail.back();
            if (edges.empty()) {
                visits[game.bestiary.indexOf(id)] = Visit::Done;
                trail.pop_back();
                continue;
            }
            const GrowthEdge edge = edges.back();
            edges.pop_back();
            const Visit visit = visits[game.bestiary.indexOf(edge.to)];
            if (visit == Visit::OnTrail) {
                found.push_back({SpeciesWarning::Kind::GrowthLoop, edge.from, edge.to});
            } else if (visit == Visit::Never) {
                enter(edge.to);
            }
        }
    }
}

bool isNextFormByKills(SpeciesId form, const Species& species, const Game& game)
{
    const auto reachesAs = [&](Sex sex) {
        Monster start = typicalMonster(species, game.rules);
        start.sex = sex;
        const std::optional<Monster> next = nextFormByKills(start, game);
        return next && next->species == form;
    };
    return reachesAs(species.usualSex())
           || (game.rules.growth.formsBarSex && species.hasEitherSex() && reachesAs(Sex::Female));
}

} // namespace

std::vector<SpeciesWarning> pairWarningsOf(const Species& species, const Game& game)
{
    std::vector<SpeciesWarning> found;
    for (const GrowthEdge& edge : edgesFrom(species)) {
        if (game[edge.to].baseLevel <= species.baseLevel) {
            found.push_back({SpeciesWarning::Kind::NextBaseNotHigher, species.id, edge.to});
        }
    }
    if (species.growsInto && !isNextFormByKills(*species.growsInto, species, game)) {
        found.push_back({SpeciesWarning::Kind::UnreachableForm, species.id, *species.growsInto});
    }
    return found;
}

std::vector<SpeciesWarning> warningsIn(Game game, const Progress& progress)
{
    game.genocided.clear();
    std::unordered_map<std::string, SpeciesId> byName;
    for (const Species& species : game.bestiary.all()) {
        byName.emplace(foldName(species.name), species.id);
    }

    std::vector<SpeciesWarning> found;
    findLoops(game, found);
    for (const Species& species : game.bestiary.all()) {
        checkIn(progress, static_cast<double>(game.bestiary.indexOf(species.id))
                              / static_cast<double>(game.bestiary.size()));
        std::ranges::copy(pairWarningsOf(species, game), std::back_inserter(found));
        if (greatBaseOf(species, game.rules)) {
            found.push_back({SpeciesWarning::Kind::FixedHpBase, species.id, species.id});
        }
        if (typicalMonster(species, game.rules).maxHp > game.rules.growth.hpCeiling
            && !(game.rules.growth.ceilingSparesUniques && species.is(Trait::Unique))) {
            found.push_back({SpeciesWarning::Kind::HpAboveCeiling, species.id, species.id});
        }
        if (const auto name = edgesFrom(species).empty() ? adultNameOf(species.name) : std::nullopt;
            name && byName.contains(*name)) {
            found.push_back({SpeciesWarning::Kind::MissingNextForm, species.id, byName.at(*name)});
        }
    }
    std::ranges::sort(found, {}, [](const SpeciesWarning& warning) {
        return std::tuple(warning.species, warning.kind, warning.other);
    });
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

std::vector<SpeciesWarning> warningsAdded(const Game& before, const Game& after)
{
    const std::vector<SpeciesWarning> old = warningsIn(before);
    const std::set<SpeciesWarning> known(old.begin(), old.end());
    std::vector<SpeciesWarning> added = warningsIn(after);
    std::erase_if(added, [&](const SpeciesWarning& warning) { return known.contains(warning); });
    return added;
}

} // namespace grownups
