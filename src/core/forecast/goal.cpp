#include "core/forecast/goal.h"

#include "core/growth/limits.h"

namespace grownups {

Goal goalOf(const Target& target, std::optional<SpeciesId> form, const Monster& start,
            const World& world)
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
        if (const std::optional<Monster> next = nextFormByKills(start, world)) {
            return {next->level, next->species};
        }
        break;
    case TargetKind::Cap: break;
    }
    const Limit cap = limitOf(start, Route::Kills, world);
    switch (cap.ending) {
    case Limit::Ending::Loops: return {loopTargetLevel};
    case Limit::Ending::Dies: return {0, cap.fatalForm, true};
    case Limit::Ending::Stops: break;
    }
    return {cap.last.level, {}, true};
}

} // namespace grownups
