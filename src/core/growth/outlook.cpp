#include "core/growth/outlook.h"

#include "core/growth/birth.h"

namespace grownups {

GrowthOutlook outlookOf(const Results& results)
{
    const Game& game = results.game();
    const Monster& monster = results.monster();
    GrowthOutlook outlook{.family = familyOf(monster.species, results.overview->families),
                          .cap = capBy(monster, Route::Kills, game),
                          .nextForm = nextFormByKills(monster, game),
                          .staircase = staircaseOf(results.timeline, results.row, game)};
    if (!monster.dead) {
        outlook.progress = progressOf(results.timeline, results.row,
                                      outlook.nextForm.value_or(outlook.cap.last), game);
    }
    return outlook;
}

std::span<const SpeciesId> formsAround(SpeciesId own, const Family& family)
{
    const std::size_t count = std::min(mostFormsShown, family.members.size());
    const auto place =
        static_cast<std::size_t>(std::ranges::find(family.members, own) - family.members.begin());
    return std::span(family.members)
        .subspan(std::min(place - std::min(place, count / 2), family.members.size() - count),
                 count);
}

CapRows capRowsOf(SpeciesId own, std::span<const SpeciesId> pinned, const GameOverview& overview)
{
    const Game& game = overview.game;
    CapRows chart;
    const auto rowFor = [&](SpeciesId id) -> CapRows::Row& {
        const auto found = std::ranges::find(chart.rows, id, &CapRows::Row::species);
        return found != chart.rows.end() ? *found
                                         : chart.rows.emplace_back(CapRows::Row{
                                             capsFrom(typicalMonster(game[id], game.rules), game)});
    };
    const Family family = familyOf(own, overview.families);
    for (const SpeciesId member : formsAround(own, family)) {
        rowFor(member).inFamily = true;
    }
    const std::size_t pinsShown = std::min(mostFormsShown, pinned.size());
    chart.leftOut = family.members.size() - chart.rows.size() + pinned.size() - pinsShown;
    for (const SpeciesId id : pinned.last(pinsShown)) {
        rowFor(id).pinned = true;
    }
    return chart;
}

NextEventPreview previewNextEvent(const Results& results, const std::optional<Event>& event)
{
    const Game& game = results.game();
    const Monster& monster = results.monster();
    if (monster.dead || !event) {
        return {results.overview, monster};
    }
    return {results.overview, monster, rollOptionsOf(monster, *event, game),
            caveatOf(game[monster.species], *event, game.rules)};
}

} // namespace grownups
