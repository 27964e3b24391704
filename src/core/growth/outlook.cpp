#include "core/growth/outlook.h"

#include "core/growth/birth.h"

namespace grownups {

namespace {

/// None unless kills bring the family's first form to this very stair.
std::vector<Stair> stairsBelow(const Stair& first, bool tame, const Family& family,
                               const Game& game)
{
    const FamilyLine line = lineOf(family, game, ChosenForm{first.form, first.sex, tame});
    if (line.cap.ending == Cap::Ending::Loops || line.cap.last.level < first.level()) {
        return {};
    }
    std::vector<Stair> stairs;
    Monster monster = line.start;
    for (; monster.level < first.level(); monster = strideByKills(monster, game)) {
        if (stairs.empty() || stairs.back().level() < monster.level) {
            stairs.push_back({monster.species, monster.sex, thresholdOf(monster, game)});
        }
    }
    return monster.species == first.form ? stairs : std::vector<Stair>();
}

} // namespace

GrowthOutlook outlookOf(const Results& results, const Prey& prey)
{
    const Game& game = results.game();
    const Monster& monster = results.monster();
    GrowthOutlook outlook{.family = familyOf(monster.species, results.overview->families),
                          .cap = capBy(monster, Route::Kills, game),
                          .nextForm = nextFormByKills(monster, game),
                          // A followed pet's rows are no path: one entry can skip a whole form.
                          .staircase = results.pet() != nullptr && !monster.dead
                                           ? staircaseOf({HistoryRow{.monster = monster}}, 0, game)
                                           : staircaseOf(results.timeline, results.row, game)};
    const Stair& first = outlook.staircase.front();
    if (outlook.family.contains(first.form)) {
        outlook.lowerStairs = stairsBelow(first, monster.tame, outlook.family, game);
    }
    if (!monster.dead) {
        outlook.capOnPrey = capOnPrey(monster, outlook.cap, prey, game);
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
            caveatOf(monster, *event, game), event};
}

} // namespace grownups
