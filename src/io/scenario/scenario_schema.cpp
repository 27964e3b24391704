#include "io/scenario/scenario_schema.h"

#include "core/gremlins/inputs.h"
#include "core/lessons/lesson.h"
#include "core/overloaded.h"
#include "io/limits.h"
#include "io/pets/pet_schema.h"
#include "io/scenario/edits_schema.h"
#include "io/scenario/list_schema.h"

namespace grownups::io {

namespace {

template <class Id>
void idField(Archive& archive, const char* key, Id& id)
{
    auto number = static_cast<std::uint32_t>(id);
    archive.field(key, number);
    archive.require(number > 0, key);
    id = Id{number};
}

void describeEvent(Archive& archive, Event& event)
{
    EventKind kind = kindOf(event);
    archive.field("event", kind);
    if (archive.reads()) {
        event = typeOf(kind).usual;
    }
    std::visit(Overloaded{
                   [&](event::Kill& kill) {
                       archive.field("victim_level", kill.victim.level, levelRange);
                       archive.field("victim", kill.victim.species);
                   },
                   [&](event::Wraith& wraith) { archive.field("pet_limit", wraith.petLimit); },
                   [](event::Potion&) {},
                   [](event::Jelly&) {},
               },
               event);
}

void checkEventCount(Archive& archive, std::size_t events)
{
    if (events > mostEvents) {
        archive.fail(text::fill(Archive::tr("it has more than %1 events, which is the limit"),
                                static_cast<int>(mostEvents)));
    }
}

void checkIds(Archive& archive, const Scenario& scenario)
{
    std::vector<std::uint32_t> ids;
    std::size_t events = 0;
    for (const RosterMonster& monster : scenario.roster) {
        ids.push_back(static_cast<std::uint32_t>(monster.id));
        checkEventCount(archive, events += monster.history.size());
        for (const HistoryEntry& entry : monster.history) {
            ids.push_back(static_cast<std::uint32_t>(entry.id));
        }
    }

    std::ranges::sort(ids);
    archive.require(std::ranges::adjacent_find(ids) == ids.end(), "id");
    archive.require(ids.empty() || ids.back() <= scenario.idsUsed, "ids_used");
}

} // namespace

void describe(Archive& archive, SpeciesRef& ref)
{
    archive.require(archive.has("game") && archive.has("name"), "name");
    archive.field("game", ref.game);
    archive.enter(ref.game);
    archive.field("name", ref.id);
}

void describe(Archive& archive, Victim& victim)
{
    archive.field("level", victim.level, levelRange);
    archive.field("species", victim.species);
}

void describe(Archive& archive, Birthplace& place)
{
    archive.field("depth", place.depth, depthRange);
    archive.field("hero_level", place.heroLevel, heroLevelRange);
    archive.field("on_planes", place.onPlanes);
}

void describe(Archive& archive, Monster& monster)
{
    archive.require(archive.has("species"), "species");
    archive.field("species", monster.species);
    archive.field("sex", monster.sex);
    archive.field("level", monster.level, levelRange);
    archive.field("max_hp", monster.maxHp, hpRange);
    archive.field("hp", monster.hp, Range{1, monster.maxHp});
    archive.field("home_plane", monster.onHomePlane);
    archive.field("dead", monster.dead);
    archive.field("tame", monster.tame);
}

void describe(Archive& archive, ChosenRoll& roll)
{
    archive.field("gain", roll.gain, Range{0, levelRange.max + 1});
    archive.field("bonus", roll.bonus, Range{0, levelRange.max + 1});
}

void describe(Archive& archive, HistoryEntry& entry)
{
    idField(archive, "id", entry.id);
    // What kind of entry it is, is told by a key that only that kind has.
    if (archive.reads() && archive.has("saw")) {
        entry.action = Observation();
    } else if (archive.reads() && archive.has("polymorph")) {
        entry.action = Polymorph();
    } else if (archive.reads() && archive.has("loses_level")) {
        entry.action = LevelLoss();
    } else if (archive.reads() && !archive.has("event")) {
        entry.action = MonsterEdit();
    }
    if (auto* observation = std::get_if<Observation>(&entry.action)) {
        describeObservation(archive, *observation);
        return;
    }
    if (auto* choice = std::get_if<EventChoice>(&entry.action)) {
        describeEvent(archive, choice->event);
        archive.field("roll", choice->roll);
        return;
    }
    if (auto* polymorph = std::get_if<Polymorph>(&entry.action)) {
        archive.field("polymorph", polymorph->source);
        archive.field("place", polymorph->place);
        archive.field("form", polymorph->form);
        return;
    }
    if (std::holds_alternative<LevelLoss>(entry.action)) {
        bool loses = true;
        archive.field("loses_level", loses);
        archive.require(loses, "loses_level");
        return;
    }
    auto& edit = std::get<MonsterEdit>(entry.action);
    archive.field("sex", edit.sex);
    archive.field("level", edit.level, levelRange);
    archive.field("hp", edit.hp, hpRange);
    archive.field("max_hp", edit.maxHp, hpRange);
    archive.field("home_plane", edit.onHomePlane);
    archive.field("form", edit.form);
    archive.field("tame", edit.tame);
}

void describe(Archive& archive, Tries& tries)
{
    archive.field("entered_sides", tries.enteredSides, Range{0, hpRange.max});
    archive.field("faces", tries.faces, mostTries, Range{Tries::byLuck, tries.enteredSides});
}

void describe(Archive& archive, Vitals& vitals)
{
    archive.field("level", vitals.level, levelRange);
    archive.field("hp", vitals.hp, hpRange);
    archive.field("max_hp", vitals.maxHp, hpRange);
}

void describe(Archive& archive, TableArrangement& arrangement)
{
    archive.field("hidden", arrangement.hidden, std::size_t{100}, longestName);
    archive.field("sorted_by", arrangement.sortedBy, longestName);
    archive.field("descending", arrangement.descending);
}

namespace {

void describeMonster(Archive& archive, RosterMonster& monster,
                     const std::map<MonsterId, History>& earlierHistories)
{
    archive.require(archive.has("start"), "start");
    idField(archive, "id", monster.id);
    archive.field("name", monster.name, longestName);
    archive.field("game", monster.game);
    archive.enter(monster.game);
    archive.field("start", monster.start);
    archive.require(!monster.start.dead, "dead");
    archive.field("born_at", monster.bornAt);
    const auto earlier = earlierHistories.find(monster.id);
    listField(archive, "history", monster.history,
              earlier == earlierHistories.end() ? History() : earlier->second, mostEvents,
              [&](HistoryEntry& entry) { describe(archive, entry); });
    archive.field("followed", monster.following);
    if (archive.reads()) {
        const auto observations =
            std::ranges::count_if(monster.history, [](const HistoryEntry& entry) {
                return std::holds_alternative<Observation>(entry.action);
            });
        archive.require(observations == (monster.following ? std::ssize(monster.history) : 0),
                        "followed");
        if (std::cmp_greater(observations, mostObservations)) {
            archive.fail(text::fill(Archive::tr("it has more than %1 entries, which is the limit"),
                                    static_cast<int>(mostObservations)));
        }
    }
}

void describeRoster(Archive& archive, Scenario& scenario, const Scenario& earlier)
{
    std::map<MonsterId, History> histories;
    std::size_t events = 0;
    listField(archive, "roster", scenario.roster, earlier.roster, mostEvents,
              [&](RosterMonster& monster) {
                  // Not before some monster is written out, since most slides need none of them.
                  if (histories.empty()) {
                      for (const RosterMonster& each : earlier.roster) {
                          histories.emplace(each.id, each.history);
                      }
                  }
                  describeMonster(archive, monster, histories);
                  // A few bytes can stand for a long history, so this cannot wait for the whole
                  // roster.
                  checkEventCount(archive, events += monster.history.size());
              });
    if (archive.reads()
        && (scenario.roster != earlier.roster || scenario.idsUsed < earlier.idsUsed)) {
        checkIds(archive, scenario);
    }
}

/// What is taken over from the slide before can name a species that this slide lacks.
void checkSpecies(Archive& archive, const Scenario& scenario)
{
    Scenario sound = scenario;
    forgetSpecies(
        sound,
        [&](SpeciesRef ref) {
            return isInvented(ref.id) && !scenario.edits.of(ref.game).invented.contains(ref.id);
        },
        0);
    archive.require(sound == scenario, "edits");
}

} // namespace

void describeScenario(Archive& archive, Scenario& scenario, const Scenario* before)
{
    const Scenario earlier = before != nullptr ? *before : Scenario();
    const auto partOf = [before](auto Scenario::*part) {
        return before != nullptr ? &(before->*part) : nullptr;
    };
    archive.field("game", scenario.game);
    if (archive.reads() || !scenario.variants.empty()) {
        archive.field("variants", scenario.variants, mostVariants);
        archive.require(std::ranges::all_of(scenario.variants, &GameId::isVariant), "variants");
    }
    archive.group("edits", [&] {
        for (const GameId game : archive.reads() ? archive.games() : scenario.edits.games()) {
            const std::string key = archive.keyOf(game);
            if (!archive.reads() || archive.has(key.c_str())) {
                archive.group(key.c_str(), [&] {
                    describeEdits(archive, game, scenario.edits.edit(game), earlier.edits.of(game));
                });
            } else {
                archive.setInvented(game, {});
            }
        }
    });
    archive.field("seed", scenario.seed, seedRange);
    archive.field("ids_used", scenario.idsUsed);
    archive.field("experiment", scenario.experiment, seedRange);
    describeRoster(archive, scenario, earlier);
    archive.fieldOrSame("victims", scenario.victims, partOf(&Scenario::victims));

    archive.field("place", scenario.place);
    archive.fieldOrSame("pinned", scenario.pinned, partOf(&Scenario::pinned), mostSpecies);
    archive.fieldOrSame("tries", scenario.tries, partOf(&Scenario::tries));
    archive.setScenarioEdits(scenario.edits);
    archive.fieldOrSame("forecast", scenario.forecast, partOf(&Scenario::forecast));
    archive.fieldOrSame("fights", scenario.fights, partOf(&Scenario::fights));
    archive.fieldOrSame("polymorph", scenario.polymorph, partOf(&Scenario::polymorph));
    archive.fieldOrSame("body", scenario.body, partOf(&Scenario::body));
    archive.fieldOrSame("gremlins", scenario.gremlins, partOf(&Scenario::gremlins));
    archive.fieldOrSame("tables", scenario.tables, partOf(&Scenario::tables));
    if (archive.reads() && before != nullptr && scenario.edits != earlier.edits) {
        checkSpecies(archive, scenario);
    }
}

void describeView(Archive& archive, const Scenario& scenario, ViewState& view)
{
    Selection& selection = view.selection;
    if (archive.reads() && archive.has("monster")) {
        selection.subject = MonsterId{};
    }
    if (auto* preview = std::get_if<Preview>(&selection.subject)) {
        archive.field("preview", preview->species);
        archive.field("preview_sex", preview->sex);
        archive.field("preview_vitals", preview->vitals);
        archive.field("preview_tame", preview->tame);
    } else {
        auto& id = std::get<MonsterId>(selection.subject);
        idField(archive, "monster", id);
        archive.require(std::ranges::count(scenario.roster, id, &RosterMonster::id) == 1,
                        "monster");
    }
    if (archive.reads() && archive.has("entry")) {
        selection.entry.emplace();
    }
    if (selection.entry) {
        idField(archive, "entry", *selection.entry);
    }
    archive.enter(scenario.game);
    archive.field("form", selection.form);
    archive.field("page", view.page);
    archive.field("event", view.nextEventKind);
    archive.field("kills_at_once", view.killsAtOnce, seen::Events().countRange());
    archive.field("inspector_tab", view.inspectorTab);
    archive.field("growth_view", view.growthView);
    archive.field("map_scope", view.mapScope);
    archive.field("map_order", view.mapOrder);
    archive.field("compared_game", view.comparedGame);
    archive.field("whole_map", view.showsWholeMap);
    archive.field("map_zoom", view.mapZoom, 1.0, closestMapZoom);
    archive.field("caps_view", view.capsView);
    archive.field("colouring", view.colouring);
    archive.field("graph_zoom", view.graphZoom, 0.001, 4.0);
    archive.field("forecast_tab", view.forecastTab);
    archive.field("how_long_view", view.howLongView);
    archive.field("over_time_view", view.overTimeView);
    archive.field("tally", view.tally);
    archive.field("sweep", view.sweepInput);
    archive.field("fights_tab", view.fightsTab);
    archive.field("foe_order", view.foeOrder);
    archive.field("gremlins_tab", view.gremlinsTab);
    archive.field("colony_tab", view.colonyTab);
    archive.field("colony_turn", view.colonyTurn, turnsRange.including(0));
    archive.field("tables_tab", view.tablesTab);
    archive.field("shows_filters", view.showsFilters);
    archive.field("checks_game_too", view.checksGameToo);
    archive.field("mends_species", view.mendsSpecies);
    archive.field("lessons_tab", view.lessonsTab);
    archive.field("slide", view.slide, Range{0, static_cast<int>(mostSlides) - 1});
    archive.field("search", view.search, std::numeric_limits<short>::max());
    archive.group("tables", [&] {
        for (const TablesTab tab : allOf<TablesTab>()) {
            if (archive.reads() ? archive.has(wordOf(tab).data())
                                : view.arrangements.contains(tab)) {
                archive.field(wordOf(tab).data(), view.arrangements[tab]);
            }
        }
    });
}

} // namespace grownups::io
