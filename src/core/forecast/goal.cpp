#include "core/forecast/goal.h"

#include "core/growth/caps.h"

namespace grownups {

Goal goalOf(const Target& target, std::optional<SpeciesId> form, const Monster& start,
            const Game& game)
{
    switch (target.kind) {
    case TargetKind::NextLevel: return {start.level + 1};
    case TargetKind::Level: return {target.level};
    case TargetKind::Form:
        if (form) {
            return {0, form};
        }
        break;
    case TargetKind::NextForm:
        if (const std::optional<Monster> next = nextFormByKills(start, game)) {
            return {next->level, next->species};
        }
        break;
    case TargetKind::Cap: break;
    }
    const Cap cap = capBy(start, Route::Kills, game);
    switch (cap.ending) {
    case Cap::Ending::Loops: return {loopTargetLevel};
    case Cap::Ending::Dies: return {0, cap.fatalForm, true};
    case Cap::Ending::Stops: break;
    }
    return {cap.last.level, {}, true};
}

} // namespace grownups
