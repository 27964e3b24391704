#include "core/scenario/results.h"

namespace grownups {
namespace {

std::optional<Timeline> replayMonster(const RosterMonster& monster, const Scenario& scenario,
                                      const SpeciesFinder& finder)
{
    const auto species = finder.find(monster.species(), monster.start.sex);
    if (!species) {
        return std::nullopt;
    }
    Monster start = monster.start;
    start.species = species->id;
    return replay({{.monster = start}}, monster.history, scenario, finder);
}

std::optional<Timeline> replayPreview(const Preview& preview, const SpeciesFinder& finder)
{
    const auto species = finder.find(preview.species, preview.sex);
    if (!species) {
        return std::nullopt;
    }
    Monster monster = typicalMonster(finder.game()[species->id], finder.game().rules);
    monster.sex = preview.sex.value_or(species->sex.value_or(monster.sex));
    if (preview.vitals) {
        monster = applyEdit(monster, {.level = preview.vitals->level,
                                      .hp = preview.vitals->hp,
                                      .maxHp = preview.vitals->maxHp});
    }
    return Timeline{{.monster = monster}};
}

/// Fills in the roster, and the timeline if the selected monster exists in this game.
void replayAll(Results& results, const Scenario& scenario, const Selection& selection,
               const SpeciesFinder& finder, const GameCatalog& catalog)
{
    const auto markAbsent = [&](SpeciesRef ref, bool onRoster) {
        results.missingSpecies =
            MissingSpecies{finder.original(ref).name, catalog.info(ref.game).title, onRoster};
    };
    const auto* selectedId = std::get_if<MonsterId>(&selection.subject);
    for (const RosterMonster& monster : scenario.roster) {
        results.eventCount += monster.history.size();
        std::optional<Timeline> timeline = replayMonster(monster, scenario, finder);
        results.roster.push_back({monster.id, monster.name,
                                  timeline ? std::optional(timeline->back().monster) : std::nullopt,
                                  finder.original(monster.species()).name});
        if (selectedId == nullptr || *selectedId != monster.id) {
            continue;
        }
        if (timeline) {
            results.timeline = std::move(*timeline);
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

/// Of a vast family, only the forms around the monster's own can be charted or listed.
std::span<const SpeciesId> formsAround(SpeciesId own, const Family& family)
{
    constexpr std::ptrdiff_t most = 30;
    const std::ptrdiff_t count = std::min(most, std::ssize(family.members));
    const auto place = std::ranges::find(family.members, own) - family.members.begin();
    return {
        family.members.begin()
            + std::clamp<std::ptrdiff_t>(place - most / 2, 0, std::ssize(family.members) - count),
        static_cast<std::size_t>(count)};
}

std::vector<CapRow> capRowsOf(std::span<const SpeciesId> forms, const Scenario& scenario,
                              const SpeciesFinder& finder)
{
    const Game& game = finder.game();
    std::vector<CapRow> rows;
    const auto rowFor = [&](SpeciesId id) -> CapRow& {
        const auto found = std::ranges::find(rows, id, &CapRow::species);
        return found != rows.end() ? *found
                                   : rows.emplace_back(CapRow{
                                       capsFrom(typicalMonster(game[id], game.rules), game)});
    };
    for (const SpeciesId member : forms) {
        rowFor(member);
    }
    for (const SpeciesRef& pin : *scenario.pinned) {
        if (const auto species = finder.find(pin)) {
            rowFor(species->id).pinned = true;
        }
    }
    return rows;
}

NextEventPreview previewNextEvent(const Monster& monster, EventKind kind, const Scenario& scenario,
                                  const SpeciesFinder& finder)
{
    const Game& game = finder.game();
    NextEventPreview nextEvent{.choice = {eventOf(kind, scenario.victim, scenario.wraithPetLimit)}};
    nextEvent.resolved = resolve(nextEvent.choice.event, finder);
    if (!monster.dead) {
        nextEvent.rolls = rollOptionsOf(monster, nextEvent.resolved.event, game);
        nextEvent.caveat = caveatOf(game[monster.species], nextEvent.resolved.event, game.rules);
    }
    return nextEvent;
}

} // namespace

Preview defaultPreview(const GameCatalog& catalog, GameId gameId)
{
    return {{gameId, catalog[gameId].bestiary.named(startingPets.front()).value_or(SpeciesId{})},
            {}};
}

Results evaluate(const GameCatalog& catalog, const Scenario& scenario, const ViewState& view,
                 const Results* previous)
{
    Results results;
    const bool sameOverview = previous != nullptr && previous->game().id == scenario.game
                              && previous->overview->edits == scenario.gameEdits();
    results.overview = sameOverview ? previous->overview
                                    : std::make_shared<const GameOverview>(catalog[scenario.game],
                                                                           scenario.gameEdits());
    const Game& game = results.game();
    const SpeciesFinder finder(catalog, scenario, game);

    replayAll(results, scenario, view.selection, finder, catalog);
    if (results.timeline.empty()) {
        results.timeline = {
            {.monster = typicalMonster(game[defaultPreview(catalog, scenario.game).species.id],
                                       game.rules)}};
    }
    results.row = rowOf(results.timeline, view.selection.entry);

    const Monster& monster = results.monster();
    results.family = familyOf(monster.species, results.overview->families);
    const std::optional<SpeciesId> form = view.selection.form;
    results.inspected = form && game.bestiary.contains(*form) ? *form : monster.species;

    results.cap = capBy(monster, Route::Kills, game);
    results.nextForm = nextFormByKills(monster, game);
    results.progress = monster.dead ? 0
                                    : progressOf(results.timeline, results.row,
                                                 results.nextForm.value_or(results.cap.last), game);
    results.staircase = staircaseOf(results.timeline, results.row, game);
    results.capRows = capRowsOf(formsAround(monster.species, results.family), scenario, finder);
    results.nextEvent = previewNextEvent(monster, view.nextEventKind, scenario, finder);
    results.query = forecastQueryOf(monster, scenario, finder);
    results.forecast = killsTo(results.query.goalIn(game), monster, results.query.prey, game);
    return results;
}

} // namespace grownups
