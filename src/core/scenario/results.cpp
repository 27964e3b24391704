#include "core/scenario/results.h"

namespace grownups {
namespace {

std::optional<Timeline> replayMonster(const RosterMonster& monster, const Scenario& scenario,
                                      const Resolver& resolver)
{
    const auto species = resolver.find(monster.species(), monster.start.sex);
    if (!species) {
        return std::nullopt;
    }
    Monster start = monster.start;
    start.species = species->id;
    return replay(start, monster.history, scenario, resolver);
}

std::optional<Timeline> replayPreview(const Preview& preview, const Resolver& resolver)
{
    const auto species = resolver.find(preview.species, preview.sex);
    if (!species) {
        return std::nullopt;
    }
    Monster monster = typicalMonster(resolver.world()[species->id], resolver.world().rules());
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
               const Resolver& resolver)
{
    const auto markAbsent = [&](SpeciesRef ref, bool onRoster) {
        results.absence = Absence{resolver.original(ref).name, ref.game, onRoster};
    };
    const auto* selectedId = std::get_if<MonsterId>(&selection.subject);
    for (const RosterMonster& monster : scenario.roster) {
        results.eventCount += monster.history.size();
        std::optional<Timeline> timeline = replayMonster(monster, scenario, resolver);
        results.roster.push_back({monster.id, monster.name,
                                  timeline ? std::optional(timeline->back().monster) : std::nullopt,
                                  resolver.original(monster.species()).name});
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
        results.timeline = replayPreview(*preview, resolver).value_or(Timeline());
        if (results.timeline.empty()) {
            markAbsent(preview->species, false);
        }
    }
}

std::size_t rowOf(const Timeline& timeline, std::optional<EntryId> id)
{
    const auto found = std::ranges::find_if(
        timeline, [&](const Moment& moment) { return moment.entry && moment.entry->id == id; });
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
                              const Resolver& resolver)
{
    const World& world = resolver.world();
    std::vector<CapRow> rows;
    const auto rowFor = [&](SpeciesId id) -> CapRow& {
        const auto found = std::ranges::find(rows, id, &CapRow::species);
        return found != rows.end()
                   ? *found
                   : rows.emplace_back(
                       CapRow{limitsFrom(typicalMonster(world[id], world.rules()), world)});
    };
    for (const SpeciesId member : forms) {
        rowFor(member);
    }
    for (const SpeciesRef& pin : scenario.pinned) {
        if (const auto species = resolver.find(pin)) {
            rowFor(species->id).pinned = true;
        }
    }
    return rows;
}

Prospect prospectOf(const Monster& monster, EventKind kind, const Scenario& scenario,
                    const Resolver& resolver)
{
    const World& world = resolver.world();
    Prospect prospect{
        .choice = {.kind = kind, .victim = scenario.victim, .petLimit = scenario.wraithPetLimit}};
    prospect.resolved = resolve(prospect.choice, resolver);
    if (!monster.dead) {
        prospect.rolls = rollOptionsOf(monster, prospect.resolved.event, world);
        prospect.caveat = caveatOf(world[monster.species], prospect.resolved.event, world.rules());
    }
    return prospect;
}

} // namespace

Preview defaultPreview(const Catalog& catalog, GameId game)
{
    return {{game, catalog[game].named(startingPets.front()).value_or(SpeciesId{})}, {}};
}

Results evaluate(const Catalog& catalog, const Scenario& scenario, const ViewState& view,
                 const Results* previous)
{
    Results results;
    const bool sameAtlas = previous != nullptr && previous->world().game == scenario.game
                           && previous->atlas->edits == scenario.gameEdits();
    results.atlas =
        sameAtlas ? previous->atlas
                  : std::make_shared<const Atlas>(scenario.game, catalog, scenario.gameEdits());
    const World& world = results.world();
    const Resolver resolver(catalog, scenario, world);

    replayAll(results, scenario, view.selection, resolver);
    if (results.timeline.empty()) {
        results.timeline = {
            {.monster = typicalMonster(world[defaultPreview(catalog, scenario.game).species.id],
                                       world.rules())}};
    }
    results.row = rowOf(results.timeline, view.selection.entry);

    const Monster& monster = results.monster();
    results.family = familyOf(monster.species, results.atlas->families);
    const std::optional<SpeciesId> form = view.selection.form;
    results.inspected = form && world.bestiary.contains(*form) ? *form : monster.species;

    results.cap = limitOf(monster, Route::Kills, world);
    results.nextForm = nextFormByKills(monster, world);
    results.progress = monster.dead
                           ? 0
                           : progressOf(results.timeline, results.row,
                                        results.nextForm.value_or(results.cap.last), world);
    results.staircase = staircaseOf(results.timeline, results.row, world);
    results.capRows = capRowsOf(formsAround(monster.species, results.family), scenario, resolver);
    results.prospect = prospectOf(monster, view.eventKind, scenario, resolver);
    results.question = questionOf(monster, scenario, resolver);
    results.wait = waitFor(results.question.goalIn(world), monster, results.question.prey, world);
    return results;
}

} // namespace grownups
