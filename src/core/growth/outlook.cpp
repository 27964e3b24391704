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

NextEventPreview previewNextEvent(const Results& results, const std::optional<Event>& event)
{
    const Game& game = results.game();
    const Monster& monster = results.monster();
    if (monster.dead || !event) {
        return {results.overview, monster};
    }
    return {results.overview, monster, rollOptionsOf(monster, *event, game),
            caveatOf(game[monster.species], *event, game.rules), event};
}

} // namespace grownups
