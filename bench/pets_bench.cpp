#include "document/pets/pet_actions.h"
#include "document/pets/roster_news.h"
#include "groups.h"
#include "report.h"
#include "support/games.h"

namespace grownups::bench {

namespace {

void followKitten(Document& document)
{
    const Game& game = document.results().game();
    PetActions(document).follow(
        {game.id, typicalMonster(game[game.bestiary.named("kitten").value()], game.rules),
         Birthplace()});
    document.edit({}, [](ScenarioEditor& editor) { editor.setPlace({8, 7}); });
}

void forecastFor(const Results& results, const Document& document)
{
    const ForecastQuery query = forecastQueryOf(results, document.scenario(), document.finder());
    killsTo(query.goalIn(results.game()), query.start, query.prey, results.game());
}

/// After 300 kills a kitten is at its cap, with one state left. So most of these entries are
/// sightings and floors, which leave it young, with many states and a long forecast.
void benchEntry(const GameCatalog& catalog, GameId gameId)
{
    Document document(catalog, gameId);
    followKitten(document);
    PetActions actions(document);
    for (int entry = 1; document.results().timeline.size() <= 300; ++entry) {
        if (entry % 30 == 0) {
            actions.seeKills(std::nullopt, 1);
        } else if (entry % 2 == 0) {
            actions.seeForm(document.results().monster().species);
        } else {
            document.edit({}, [entry](ScenarioEditor& editor) {
                editor.setPlace({6 + entry % 4, 7});
            });
        }
    }
    const Timing adding = measure(100, [&](int) {
        actions.seeKills(std::nullopt, 1);
        forecastFor(document.results(), document);
        document.undoStack().undo();
    });
    const Timing afresh = measure(20, [&](int) {
        forecastFor(evaluate(catalog, document.scenario(), document.view()), document);
    });
    report(QString("an entry after 300, with its forecast, %1")
               .arg(QString::fromStdString(catalog.info(gameId).title)),
           adding.p95, 5, {afresh.p95, "the whole history worked out again"});
}

/// One line in ten is a kill, and half of the others are new to the reader.
QStringList messageLines(int count)
{
    const QStringList victims{"newt", "jackal", "gnome", "rothe", "giant ant", "hill orc", "dwarf"};
    Random random(1);
    QStringList lines;
    for (int line = 0; line < count; ++line) {
        const QString& victim = victims[random.roll(static_cast<int>(victims.size())) - 1];
        if (line % 10 == 0) {
            lines << QString("Tom bites the %1.  The %1 is killed!").arg(victim);
        } else if (line % 2 == 0) {
            lines << QString("The %1 misses Tom.  Tom misses the %1.").arg(victim);
        } else {
            lines << QString("You see here %1 gold pieces.").arg(line);
        }
    }
    return lines;
}

void benchMessages(const GameCatalog& catalog)
{
    constexpr int screenful = 24;
    const QStringList lines = messageLines(10'000);
    Document document(catalog, test::nethack367);
    followKitten(document);
    const io::SavedWork start = document.work();
    const auto paste = [&document](const QString& text) {
        for (const NewsOfPet& each : newsOfRoster(io::MessageLog::read(text), document)) {
            document.edit({}, [&](ScenarioEditor& editor) { each.addIn(editor); });
        }
    };
    const Timing whole = measure(10, [&](int) {
        document.replace(start);
        paste(lines.join(u'\n'));
    });
    const Timing inScreens = measure(3, [&](int) {
        document.replace(start);
        for (qsizetype first = 0; first < lines.size(); first += screenful) {
            paste(lines.mid(first, screenful).join(u'\n'));
        }
    });
    report("10,000 lines of messages, read and added", whole.median, 100,
           {inScreens.median, "the same, a screen at a time"});
}

} // namespace

void benchPets(const GameCatalog& catalog)
{
    for (const GameId gameId : {test::nethack367, test::hackEm, test::dnetHack, test::fiqHack}) {
        benchEntry(catalog, gameId);
    }
    benchMessages(catalog);
}

} // namespace grownups::bench
