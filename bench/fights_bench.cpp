#include "baselines.h"
#include "core/fights/floor_foes.h"
#include "core/forecast/victims.h"
#include "groups.h"
#include "heap.h"
#include "stage.h"
#include "support/games.h"
#include "text/fill.h"

#include <QElapsedTimer>
#include <QTest>

namespace grownups::bench {

namespace {

constexpr int rolledDuels = 10'000;

Matchup bareMatchup(const Game& game, const Monster& pet, const QString& foe, int level, int hp)
{
    return {.pet = pet, .foe = test::idOf(game, foe), .setup = {level, hp, {}, {GearKind::None}}};
}

void rollDuels(const Matchup& matchup, const Game& game)
{
    const VitalsOdds foe = foeStartsOf(matchup, game);
    const Monster& pet = matchup.pet.likeliest();
    for (const auto& [kit, chance] : kitChancesOf(matchup.foe, matchup.setup.gear, game)) {
        sampleDuels(duelOf(matchup, pet.species, nullptr, kit, game), {{Vitals::of(pet), 1}}, foe,
                    qRound(rolledDuels * chance), Random(1));
    }
}

void reportDuel(const QString& what, const Matchup& matchup, const Game& game, double goal)
{
    report(what, measure(200, [&](int) { oddsOf(matchup, game); }).p95, goal,
           {measure(10, [&](int) { rollDuels(matchup, game); }).p95, "rolling it 10,000 times"});
}

void reportFloor(const Monster& pet, int depth, const Game& game)
{
    const Birthplace place{depth, depth};
    FloorFoes foes;
    const double solving =
        measure(20, [&](int) { foes = floorFoesOf(pet, {GearKind::None}, place, game); }).p95;
    const double rolling = measure(1, [&](int) {
                               for (const SpeciesId foe : speciesOnFloor(place, game)) {
                                   rollDuels({.pet = pet, .foe = foe, .place = place}, game);
                               }
                           }).median;
    const auto sampled =
        std::ranges::count_if(foes, [](const FloorFoe& foe) { return foe.duel.isSampled(); });
    report(text::fill("%1: %2, depth %3, %4 foes, %5 sampled", text::keyOf(game.id),
                      game[pet.species].name, depth, static_cast<int>(foes.size()),
                      static_cast<int>(sampled)),
           solving, 50, {rolling, "rolling each 10,000 times, on one core"});
}

/// The most that is allocated at any of a duel's check-ins, and the longest time between two.
void reportHardDuel(const QString& what, const Matchup& matchup, const Game& game)
{
    const double before = megabytesInUse();
    double most = 0;
    double longestGap = 0;
    QElapsedTimer clock;
    clock.start();
    const auto checkIn = [&](double) {
        longestGap = std::max(longestGap, static_cast<double>(clock.nsecsElapsed()) / 1e6);
        most = std::max(most, megabytesInUse() - before);
        clock.start();
        return true;
    };
    const MatchupOdds odds = oddsOf(matchup, game, {}, checkIn);
    checkIn(1);
    const QString name = text::fill("%1 (%2)", what, text::keyOf(odds.method()));
    report(name + ", memory", most, 200, {0, "rolling it keeps nothing"}, "MB");
    report(name + ", longest without a chance to cancel", longestGap, 100,
           {measure(1, [&](int) { rollDuels(matchup, game); }).median, "rolling it 10,000 times"});
}

/// Times the frames of a drag without waiting for the workers, as the user feels it.
void reportDrag(Stage& stage, const QString& what, const QString& key, Range values,
                const Baseline& baseline)
{
    stage.finishFrame();
    auto* slider = stage.find<QSlider>(key);
    slider->setSliderDown(true);
    std::vector<double> times;
    for (int step = 0; step < 200; ++step) {
        times.push_back(measure(1, [&](int) {
                            slider->setSliderPosition(values.min
                                                      + step % (values.max - values.min + 1));
                            Stage::paintFrame();
                        }).median);
        // Results that come in between two moves are drawn on the same thread.
        const QDeadlineTimer nextMove(16);
        while (!nextMove.hasExpired()) {
            times.back() =
                std::max(times.back(), measure(1, [](int) { Stage::paintFrame(); }).median);
            QTest::qSleep(1);
        }
    }
    slider->setSliderDown(false);
    report(what, timingOf(times).p95, 16, baseline);
}

} // namespace

void benchFights(const GameCatalog& catalog)
{
    const Game& game = catalog[test::nethack367];
    const Game& newest = catalog[test::nethack500];
    reportDuel("a little dog against a bare dwarf",
               bareMatchup(game, test::monsterOf(game, "little dog", 2, 8), "dwarf", 2, 9), game,
               0.2);
    reportDuel("a large dog against a troll",
               bareMatchup(game, test::monsterOf(game, "large dog", 8, 60), "troll", 7, 32), game,
               5);
    for (const Game* each : {&game, &newest}) {
        reportFloor(test::monsterOf(*each, "little dog", 3, 17), 6, *each);
        reportFloor(test::monsterOf(*each, "dog", 5, 36), 7, *each);
        reportFloor(test::monsterOf(*each, "large dog", 9, 72), 10, *each);
        reportFloor(test::monsterOf(*each, "warhorse", 10, 80), 25, *each);
    }
    reportHardDuel("two trolls of 999 HP",
                   bareMatchup(game, test::monsterOf(game, "troll", 10, 999), "troll", 10, 999),
                   game);
    reportHardDuel(
        "a large dog against a wraith",
        bareMatchup(newest, test::monsterOf(newest, "large dog", 9, 72), "wraith", 6, 27), newest);
    reportHardDuel(
        "9,999 HP against a vampire",
        bareMatchup(newest, test::monsterOf(newest, "troll", 49, 9999), "vampire", 40, 9999),
        newest);

    const Baseline charts = plainCharts();
    Stage stage(catalog, test::nethack367, PageId::Fights);
    stage.document().preview(stage.idOf("large dog"));
    stage.document().edit({}, [](ScenarioEditor& editor) { editor.scenario().place = {8, 8}; });
    stage.document().updateView([](ViewState& view) { view.fightsTab = FightsTab::Floor; });
    reportDrag(stage, "the depth slider, while the floor is worked out", "depth", {3, 14}, charts);
    reportDrag(stage, "the pet's HP slider, likewise", "max_hp", {20, 70}, charts);
    stage.document().edit({}, [&](ScenarioEditor& editor) { editor.setFoe(stage.idOf("troll")); });
    stage.document().updateView([](ViewState& view) { view.fightsTab = FightsTab::Duel; });
    reportDrag(stage, "a troll's HP slider, in one duel", "foe_max_hp", {10, 50}, charts);
}

} // namespace grownups::bench
