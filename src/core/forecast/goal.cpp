#include "core/forecast/goal.h"

#include "core/growth/caps.h"

namespace grownups {

namespace {

/// Where its sex is unknown and decides the form, the goal is the level at which that comes.
Goal nextFormGoal(const Monster& next, const PossibleStates& states, const Game& game)
{
    Monster otherSex = states.youngest();
    otherSex.sex = otherSex.sex == Sex::Male ? Sex::Female : Sex::Male;
    const std::optional<Monster> other =
        states.odds().contains(otherSex) ? nextFormByKills(otherSex, game) : next;
    return other && other->species != next.species ? Goal{next.level}
                                                   : Goal{next.level, next.species};
}

} // namespace

Goal goalOf(const Target& target, std::optional<SpeciesId> form, const PossibleStates& start,
            const Game& game)
{
    const Monster& youngest = start.youngest();
    switch (target.kind) {
    case TargetKind::NextLevel: return {start.likeliest().level + 1};
    case TargetKind::Level: return {target.level};
    case TargetKind::Form:
        if (form) {
            return {0, form};
        }
        break;
    case TargetKind::NextForm:
        if (const std::optional<Monster> next = nextFormByKills(youngest, game)) {
            return nextFormGoal(*next, start, game);
        }
        break;
    case TargetKind::Cap: break;
    }
    const Cap cap = capBy(youngest, Route::Kills, game);
    switch (cap.ending) {
    case Cap::Ending::Loops: return {loopTargetLevel};
    case Cap::Ending::Dies: return {0, cap.fatalForm, true};
    case Cap::Ending::Stops: break;
    }
    return {cap.last.level, {}, true};
}

PossibleStates startsToward(const Goal& goal, const PossibleStates& start, const Game& game)
{
    if (!goal.form || start.isCertain() || leadsTo(*goal.form, start.youngest().species, game)) {
        return start;
    }
    MonsterOdds odds;
    for (const auto& [state, chance] : start.odds()) {
        Monster monster = state;
        if (!monster.dead && leadsTo(*goal.form, monster.species, game)) {
            monster.species = *goal.form;
        }
        odds[monster] += chance;
    }
    return PossibleStates(std::move(odds));
}

} // namespace grownups
