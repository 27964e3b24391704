#include "core/growth/cap_rows.h"

#include "core/growth/birth.h"
#include "core/growth/growth_map.h"

#include <algorithm>

namespace grownups {

namespace {

CapRows::Row capRowOf(const FamilyLine& line, const Game& game)
{
    return {.caps = capsFrom(line.start, game), .game = &game, .formCount = line.trunkLength};
}

/// Whether two rows would be drawn alike, whatever their games call the forms.
bool looksTheSame(const CapRows::Row& one, const CapRows::Row& other)
{
    const auto figures = [](const Cap& cap) {
        return cap.caveat
                   ? std::pair(Cap::Ending::Stops, -1)
                   : std::pair(cap.ending, cap.ending == Cap::Ending::Loops ? 0 : cap.last.level);
    };
    return one.caps.start.level == other.caps.start.level && one.formCount == other.formCount
           && one.game->rules.growth.capDependsOnVictims()
                  == other.game->rules.growth.capDependsOnVictims()
           && std::ranges::all_of(allOf<Route>(), [&](Route route) {
                  return figures(one.caps[route]) == figures(other.caps[route]);
              });
}

void addGames(CapRows& chart, const GameCatalog& catalog, const Progress& progress)
{
    const CapsRequest& request = chart.request;
    const auto lineIn = [&](const GameOverview& overview) {
        return lineOf(familyOf(request.chosen.id, overview.families), overview.game,
                      request.chosen);
    };
    const GameOverview& own = request.unedited ? *request.unedited : *request.overview;
    const FamilyLine line = lineIn(own);
    chart.rows.push_back(capRowOf(line, own.game));

    for (const GameId id : catalog.games()) {
        checkIn(progress, 0);
        if (id == own.game.id) {
            continue;
        }
        const auto there = counterpartOf(line, own.game, id, catalog);
        if (!there) {
            continue;
        }
        const CapRows::Row row = capRowOf(*there, catalog[id]);
        const auto same = std::ranges::find_if(
            chart.rows, [&](const CapRows::Row& each) { return looksTheSame(each, row); });
        if (same == chart.rows.end()) {
            chart.rows.push_back(row);
        } else {
            same->agreeingGames.push_back(id);
        }
    }

    const auto onPrey = [&](const CapRows::Row& row) {
        return capOnPrey(row.caps.start, row.caps.cap, request.prey, *row.game);
    };
    if (CapRows::Row edited = capRowOf(lineIn(*request.overview), request.overview->game);
        !looksTheSame(edited, chart.rows.front()) || onPrey(edited) != onPrey(chart.rows.front())) {
        edited.isWhatIf = true;
        chart.rows.insert(chart.rows.begin(), edited);
    }
}

void addPinned(CapRows& chart)
{
    const CapsRequest& request = chart.request;
    const Game& game = request.overview->game;
    std::vector<SpeciesId> species = request.pinned;
    std::erase(species, request.chosen.id);
    chart.leftOut = species.size() - std::min(species.size(), mostFormsShown);
    species.erase(species.begin(), species.begin() + static_cast<std::ptrdiff_t>(chart.leftOut));
    species.insert(species.begin(), request.chosen.id);
    for (const SpeciesId id : species) {
        CapRows::Row row{.caps = capsFrom(typicalMonster(game[id], game.rules), game),
                         .game = &game};
        if (request.unedited && request.unedited->capOf(id).last.level != row.caps.cap.last.level) {
            row.isWhatIf = true;
            row.uneditedCap = request.unedited->capOf(id);
        }
        chart.rows.push_back(row);
    }
}

} // namespace

CapRows capRowsOf(const CapsRequest& request, const GameCatalog& catalog, const Progress& progress)
{
    CapRows chart{request};
    if (request.view == CapsView::Games) {
        addGames(chart, catalog, progress);
    } else {
        addPinned(chart);
    }
    for (CapRows::Row& row : chart.rows) {
        row.capOnPrey = capOnPrey(row.caps.start, row.caps.cap, request.prey, *row.game);
    }
    return chart;
}

} // namespace grownups
