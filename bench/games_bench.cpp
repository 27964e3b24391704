#include "baselines.h"
#include "document/scenario/user_actions.h"
#include "groups.h"
#include "io/games/game_data.h"
#include "stage.h"
#include "support/games.h"
#include "text/fill.h"

namespace grownups::bench {

namespace {

GameId largestGameOf(const GameCatalog& catalog)
{
    return std::ranges::max(catalog.games(), {},
                            [&](GameId id) { return catalog[id].bestiary.size(); });
}

/// The chart of each game's caps has read all their species by the time of a switch, so that is
/// timed apart.
void benchSwitching(GameId largest, const QString& title)
{
    std::vector<double> times;
    for (int round = 0; round < 7; ++round) {
        const GameCatalog fresh = io::loadCatalog(":/games");
        Stage stage(fresh, test::nethack500);
        times.push_back(
            stage.measureFrames(1, [&](int) { UserActions(stage.document()).switchGame(largest); })
                .median);
    }
    const Baseline pages = plainPages();
    report(QString("switching to %1, median").arg(title), timingOf(times).median, 100, pages);
    report("reading its species, median",
           measure(7, [largest](int) { io::loadCatalog(":/games")[largest]; }).median, 100, pages);
}

void benchRuleSlider(const GameCatalog& catalog, GameId game, const QString& rule, Range range,
                     const Baseline& charts)
{
    Stage stage(catalog, game);
    stage.document().updateView([](ViewState& view) { view.inspectorTab = InspectorTab::Rules; });
    report(text::fill(QString("slider of %1, %2"), rule, catalog.info(game).title),
           stage.dragSlider(rule, range.min, range.max, 100).p95, 16, charts);
}

} // namespace

void benchGames(const GameCatalog& catalog)
{
    const GameId largest = largestGameOf(catalog);
    benchSwitching(largest, text::toText(catalog.info(largest).title));

    const Baseline charts = plainCharts();
    benchRuleSlider(catalog, test::nethack500, "cap_percent", {100, 300}, charts);
    benchRuleSlider(catalog, test::hackEm, "hp_per_level", {1, 24}, charts);
    benchRuleSlider(catalog, test::fiqHack, "early_step_factor", {1, 10}, charts);
    benchRuleSlider(catalog, largest, "worth_die", {1, 20}, charts);
    benchRuleSlider(catalog, largest, "cap_percent", {100, 300}, charts);
}

} // namespace grownups::bench
