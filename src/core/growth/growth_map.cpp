#include "core/growth/growth_map.h"

#include "core/forecast/kills_to_goal.h"
#include "core/polymorph/polymorph.h"

#include <algorithm>
#include <limits>
#include <map>
#include <unordered_map>

namespace grownups {

namespace {

std::vector<Family> familiesToDraw(const GrowthMap& map, bool searches)
{
    const MapRequest& request = map.request;
    const GameOverview& overview = *request.overview;
    const auto isWanted = [&](const Family& family) {
        if (searches) {
            return std::ranges::any_of(family.members,
                                       [&](SpeciesId id) { return map.matches.contains(id); });
        }
        if (request.scope == MapScope::All || family.contains(request.chosen.id)) {
            return true;
        }
        if (request.scope == MapScope::Polymorph) {
            return std::ranges::any_of(family.members, [&](SpeciesId id) {
                return map.pool.contains(id) && (request.kept.empty() || request.kept.contains(id));
            });
        }
        return request.scope == MapScope::Growing ? !family.edges.empty()
                                                  : isLikelyPet(family, overview.game);
    };
    std::vector<Family> families;
    std::vector<bool> inFamily(overview.game.bestiary.size());
    for (const Family& family : overview.families) {
        for (const SpeciesId member : family.members) {
            inFamily[overview.game.bestiary.indexOf(member)] = true;
        }
        if (isWanted(family)) {
            families.push_back(family);
        }
    }
    for (std::size_t place = 0; const Species& species : overview.game.bestiary.all()) {
        if (!inFamily[place++]) {
            if (Family alone{{species.id}, {}}; isWanted(alone)) {
                families.push_back(std::move(alone));
            }
        }
    }
    return families;
}

/// An edit of a species can move a line only if it is of one of its forms, now or before.
std::optional<FamilyLine> uneditedLineOf(const FamilyLine& line, const MapRequest& request)
{
    const auto isTouched = [&](const FamilyLine::Form& form) {
        return request.overview->edits.hasWhatIf(form.species);
    };
    if (!request.unedited
        || (request.overview->edits.rules.empty() && std::ranges::none_of(line.forms, isTouched))) {
        return std::nullopt;
    }
    const bool isChosen = line.find(request.chosen.id) != nullptr;
    FamilyLine before =
        lineOf(familyOf(line.start.species, request.unedited->families), request.unedited->game,
               ChosenForm{line.start.species, line.start.sex,
                          isChosen ? request.chosen.tame : std::nullopt});
    return before == line ? std::nullopt : std::optional(std::move(before));
}

std::optional<int> uneditedCapOnPrey(const GrowthMap::Row& row, const MapRequest& request)
{
    if (!request.unedited || !request.prey || request.overview->edits.rules.empty()) {
        return std::nullopt;
    }
    const FamilyLine& line = row.unedited ? *row.unedited : row.line;
    const std::optional<int> before =
        capOnPrey(line.start, line.cap, *request.prey, request.unedited->game);
    return before != row.capOnPrey ? before : std::nullopt;
}

std::map<SpeciesId, int> ownCapsOnPrey(const FamilyLine& line, const Prey& prey, const Game& game)
{
    std::map<SpeciesId, int> caps;
    for (const FamilyLine::Form& form : line.forms) {
        if (!form.ownCap) {
            continue;
        }
        const Monster start = typicalMonster(game[form.species], game.rules, form.level);
        if (const std::optional<int> level = capOnPrey(start, *form.ownCap, prey, game)) {
            caps[form.species] = *level;
        }
    }
    return caps;
}

/// The rows of the last map that still hold.
class EarlierRows
{
public:
    EarlierRows(const GrowthMap* earlier, const MapRequest& now) : m_earlier(earlier), m_now(now)
    {
        if (earlier == nullptr) {
            return;
        }
        const MapRequest& then = earlier->request;
        if (earlier->game().id == now.overview->game.id && then.comparedGame == now.comparedGame
            && then.prey == now.prey && then.order == now.order
            && then.overview->edits.rules == now.overview->edits.rules
            && then.overview->families == now.overview->families) {
            for (const GrowthMap::Row& row : earlier->rows) {
                m_rows.emplace(row.line.start.species, &row);
            }
        }
    }

    /// Null if there is none.
    const GrowthMap::Row* unchangedRowOf(const Family& family) const
    {
        const auto start = std::ranges::find_if(
            family.members, [this](SpeciesId id) { return m_rows.contains(id); });
        return start != family.members.end()
                       && std::ranges::all_of(family.members,
                                              [this](SpeciesId id) { return isUntouched(id); })
                   ? m_rows.at(*start)
                   : nullptr;
    }

private:
    bool isUntouched(SpeciesId id) const
    {
        const auto isPlain = [id](const MapRequest& request) {
            return request.chosen.id != id && !request.overview->edits.hasWhatIf(id);
        };
        return isPlain(m_now) && isPlain(m_earlier->request)
               && (!isInvented(id)
                   || m_earlier->game().bestiary.hasExactly(m_now.overview->game[id]));
    }

    const GrowthMap* m_earlier;
    const MapRequest& m_now;
    std::unordered_map<SpeciesId, const GrowthMap::Row*> m_rows;
};

/// The lowest comes first.
double rankOf(const GrowthMap::Row& row, MapOrder order)
{
    constexpr double endless = std::numeric_limits<double>::infinity();
    switch (order) {
    case MapOrder::Cap:
        return row.line.cap.ending == Cap::Ending::Loops ? -endless : -row.line.cap.last.level;
    case MapOrder::KillsToCap: return row.killsToCap.value_or(endless);
    case MapOrder::Length:
        return -static_cast<double>(row.line.trunkLength + row.line.formsLeftOut);
    case MapOrder::Class: break;
    }
    return 0;
}

void sortRows(GrowthMap& map)
{
    const Game& game = map.game();
    std::vector<GrowthMap::Row>& rows = map.rows;
    // Classes stand in the game's order, and a user's species join the class of their symbol.
    std::map<char, std::size_t> classes;
    for (const Species& species : game.bestiary.all()) {
        classes.try_emplace(species.symbol, classes.size());
    }
    // Rows are large, so their places are sorted, and each is moved once.
    std::vector<std::tuple<double, std::size_t, SpeciesId, std::size_t>> places;
    places.reserve(rows.size());
    for (const GrowthMap::Row& row : rows) {
        const SpeciesId first = row.line.start.species;
        places.emplace_back(rankOf(row, map.request.order), classes.at(game[first].symbol), first,
                            places.size());
    }
    std::ranges::sort(places);
    std::vector<GrowthMap::Row> sorted;
    sorted.reserve(rows.size());
    for (const auto& [rank, ofClass, first, place] : places) {
        sorted.push_back(std::move(rows[place]));
    }
    rows = std::move(sorted);
}

/// A round number, so that the axis stays still under most edits.
int topLevelOf(const std::vector<GrowthMap::Row>& rows)
{
    constexpr int step = 5;
    int highest = 4 * step;
    for (const GrowthMap::Row& row : rows) {
        highest = std::max({highest, row.line.reach(), row.unedited ? row.unedited->reach() : 0,
                            row.compared ? row.compared->reach() : 0});
    }
    return (highest / step + 1) * step;
}

} // namespace

std::optional<std::size_t> GrowthMap::rowOf(SpeciesId species) const
{
    const auto found = std::ranges::find_if(
        rows, [&](const Row& row) { return row.line.find(species) != nullptr; });
    return found == rows.end() ? std::nullopt
                               : std::optional(static_cast<std::size_t>(found - rows.begin()));
}

GrowthMap growthMapOf(const MapRequest& request, const GameCatalog& catalog,
                      const GrowthMap* previous, const Progress& progress)
{
    GrowthMap map{request};
    const Game& game = map.game();
    const bool searches = request.search.find_first_not_of(' ') != std::string::npos;
    if (searches) {
        for (const NamedSpecies& match : NameIndex(game, catalog.renames).search(request.search)) {
            map.matches.insert(match.id);
        }
    }

    if (request.scope == MapScope::Polymorph && game.hasFights()) {
        const std::vector<SpeciesId> pool = polymorphPool(game);
        map.pool = {pool.begin(), pool.end()};
    }
    if (request.comparedGame && *request.comparedGame != game.id) {
        map.comparedGame = &catalog[*request.comparedGame];
    }

    const EarlierRows earlier(previous, request);
    const std::vector<Family> families = familiesToDraw(map, searches);
    for (const Family& family : families) {
        checkIn(progress,
                static_cast<double>(map.rows.size()) / static_cast<double>(families.size()));
        if (const GrowthMap::Row* same = earlier.unchangedRowOf(family)) {
            map.rows.push_back(*same);
            continue;
        }
        GrowthMap::Row row{lineOf(family, game,
                                  family.contains(request.chosen.id) ? std::optional(request.chosen)
                                                                     : std::nullopt)};
        row.unedited = uneditedLineOf(row.line, request);
        if (map.comparedGame != nullptr) {
            row.compared = counterpartOf(row.line, game, map.comparedGame->id, catalog);
        }
        if (request.prey) {
            row.capOnPrey = capOnPrey(row.line.start, row.line.cap, *request.prey, game);
            row.uneditedCapOnPrey = uneditedCapOnPrey(row, request);
            row.ownCapsOnPrey = ownCapsOnPrey(row.line, *request.prey, game);
        }
        if (request.prey && request.order == MapOrder::KillsToCap) {
            row.killsToCap = meanKillsToCap(row.line, *request.prey, game,
                                            partOf(progress, map.rows.size(), families.size()));
        }
        map.rows.push_back(std::move(row));
    }
    sortRows(map);
    map.topLevel = topLevelOf(map.rows);
    return map;
}

std::optional<FamilyLine> counterpartOf(const FamilyLine& line, const Game& from, GameId other,
                                        const GameCatalog& catalog)
{
    // Another game may keep a first form's name for a species that never grows, as Hack'EM does
    // with the plain dwarf. So the longest of the forms' lines there is taken.
    std::optional<FamilyLine> longest;
    for (const FamilyLine::Form& form : line.trunk()) {
        const auto there = counterpartIn(catalog[other], from[form.species].name, from.id,
                                         line.start.sex, catalog.renames);
        if (!there || (longest && longest->find(there->id) != nullptr)) {
            continue;
        }
        FamilyLine found =
            lineOf(familyOf(there->id, catalog.familiesIn(other)), catalog[other],
                   ChosenForm{there->id, there->sex.value_or(line.start.sex), line.start.tame});
        if (!longest || found.trunkLength > longest->trunkLength) {
            longest = std::move(found);
        }
    }
    return longest;
}

std::optional<double> meanKillsToCap(const FamilyLine& line, const Prey& prey, const Game& game,
                                     const Progress& progress)
{
    return line.cap.ending == Cap::Ending::Stops
               ? meanKillsTo({line.cap.last.level}, line.start, prey, game, progress)
               : std::nullopt;
}

std::vector<std::optional<double>> meanKillsByForm(const FamilyLine& line, const Prey& prey,
                                                   const Game& game, const Progress& progress)
{
    std::vector<std::optional<double>> kills;
    // Means add up however the paths fork, so a stretch's is the difference of two from the start.
    double before = 0;
    for (std::optional<Monster> monster = line.start;
         monster && !monster->dead && kills.size() < line.trunkLength;) {
        const std::optional<Monster> next = nextFormByKills(*monster, game);
        const Goal goal{next ? next->level : line.cap.last.level};
        std::optional<double> mean;
        if (next && next->dead) {
            const KillsToGoal fatal = killsTo(goal, line.start, prey, game, progress);
            mean = fatal.path.dies() ? std::optional(fatal.meanKills) : std::nullopt;
        } else {
            mean = meanKillsTo(goal, line.start, prey, game, progress);
        }
        if (!mean) {
            break;
        }
        kills.emplace_back(std::max(0.0, *mean - std::exchange(before, *mean)));
        monster = next;
    }
    kills.resize(line.trunkLength);
    return kills;
}

} // namespace grownups
