#include "baselines.h"
#include "core/growth/growth.h"
#include "document/scenario/user_actions.h"
#include "groups.h"
#include "inputs.h"
#include "io/species/sheet.h"
#include "map_moves.h"
#include "panning.h"
#include "support/games.h"

#include <QGraphicsScene>

namespace grownups::bench {

namespace {

/// Cutting a growth pair, or joining it again, has the whole graph laid out anew.
void benchRelinking(Stage& stage)
{
    Document& document = stage.document();
    const Game& original = document.catalog()[document.scenario().game];
    const SpeciesId young{static_cast<std::uint32_t>(firstInventedId) + 1};
    const NextForm adult = document.results().game()[young].growsInto;
    const Timing relinking = stage.measureFrames(6, [&](int round) {
        document.edit({}, [&](ScenarioEditor& editor) {
            editSpecies(editor.scenario().gameEdits(), original, young, SpeciesField::GrowsInto,
                        round % 2 == 0 ? NextForm() : adult);
        });
    });
    QGraphicsScene scene;
    const Timing plain = measure(6, [&](int) {
        scene.clear();
        for (const Species& species : document.results().game().bestiary.all()) {
            scene.addSimpleText(QString::fromStdString(species.name));
        }
    });
    report("changing a growth pair among them, median", relinking.median, 16,
           {plain.median, "a stock scene filled with their names"});
}

void benchImport(const GameCatalog& catalog, int formsInChain)
{
    const QByteArray file = bestiaryInChains(10'000, formsInChain);
    const double splitting =
        measure(3, [&](int) {
            io::Sheet::read(
                QString::fromUtf8(file),
                [](const QStringList& cells) { return static_cast<int>(cells.size()); }, 20'000);
        }).median;
    Stage stage(catalog, test::nethack500);
    report(QString("10,000 species in chains of %1, once").arg(formsInChain),
           stage.measureFrames(1, [&](int) { importBestiary(stage.document(), file); }).median,
           1000, {splitting, "only splitting the file into cells"});
    // One chain is one row, and its forms fill the axis.
    if (formsInChain < 10'000) {
        reportMapScrolling("scrolling their map", stage);
        reportTileDrag("dragging a tile among them", stage,
                       stage.document().results().monster().species, 16);
    }
    benchRelinking(stage);
    stage.document().updateView([](ViewState& view) { view.growthView = GrowthView::Cards; });
    stage.finishFrame();
    reportPanning("panning their cards at 100%", stage);
}

/// Events of every kind, half of the kills naming their victim. Every fortieth row takes the
/// monster back to a low level, so that it keeps growing.
History variedHistory(const Game& game)
{
    Random random(1);
    const auto& species = game.bestiary.all();
    History history;
    for (std::uint32_t row = 0; row < mostEvents; ++row) {
        const EntryId id{row + 2};
        if (row % 40 == 0) {
            history.push_back({id, MonsterEdit{.level = 2, .maxHp = 8 + random.roll(8)}});
            continue;
        }
        Victim victim{random.roll(20)};
        if (random.roll(2) == 1) {
            victim.species = {game.id, species[random.next() % species.size()].id};
        }
        const EventKind kind = random.roll(3) == 1
                                   ? static_cast<EventKind>(random.next() % enumCount<EventKind>)
                                   : eventKind<event::Kill>;
        history.push_back({id, EventChoice{eventOf(kind, victim)}});
    }
    return history;
}

/// The monster after each row of the first history, by the rules and the same luck alone.
std::vector<Monster> replayPlainly(const Document& document)
{
    const Scenario& scenario = document.scenario();
    const SpeciesFinder finder = document.finder();
    std::vector<Monster> monsters{scenario.roster.front().start};
    for (const HistoryEntry& entry : scenario.roster.front().history) {
        if (const auto* choice = std::get_if<EventChoice>(&entry.action)) {
            LuckyDice dice(scenario.luckOf(entry.id), choice->roll);
            monsters.push_back(
                play(monsters.back(), resolve(choice->event, finder).event, finder.game(), dice));
        } else {
            monsters.push_back(applyVitals(monsters.back(), std::get<MonsterEdit>(entry.action)));
        }
    }
    return monsters;
}

void benchReplay(const GameCatalog& catalog)
{
    Stage stage(catalog, test::hackEm);
    Document& document = stage.document();
    previewCrocodile(document);
    const RosterMonster crocodile{.id = MonsterId{1},
                                  .game = test::hackEm,
                                  .start = document.results().monster(),
                                  .history = variedHistory(document.results().game())};
    io::SavedWork work = document.work();
    work.scenario.roster.push_back(crocodile);
    work.scenario.idsUsed = mostEvents + 1;
    work.view.selection = {crocodile.id, crocodile.history.back().id};
    document.replace(work);

    // A new seed changes the luck of every event.
    const Timing replays = stage.measureFrames(
        5, [&](int) { UserActions(document).setSeed(document.scenario().seed + 1); });
    Monster last;
    const Timing plain = measure(5, [&](int) { last = replayPlainly(document).back(); });
    if (last.dead || last != document.results().monster()) {
        qFatal("The two replays did not end on the same living monster");
    }
    report("replaying 100,000 varied events, median", replays.median, 200,
           {plain.median, "the rules alone, with the same luck"});
}

} // namespace

void benchFiles(const GameCatalog& catalog)
{
    benchImport(catalog, 4);
    benchImport(catalog, 10'000);
    benchReplay(catalog);
}

} // namespace grownups::bench
