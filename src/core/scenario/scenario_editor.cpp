#include "core/scenario/scenario_editor.h"

#include "core/forecast/forecast_query.h"
#include "core/scenario/next_event.h"

namespace grownups {
namespace {

constexpr std::size_t tenTimes = 10;

MonsterEdit overlay(MonsterEdit edit, const MonsterEdit& later)
{
    const auto take = [](auto& field, const auto& value) {
        if (value) {
            field = value;
        }
    };
    take(edit.sex, later.sex);
    take(edit.level, later.level);
    take(edit.hp, later.hp);
    take(edit.maxHp, later.maxHp);
    take(edit.onHomePlane, later.onHomePlane);
    take(edit.form, later.form);
    take(edit.tame, later.tame);
    return edit;
}

} // namespace

std::size_t roomInHistory(const Results& results)
{
    const std::size_t room = mostEvents - results.eventCount;
    return results.pet() != nullptr ? std::min(room, mostObservations + 1 - results.timeline.size())
                                    : room;
}

bool canAdvance(const Monster& monster, const Event& event, const Prey& prey, const Game& game)
{
    if (monster.dead) {
        return false;
    }
    if (std::holds_alternative<event::Kill>(event)) {
        return killsChangeIt(prey, monster, game);
    }
    TopFaces dice;
    const Monster end = play(monster, event, game, dice);
    return end.dead || end.level != monster.level || end.species != monster.species;
}

void ScenarioEditor::setGame(GameId gameId)
{
    if (gameId != m_scenario.game) {
        m_scenario.game = gameId;
        m_scenario.gremlins.ownGame.reset();
        m_selection.form.reset();
    }
}

std::optional<SpeciesRef> ScenarioEditor::refTo(std::optional<SpeciesId> species) const
{
    return species ? std::optional(SpeciesRef{m_scenario.game, *species}) : std::nullopt;
}

Victim ScenarioEditor::asSpecies(Victim victim, std::optional<SpeciesId> species) const
{
    if (species) {
        victim.species = refTo(species);
    }
    return {levelOf(victim, finder()), refTo(species)};
}

void ScenarioEditor::setVictim(std::optional<SpeciesId> species)
{
    m_scenario.victims.one = asSpecies(m_scenario.victims.one, species);
}

RosterMonster& ScenarioEditor::addMonster(const Monster& start)
{
    const auto id = newId<MonsterId>();
    m_selection.subject = id;
    m_selection.entry.reset();
    m_scenario.roster.push_back({.id = id, .game = m_scenario.game, .start = start});
    return m_scenario.roster.edit(m_scenario.roster.size() - 1);
}

RosterMonster& ScenarioEditor::adopt()
{
    const auto found = std::ranges::find(m_scenario.roster, m_shown.monsterId, &RosterMonster::id);
    return found == m_scenario.roster.end() ? addMonster(m_shown.monster())
                                            : m_scenario.roster.edit(static_cast<std::size_t>(
                                                found - m_scenario.roster.begin()));
}

void ScenarioEditor::insert(const History& entries)
{
    if (entries.empty()) {
        return;
    }
    adopt().history.insert(m_shown.row, entries);
    m_selection.entry = entries.back().id;
}

void ScenarioEditor::renameMonster(const std::string& name)
{
    if (name != m_shown.name) {
        adopt().name = name;
    }
}

void ScenarioEditor::editMonster(const MonsterEdit& edit)
{
    const Monster& shown = m_shown.monster();
    const Monster edited = applyEdit(shown, edit, finder());
    if (shown.dead || edited == shown || m_shown.pet() != nullptr) {
        return;
    }

    RosterMonster& monster = adopt();
    if (m_shown.row == 0) {
        // The start keeps the species of the game that it came from, unless it gets another form.
        const SpeciesRef species = edited.species == shown.species
                                       ? monster.species()
                                       : SpeciesRef{m_scenario.game, edited.species};
        monster.start = edited;
        monster.game = species.game;
        monster.start.species = species.id;
        if (edited.level != shown.level || edited.maxHp != shown.maxHp) {
            monster.bornAt.reset();
        }
    } else if (auto* earlier =
                   std::get_if<MonsterEdit>(&monster.history.edit(m_shown.row - 1).action)) {
        // A run of edits stays one row.
        *earlier = overlay(*earlier, edit);
        if (earlier->hp) {
            earlier->hp = edited.hp;
        }
        const Monster& before = m_shown.timeline[m_shown.row - 1].monster;
        if (applyEdit(before, *earlier, finder()) == before) {
            removeEntry(m_shown.row);
        }
    } else if (roomInHistory(m_shown) > 0) {
        insert({{newId<EntryId>(), edit}});
    }
}

void ScenarioEditor::moveAlong(const FamilyLine& line, int level)
{
    const Monster& shown = m_shown.monster();
    // One that magic has taken past its cap keeps its form and its HP there.
    if (line.cap.ending == Cap::Ending::Stops
        && std::min(shown.level - 1, level) >= line.cap.last.level) {
        editMonster({.level = levelRange.clamp(level)});
        return;
    }
    const Monster moved = monsterAtLevel(line, level, m_shown.game());
    if (moved.level != shown.level && (moved.level > shown.level) == (level > shown.level)) {
        editMonster({.level = moved.level,
                     .hp = moved.hp,
                     .maxHp = moved.maxHp,
                     .form = moved.species == shown.species ? std::nullopt : refTo(moved.species)});
        m_selection.form.reset();
    }
}

void ScenarioEditor::playNext(EventKind kind, Repeat repeat, std::optional<ChosenRoll> roll)
{
    if (m_shown.pet() != nullptr) {
        return;
    }
    const Game& game = m_shown.game();
    std::size_t most = roomInHistory(m_shown);
    if (repeat != Repeat::ToNextForm) {
        most = std::min(most, repeat == Repeat::Once ? 1 : tenTimes);
    }

    const Prey prey = preyOf(m_scenario.victims, m_scenario.place, finder());
    History entries;
    Monster monster = m_shown.monster();
    Reasons reasons;
    while (entries.size() < most && !monster.dead) {
        const std::optional<Event> next = nextEventOf(kind, monster, m_scenario, finder());
        if (!next) {
            break;
        }
        const Event event = resolve(*next, finder()).event;
        if (repeat == Repeat::ToNextForm
            && (changesForm(reasons) || !canAdvance(monster, event, prey, game))) {
            break;
        }
        entries.push_back({newId<EntryId>(), EventChoice{*next, roll}});
        LuckyDice dice(m_scenario.luckOf(entries.back().id), roll);
        reasons.clear();
        monster = play(monster, event, game, dice, &reasons);
    }
    insert(entries);
    if (!entries.empty()) {
        m_selection.form.reset();
    }
}

void ScenarioEditor::removeEntry(std::size_t row)
{
    if (row == 0 || row >= m_shown.timeline.size()) {
        return;
    }
    History& history = adopt().history;
    history.erase(row - 1);
    if (row == m_shown.row) {
        m_selection.entry = row > 1 ? std::optional(history[row - 2].id) : std::nullopt;
    }
}

void ScenarioEditor::clearHistory()
{
    if (m_shown.timeline.size() > 1) {
        RosterMonster& monster = adopt();
        monster.history = {};
        if (monster.following) {
            monster.following->lastMessages = {};
        }
        m_selection.entry.reset();
    }
}

void ScenarioEditor::removeMonster()
{
    if (const auto* id = std::get_if<MonsterId>(&m_selection.subject)) {
        m_scenario.roster.eraseIf([&](const RosterMonster& monster) { return monster.id == *id; });
        m_selection = {.subject = previewOf(m_shown.timeline.front().monster.species)};
    }
}

void ScenarioEditor::addNamed(const Monster& start, std::string name)
{
    addMonster(start).name = std::move(name);
    m_selection.form.reset();
}

void ScenarioEditor::addNewborn(SpeciesId species, const Birthplace& place)
{
    RosterMonster& monster = addMonster({});
    RandomDice dice(m_scenario.luckOf(monster.id));
    monster.start = rollNewborn(m_shown.game()[species], place, m_shown.game().rules, dice);
    monster.bornAt = place;
    m_selection.form.reset();
}

} // namespace grownups
