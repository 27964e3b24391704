#include "core/scenario/timeline.h"

#include "core/polymorph/polymorph.h"

namespace grownups {
namespace {

ResolvedEvent resolveKill(const Victim& victim, const SpeciesFinder& finder)
{
    ResolvedEvent kill{.event = event::Kill{victim.level}};
    if (!victim.species) {
        return kill;
    }
    if (const auto found = finder.find(*victim.species)) {
        const Game& game = finder.game();
        kill.event = event::Kill{typicalMonster(game[found->id], game.rules).level};
        kill.victim = found->id;
    } else {
        kill.absentVictim = finder.original(*victim.species).name;
    }
    return kill;
}

bool isPolymorph(const HistoryEntry& entry)
{
    const auto* observation = std::get_if<Observation>(&entry.action);
    return std::holds_alternative<Polymorph>(entry.action)
           || std::get_if<seen::Polymorph>(observation) != nullptr;
}

Polymorph inThisGame(Polymorph polymorph, const SpeciesFinder& finder)
{
    const auto form = polymorph.form ? finder.find(*polymorph.form) : std::nullopt;
    polymorph.form = form ? std::optional(SpeciesRef{finder.game().id, form->id}) : std::nullopt;
    return polymorph;
}

/// Current HP is known only from a reading, and otherwise taken as full.
HistoryRow followedRow(PetState state, std::optional<int> hp)
{
    HistoryRow historyRow{.monster = state.states.likeliest()};
    historyRow.monster.hp = std::min(hp.value_or(hpRange.max), historyRow.monster.maxHp);
    historyRow.pet = std::make_shared<const PetState>(std::move(state));
    return historyRow;
}

} // namespace

ResolvedEvent resolve(const Event& event, const SpeciesFinder& finder)
{
    const auto* kill = std::get_if<event::Kill>(&event);
    return kill != nullptr ? resolveKill(kill->victim, finder) : ResolvedEvent{event};
}

std::size_t lastRowInFamily(const Timeline& timeline, std::size_t row)
{
    const auto next =
        std::ranges::upper_bound(timeline, timeline[row].rebornAt, {}, &HistoryRow::rebornAt);
    return static_cast<std::size_t>(next - timeline.begin()) - 1;
}

const Monster& firstInFamily(const Timeline& timeline, std::size_t row)
{
    return timeline[timeline[row].rebornAt].monster;
}

Monster applyEdit(Monster monster, const MonsterEdit& edit, const SpeciesFinder& finder)
{
    if (const auto form = edit.form ? finder.find(*edit.form, monster.sex) : std::nullopt) {
        monster.species = form->id;
    }
    return applyVitals(monster, edit);
}

Monster applyVitals(Monster monster, const MonsterEdit& edit)
{
    const bool unhurt = monster.hp == monster.maxHp;
    monster.sex = edit.sex.value_or(monster.sex);
    monster.level = levelRange.clamp(edit.level.value_or(monster.level));
    monster.maxHp = hpRange.clamp(edit.maxHp.value_or(monster.maxHp));
    monster.hp =
        std::clamp(edit.hp.value_or(unhurt ? monster.maxHp : monster.hp), 1, monster.maxHp);
    monster.tame = edit.tame.value_or(monster.tame);
    monster.onHomePlane = edit.onHomePlane.value_or(monster.onHomePlane);
    return monster;
}

HistoryRow firstRowOf(const RosterMonster& monster, const Monster& start, const Game& game)
{
    if (!monster.following) {
        return {.monster = start};
    }
    return followedRow(firstStateOf(start, monster.bornAt, monster.following->knowsSex, game),
                       monster.bornAt ? std::nullopt : std::optional(start.hp));
}

Timeline replay(Timeline timeline, const History& history, const Scenario& scenario,
                const SpeciesFinder& finder, const Progress& progress)
{
    const Game& game = finder.game();
    for (std::size_t place = timeline.size() - 1; place < history.size(); ++place) {
        checkIn(progress, static_cast<double>(place) / static_cast<double>(history.size()));
        const HistoryEntry& entry = history[place];
        const Monster before = timeline.back().monster;
        HistoryRow historyRow{.monster = before, .entry = entry, .afterDeath = before.dead};
        if (const auto* choice = std::get_if<EventChoice>(&entry.action)) {
            // Finding a victim of another game by its name is slow, and histories repeat
            // themselves.
            const HistoryRow& previous = timeline.back();
            const bool repeats = previous.event && previous.entry->action == entry.action;
            const Event event =
                historyRow.event.emplace(repeats ? *previous.event : resolve(choice->event, finder))
                    .event;
            LuckyDice dice(scenario.luckOf(entry.id), choice->roll);
            historyRow.monster = play(before, event, game, dice, &historyRow.reasons);
            historyRow.caveat = before.dead ? std::nullopt : caveatOf(before, event, game);
        } else if (const auto* observation = std::get_if<Observation>(&entry.action)) {
            const auto* reading = std::get_if<seen::Reading>(observation);
            historyRow =
                followedRow(afterSeeing(*observation, *timeline.back().pet, finder),
                            reading != nullptr ? std::optional(reading->vitals.hp) : std::nullopt);
            historyRow.entry = entry;
        } else if (const auto* polymorph = std::get_if<Polymorph>(&entry.action)) {
            historyRow.monster = playPolymorph(before, inThisGame(*polymorph, finder), game,
                                               scenario.luckOf(entry.id), &historyRow.reasons);
        } else if (std::holds_alternative<LevelLoss>(entry.action)) {
            RolledChances dice(scenario.luckOf(entry.id));
            historyRow.monster = loseLevel(before, game, dice, &historyRow.reasons);
        } else if (!before.dead) {
            historyRow.monster = applyEdit(before, std::get<MonsterEdit>(entry.action), finder);
        }
        historyRow.rebornAt = isPolymorph(entry) && historyRow.monster.species != before.species
                                  ? timeline.size()
                                  : timeline.back().rebornAt;
        timeline.push_back(std::move(historyRow));
    }
    return timeline;
}

} // namespace grownups
