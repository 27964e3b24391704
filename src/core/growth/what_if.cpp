#include "core/growth/what_if.h"

#include "core/forecast/kills_to_goal.h"
#include "core/growth/growth_map.h"

#include <algorithm>

namespace grownups {

namespace {

/// An edit of the rules touches every species, and so the chosen one.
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
    if (!edits.rules.empty()) {
        return request.chosen.id;
    }
    return edits.changed.empty() ? *edits.genocided->begin() : edits.changed.front().id;
}

} // namespace

std::optional<WhatIfEffects> effectsOf(const WhatIfRequest& request, const Progress& progress)
{
    if (!request.unedited) {
        return std::nullopt;
    }
    const Game& now = request.overview->game;
    const Game& then = request.unedited->game;
    const SpeciesId edited = mostRelevantEdit(request);
    const Family family = familyOf(edited, request.overview->families);
    FamilyLine after = lineOf(
        family, now, family.contains(request.chosen.id) ? request.chosen : ChosenForm{edited});
    if (std::ranges::count(after.trunk(), edited, &FamilyLine::Form::species) == 0) {
        after = lineOf(family, now, ChosenForm{edited});
    }
    const SpeciesId first = after.start.species;
    FamilyLine before{.start = typicalMonster(then[first], then.rules)};
    before.start.sex = after.start.sex;
    if (now.rules.circumstances.untamed == then.rules.circumstances.untamed) {
        before.start.tame = after.start.tame;
    }
    before.cap = capBy(before.start, Route::Kills, then);

    WhatIfEffects effects{
        .edited = edited,
        .firstForm = first,
        .before = {before.cap, meanKillsToCap(before, request.prey, then, progress)},
        .after = {after.cap, meanKillsToCap(after, request.prey, now, progress)}};
    for (const SpeciesId goal : {after.cap.last.species, edited}) {
        const auto killsThen = meanKillsTo({0, goal}, before.start, request.prey, then, progress);
        const auto killsNow = meanKillsTo({0, goal}, after.start, request.prey, now, progress);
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
    if (!request.overview->edits.rules.empty()) {
        for (std::size_t place = 0; place < request.unedited->caps.size(); ++place) {
            const Cap& was = request.unedited->caps[place];
            const Cap& is = request.overview->caps.at(place);
            effects.movedCaps += was.ending != is.ending || was.last.level != is.last.level ? 1 : 0;
            effects.movedHp += was.last.maxHp != is.last.maxHp ? 1 : 0;
        }
    }
    return effects;
}

} // namespace grownups
