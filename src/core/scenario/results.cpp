#include "core/scenario/results.h"

namespace grownups {
namespace {

bool startsAlike(const RosterMonster& one, const RosterMonster& other)
{
    const auto startOf = [](const RosterMonster& monster) {
        return std::tuple(monster.game, monster.start, monster.bornAt,
                          monster.following.has_value(),
                          monster.following && monster.following->knowsSex);
    };
    return startOf(one) == startOf(other);
}

/// Takes over the rows that `previous` has played already with the same start, luck and game.
Timeline replayMonster(std::size_t place, const Scenario& scenario, const SpeciesFinder& finder,
                       const Results* previous, const Progress& progress)
{
    const RosterMonster& monster = scenario.roster[place];
    if (previous != nullptr && place < previous->roster.size()) {
        const RosterMonster& earlier = previous->inputs.roster[place];
        const Timeline& played = previous->roster[place].timeline;
        if (!played.empty() && startsAlike(earlier, monster)) {
            Timeline kept;
            kept.append(played, 0, earlier.history.commonPrefix(monster.history) + 1);
            return replay(std::move(kept), monster.history, scenario, finder, progress);
        }
    }
    const auto species = finder.find(monster.species(), monster.start.sex);
    if (!species) {
        return {};
    }
    Monster start = monster.start;
    start.species = species->id;
    return replay({firstRowOf(monster, start, finder.game())}, monster.history, scenario, finder,
                  progress);
}

std::optional<Timeline> replayPreview(const Preview& preview, const SpeciesFinder& finder)
{
    const auto species = finder.find(preview.species, preview.sex);
    if (!species) {
        return std::nullopt;
    }
    Monster monster = typicalMonster(finder.game()[species->id], finder.game().rules);
    monster.sex = preview.sex.value_or(species->sex.value_or(monster.sex));
    monster.tame = preview.tame.value_or(monster.tame);
    if (preview.vitals) {
        monster = applyVitals(monster, {.level = preview.vitals->level,
                                        .hp = preview.vitals->hp,
                                        .maxHp = preview.vitals->maxHp});
    }
    return Timeline{{.monster = monster}};
}

/// Fills in the roster, and the timeline if the selected monster exists in this game.
void replayAll(Results& results, const Scenario& scenario, const Selection& selection,
               const SpeciesFinder& finder, const GameCatalog& catalog, const Results* previous,
               const Progress& progress)
{
    const auto markAbsent = [&](SpeciesRef ref, bool onRoster) {
        results.missingSpecies =
            MissingSpecies{finder.original(ref).name, catalog.info(ref.game).title, onRoster};
    };
    const auto* selectedId = std::get_if<MonsterId>(&selection.subject);
    for (const RosterMonster& monster : scenario.roster) {
        checkIn(progress, 0);
        results.eventCount += monster.history.size();
        const Timeline timeline =
            replayMonster(results.roster.size(), scenario, finder, previous, progress);
        results.roster.push_back(
            {monster.id, monster.name, timeline, finder.original(monster.species()).name});
        if (selectedId == nullptr || *selectedId != monster.id) {
            continue;
        }
        if (!timeline.empty()) {
            results.timeline = timeline;
            results.monsterId = monster.id;
            results.name = monster.name;
            results.bornAt = monster.bornAt;
        } else {
            markAbsent(monster.species(), true);
        }
    }
    if (const auto* preview = std::get_if<Preview>(&selection.subject)) {
        results.timeline = replayPreview(*preview, finder).value_or(Timeline());
        if (results.timeline.empty()) {
            markAbsent(preview->species, false);
        }
    }
}

std::size_t rowOf(const Timeline& timeline, std::optional<EntryId> id)
{
    const auto found = std::ranges::find_if(timeline, [&](const HistoryRow& historyRow) {
        return historyRow.entry && historyRow.entry->id == id;
    });
    return found == timeline.end() ? 0 : static_cast<std::size_t>(found - timeline.begin());
}

} // namespace

PossibleStates Results::states() const
{
    return pet() != nullptr ? pet()->states : monster();
}

PossibleStates Results::statesBeforeEntry() const
{
    return pet() != nullptr && row > 0 ? timeline[row - 1].pet->states : states();
}

int Results::killsSeen() const
{
    int kills = 0;
    for (std::size_t seenRow = 1; seenRow <= row; ++seenRow) {
        const auto* events = std::get_if<seen::Events>(timeline[seenRow].observation());
        kills += events != nullptr && events->isKills() ? events->count : 0;
    }
    return kills;
}

Birthplace Results::placeIn(const Scenario& scenario) const
{
    return pet() != nullptr ? pet()->place : scenario.place;
}

Preview defaultPreview(const GameCatalog& catalog, GameId gameId)
{
    return {{gameId, catalog[gameId].bestiary.named(startingPets.front()).value_or(SpeciesId{})},
            {}};
}

Results evaluate(const GameCatalog& catalog, const Scenario& scenario, const ViewState& view,
                 const Results* previous, const Progress& progress)
{
    Results results{ReplayInputs::of(scenario, view)};
    const bool sameOverview = previous != nullptr && previous->game().id == scenario.game
                              && previous->overview->edits == scenario.gameEdits();
    results.overview = sameOverview
                           ? previous->overview
                           : std::make_shared<const GameOverview>(
                               catalog[scenario.game], scenario.gameEdits(),
                               previous != nullptr ? previous->overview.get() : nullptr, progress);
    const Game& game = results.game();
    const SpeciesFinder finder(catalog, scenario, game);

    const bool samePlay = sameOverview && previous->inputs.seed == scenario.seed
                          && previous->inputs.edits == scenario.edits;
    replayAll(results, scenario, view.selection, finder, catalog, samePlay ? previous : nullptr,
              progress);
    if (results.timeline.empty()) {
        results.timeline = {
            {.monster = typicalMonster(game[defaultPreview(catalog, scenario.game).species.id],
                                       game.rules)}};
    }
    results.row = rowOf(results.timeline, view.selection.entry);

    const std::optional<SpeciesId> form = view.selection.form;
    results.inspected = form && game.bestiary.contains(*form) ? *form : results.monster().species;
    return results;
}

} // namespace grownups
