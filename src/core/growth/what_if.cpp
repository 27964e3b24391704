#include "core/growth/what_if.h"

#include "core/forecast/kills_to_goal.h"
#include "core/growth/growth_map.h"

#include <algorithm>

namespace grownups {

namespace {

SpeciesId mostRelevantEdit(const WhatIfRequest& request)
{
    const GameEdits& edits = request.overview->edits;
    std::vector<SpeciesId> nearest =
        familyOf(request.chosen.id, request.overview->families).members;
    nearest.insert(nearest.begin(), request.inspected);
    for (const SpeciesId id : nearest) {
        if (edits.hasWhatIf(id)) {
            return id;
        }
    }
    return edits.changed.empty() ? *edits.genocided->begin() : edits.changed.front().id;
}

} // namespace

std::optional<WhatIfEffects> effectsOf(const WhatIfRequest& request)
{
    if (!request.unedited) {
        return std::nullopt;
    }
    const Game& now = request.overview->game;
    const Game& then = request.unedited->game;
    const SpeciesId edited = mostRelevantEdit(request);
    const Family family = familyOf(edited, request.overview->families);
    FamilyLine after = lineOf(
        family, now, family.contains(request.chosen.id) ? request.chosen : NamedSpecies{edited});
    if (std::ranges::count(after.trunk(), edited, &FamilyLine::Form::species) == 0) {
        after = lineOf(family, now, NamedSpecies{edited});
    }
    const SpeciesId first = after.start.species;
    FamilyLine before{.start = typicalMonster(then[first], then.rules)};
    before.start.sex = after.start.sex;
    before.cap = capBy(before.start, Route::Kills, then);

    WhatIfEffects effects{.edited = edited,
                          .firstForm = first,
                          .before = {before.cap, meanKillsToCap(before, request.prey, then)},
                          .after = {after.cap, meanKillsToCap(after, request.prey, now)}};
    for (const SpeciesId goal : {after.cap.last.species, edited}) {
        const auto killsThen = meanKillsTo({0, goal}, before.start, request.prey, then);
        const auto killsNow = meanKillsTo({0, goal}, after.start, request.prey, now);
        if (killsThen && killsNow && killsThen != killsNow) {
            effects.goal = goal;
            effects.before.kills = killsThen;
            effects.after.kills = killsNow;
            break;
        }
    }
    effects.changedVerdicts =
        static_cast<int>(std::ranges::count_if(allOf<BodyQuestion>(), [&](BodyQuestion question) {
            return verdictOn(question, now[edited], now.rules.body, request.body).value
                   != verdictOn(question, then[edited], then.rules.body, request.body).value;
        }));
    return effects;
}

} // namespace grownups
