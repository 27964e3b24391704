#include "document/fights/fight_values.h"
#include "document/growth/growth_values.h"
#include "document/pets/pet_actions.h"
#include "document/scenario/user_actions.h"
#include "io/scenario/scenario_file.h"
#include "support/games.h"
#include "support/suite.h"
#include "support/window.h"
#include "views/charts/plot.h"
#include "views/pages/page.h"

#include <QLabel>
#include <QTableView>

using namespace grownups;
using namespace grownups::test;

/// The Fights page, polymorph and the farm, in the real window.
class FightsPageTest : public QObject
{
    Q_OBJECT

    static void open(Window& window, const QString& tab)
    {
        window.press(Qt::CTRL | Qt::Key_3);
        window.chooseTab("fightsTabs", tab);
    }

    static void setUpDogAndDwarf(Window& window)
    {
        open(window, "One duel");
        window.pickSpecies("foe", "dwarf");
        window.type("foe_level", "2");
        // That fixes its HP at the middle roll of 2d8.
        window.click("foe_any_hp");
        QCOMPARE(window.document.scenario().fights.foeSetup.maxHp, 9);
    }

    static QString factsIn(Window& window)
    {
        QStringList facts;
        for (const QLabel* label : window.find<QWidget>("duelFacts")->findChildren<QLabel*>()) {
            if (label->isVisible()) {
                facts << label->text();
            }
        }
        return facts.join('\n');
    }

    static QString rowOf(Window& window, const QString& view, const QString& name)
    {
        return window.rows(view).filter(QRegularExpression('^' + name + "\\|")).value(0);
    }

    static void clickRowOf(Window& window, const QString& view, const QString& name)
    {
        window.clickRow(view,
                        static_cast<int>(window.rows(view).indexOf(rowOf(window, view, name))));
    }

    static void verifySaved(const Window& window)
    {
        const io::SavedWork read = io::ScenarioFile::read(
            io::ScenarioFile::write(window.document.work(), catalog()), catalog());
        QVERIFY(read.scenario == window.document.scenario());
        QVERIFY(read.view == window.document.view());
    }

private Q_SLOTS:
    void theFloorAnswersAndItsRowsChooseTheFoe()
    {
        Window window(nethack367);
        open(window, "Who turns up");
        QCOMPARE(window.label("floorAnswer"),
                 "No duel here kills the little dog as often as 1 time in 20");
        window.type("depth", "6");
        window.type("hero_level", "6");
        const QString worst = window.rows("foes").front().section('|', 0, 0);
        QVERIFY(window.label("floorAnswer").startsWith("Keep the little dog away from: " + worst));
        QVERIFY(window.label("duelTitle").endsWith(worst));
        QVERIFY(window.label("floorNote").contains("floating eye"));
        QCOMPARE(rowOf(window, "foes", "floating eye"),
                 "floating eye|3|paralysis is not modelled|?");
        QCOMPARE(rowOf(window, "foes", "giant beetle"),
                 "giant beetle|5|too strong, until level 4|");
        QVERIFY(!window.document.scenario().fights.foe);

        clickRowOf(window, "foes", "giant beetle");
        QCOMPARE(window.label("duelVerdict"), "It will not attack");
        window.choose("foeOrder", "By name");
        QVERIFY(std::ranges::is_sorted(window.rows("foes").mid(0, 10), {}, [](const QString& row) {
            return row.section('|', 0, 0).toLower();
        }));
        QCOMPARE(window.label("duelTitle"), "Against a giant beetle");
        window.press(QKeySequence::Undo);
        QVERIFY(window.label("duelTitle").endsWith(worst));
    }

    void theWorstFoesStayInSightUntilOneIsChosen()
    {
        Window window(nethack367);
        open(window, "Who turns up");
        // So deep, a little dog attacks nothing, and its stand-in foe is far down the list.
        window.type("depth", "20");
        window.type("hero_level", "20");
        window.type("level", "30");
        const auto* foes = window.find<QTableView>("foes");
        QCOMPARE(foes->rowAt(0), 0);

        const int last = foes->model()->rowCount() - 1;
        const QString name = window.rows("foes").back().section('|', 0, 0);
        window.chooseTab("fightsTabs", "One duel");
        window.pickSpecies("foe", name);
        window.chooseTab("fightsTabs", "Who turns up");
        QVERIFY(
            foes->viewport()->rect().intersects(foes->visualRect(foes->model()->index(last, 0))));
    }

    void oneDuelExplainsItself()
    {
        Window window(nethack367);
        setUpDogAndDwarf(window);
        QCOMPARE(window.label("duelVerdict"), "Wins 68%");
        QVERIFY(window.label("duelCautions").contains("average over the usual gear"));
        QVERIFY(
            window.label("duelCautions").contains("not the pet's chance to survive the dungeon"));
        window.click("foe_in_hand");
        QCOMPARE(window.label("duelVerdict"), "Wins 85%");
        window.choose("foe_gear", "no gear");
        QVERIFY(!window.shows("foe_in_hand"));
        QCOMPARE(window.label("duelVerdict"), "Wins 91.0%");
        QVERIFY(factsIn(window).contains("Bite: hits 55% of the time. It does 1d6 damage."));
        QVERIFY(factsIn(window).contains("Weapon: hits 35% of the time. It does 1d8 damage."));

        const Plot& plot = window.plot("stagesChart");
        QCOMPARE(plot.bands.size(), 3U);
        QCOMPARE(plot.lines.front().points.size(), 8);
        QCOMPARE(qRound(100 * plot.lines.front().points.front().y()), 9098);
        verifySaved(window);

        UserActions(window.document).switchGame(nethack500);
        QCOMPARE(window.label("duelVerdict"), "Wins 71.4%");
        QVERIFY(factsIn(window).contains("It breaks off at 4 HP or less."));
    }

    void aDecidingGapIsSaidFirst()
    {
        Window window(nethack367);
        window.search("warhorse");
        open(window, "One duel");
        window.type("level", "12");
        window.pickSpecies("foe", "shopkeeper");
        QVERIFY(window.document.scenario().fights.foeSetup.isPeaceful);
        QVERIFY(window.label("duelWarning").contains("carries healing"));
        QCOMPARE(window.label("duelVerdict"), "No reliable figure");
    }

    void aWatchedDuelHasTheSeedsLuck()
    {
        Window window(nethack367);
        setUpDogAndDwarf(window);
        const auto watch = [&window] {
            window.click("watchDuel");
            if (window.shows("skipDuel")) {
                window.click("skipDuel");
            }
            return window.rows("duelLog");
        };
        const QStringList first = watch();
        QVERIFY(first.front().startsWith(
            "The little dog (level 2, 8 HP) meets the dwarf (level 2, 9 HP;"));
        QVERIFY(first.back().contains(
            QRegularExpression("^The little dog (wins|dies|is still fighting) in turn")));
        QVERIFY(watch() != first);
        window.press(QKeySequence::Undo);
        QCOMPARE(window.rows("duelLog"), first);
    }

    void aFollowedPetFightsOverItsOddsAndIsPolymorphedByName()
    {
        Window window(nethack367);
        PetActions(window.document)
            .follow(
                {nethack367, typical(gameOf(nethack367), "kitten"), Birthplace(), false, "Morris"});
        open(window, "One duel");
        window.pickSpecies("foe", "jackal");
        window.settle();
        QCOMPARE(
            window.document.fights().duel.current()->matchup->pet.oddsOf(&Monster::maxHp).range(),
            (Range{1, 8}));
        QVERIFY(!window.shows("max_hp"));

        open(window, "Polymorph");
        QVERIFY(!window.shows("playPolymorph"));
        clickRowOf(window, "polymorphForms", "troll");
        window.click("becomeForm");
        QVERIFY(window.rows("historyList").filter("Turned into a troll").size() == 1);
        QCOMPARE(window.results().states().oddsOf(&Monster::maxHp).range(), (Range{6, 48}));
        verifySaved(window);
    }

    void formsToKeepGiveAChanceAndLightUpTheMap()
    {
        Window window(nethack367);
        open(window, "Polymorph");
        QCOMPARE(window.label("polymorphAnswer"), "A new form 99.63%, unchanged 0.37%, dead 0%");
        QCOMPARE(window.rows("polymorphForms").size(), 272);
        for (const QString name : {"minotaur", "jabberwock"}) {
            clickRowOf(window, "polymorphForms", name);
            QTest::keyClick(window.find<QTableView>("polymorphForms"), Qt::Key_Space);
        }
        // Two forms of 273, and then 1 − (271/273)³.
        window.type("polymorph_tries", "1");
        QVERIFY(window.label("keepersAnswer").contains("0.73%"));
        window.type("polymorph_tries", "3");
        QVERIFY(window.label("keepersAnswer").endsWith("at least one gets one with chance 2.2%."));
        window.choose("polymorph_source", "a wand");
        QVERIFY(window.label("polymorphAnswer").endsWith("dead 4.0%"));

        window.click("formsOnMap");
        window.settle();
        const auto map = window.document.growth().map.current();
        QCOMPARE(map->pool.size(), 273U);
        QCOMPARE(map->rows.size(), 3U);
        QCOMPARE(map->request.kept, (std::set{window.id("minotaur"), window.id("jabberwock")}));
        verifySaved(window);
    }

    void aPolymorphAndALostLevelAreRowsOfAHistory()
    {
        Window window(nethack367);
        window.click("playOn");
        window.click("polymorphSection");
        window.click("loseLevel");
        QCOMPARE(window.species(), "dog");
        QCOMPARE(window.monster().level, 3);
        window.click("polymorphByLuck");
        const Monster first = window.monster();
        QVERIFY(window.species() != "dog");
        QVERIFY(window.rows("historyList").filter("Turns into").size() == 1);
        // The chart of thresholds has only the new family.
        QCOMPARE(window.document.growth().outlook.current()->staircase.front().form, first.species);
        verifySaved(window);

        UserActions(window.document).switchGame(slashEm);
        QVERIFY(window.rows("historyList").filter("Polymorph, with no change").size() == 1);
        window.click("nearestGame");
        QCOMPARE(window.document.scenario().game, nethack343);
        UserActions(window.document).switchGame(nethack367);
        QCOMPARE(window.monster(), first);
    }

    void aDeathByDrainIsNotBlamedOnGenocide()
    {
        Window window(nethack367);
        window.click("polymorphSection");
        while (!window.monster().dead) {
            window.click("loseLevel");
        }
        QVERIFY(window.label("polymorphResult").startsWith("Is drained to death"));
        window.visitEveryTab([&window] {
            for (const QLabel* label : window.window.findChildren<QLabel*>()) {
                const bool blamesGenocide = label->text().contains("wiped-out species")
                                            || label->text().contains("because genocide");
                QVERIFY2(!label->isVisible() || !blamesGenocide, qPrintable(label->text()));
            }
        });
    }

    void anEditReachesTheDuel()
    {
        Window window(nethack367);
        setUpDogAndDwarf(window);
        window.choose("foe_gear", "no gear");
        window.document.edit({}, [&](ScenarioEditor& editor) {
            editor.setSpeciesField(window.id("dwarf"), SpeciesField::ArmorClass, -10);
        });
        QCOMPARE(window.label("duelVerdict"), "Wins 0%");
        QVERIFY(window.label("duelDetail").startsWith("Undecided 100%"));
    }

    void otherGamesOfferTheNearestNetHack()
    {
        Window window(hackEm);
        open(window, "Who turns up");
        QVERIFY(window.label("notModelled").contains("not modelled for Hack'EM"));
        QVERIFY(!window.shows("foes"));
        window.chooseTab("fightsTabs", "Peaceful people");
        QCOMPARE(window.rows("fights").size(), 4);
        window.chooseTab("fightsTabs", "Polymorph");
        window.click("nearestGame");
        QCOMPARE(window.document.scenario().game, nethack367);
        QVERIFY(window.shows("polymorphForms"));
    }

    void theFarmTheClearingAndTheLegion()
    {
        Window window(nethack367);
        window.press(Qt::CTRL | Qt::Key_5);
        window.chooseTab("gremlinsTabs", "Farm");
        QCOMPARE(window.document.scenario().gremlins.farm.healing, 1);
        QVERIFY(window.label("farmAnswer").startsWith("The farm lasts"));
        QCOMPARE(window.plot("farmChart").areas.size(), 2U);
        window.type("farm_conflict", "0");
        QVERIFY(window.label("farmAnswer").startsWith("The farm dies out"));
        // Of 23 gremlins the hero kills the 3 above the stock, for 36 points each.
        QVERIFY(window.label("farmDetail").contains("Experience: 108."));

        window.chooseTab("gremlinsTabs", "Colony");
        UserActions(window.document).goToTurn(25);
        window.chooseTab("colonyTabs", "Clear with a pet");
        QVERIFY(window.label("clearingAnswer").startsWith("The little dog will not attack"));
        window.pickSpecies("clearing_pet", "vrock");
        QCOMPARE(window.label("clearingAnswer"),
                 "The vrock clears them in about 25 bouts, which take at least 25 turns.");
        window.chooseTab("colonyTabs", "Polymorph");
        QCOMPARE(window.rows("legion").size(), 23);
        QVERIFY(window.label("legionAnswer").contains("17.6 get a new form, 5.4 stay"));
        verifySaved(window);
    }

    void aFileSavedOnTheOldFightsTabOpensOnThePeacefulPeople()
    {
        Window window;
        const QJsonObject view{{"page", "forecast"}, {"forecast_tab", "fights"}};
        window.document.replace(io::ScenarioFile::fromJson(
            {{"format", "grownups"}, {"format_version", 1}, {"view", view}}, catalog()));
        QVERIFY(window.find<Page>()->numberedCharts() == std::vector{ExhibitId::Boldness});
        QCOMPARE(window.rows("fights").size(), 4);
    }

    void whoAttacksAShopkeeper()
    {
        Window window(nethack367);
        open(window, "Peaceful people");
        const auto shopkeeper = [&] { return window.rows("fights").filter("shopkeeper").front(); };
        QCOMPARE(
            shopkeeper(),
            "shopkeeper|11|From level 10. Kills stop at 9, so it needs 1 wraith corpse after that");
        window.search("pony");
        QVERIFY(shopkeeper().contains("From level 10, as a warhorse"));
        window.search("little dog");
        window.choose("game", "NetHack 5.0.0");
        QVERIFY(shopkeeper().contains("From level 9, as a large dog"));
    }

    void aSpeciesCardSaysWhatHatches()
    {
        Window window(nethack367);
        window.search("winged gargoyle");
        window.showSpeciesTab();
        QVERIFY(window.label("egg").contains("1 time in 77"));
    }
};

const bool addedFightsPageTest = addSuite<FightsPageTest>();
#include "fights_page_test.moc"
