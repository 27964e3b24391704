#include "core/fights/peaceful_targets.h"
#include "core/forecast/goal.h"
#include "core/forecast/kills_to_goal.h"
#include "core/forecast/sampling.h"
#include "core/growth/family_line.h"
#include "support/command_line.h"
#include "support/games.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

using namespace grownups;
using namespace grownups::test;

class ForkedPathsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aSecondCreditCanBeFatal()
    {
        // At level 2 it needs 8 more than its par of 11, on a d17. If the first credit gives the
        // level, it survives only with no surplus (8 faces) and a second roll below 7 (6 of 16).
        std::array<double, 8> lives{};
        for (int surplus = 7; surplus >= 0; --surplus) {
            double& chance = lives.at(surplus) = 8.0 / 17 * 6 / 16;
            for (int halfway = surplus + 1; halfway < 8; ++halfway) {
                chance += (17.0 - (7 - halfway)) / 17 / 17;
                for (int after = halfway + 1; after < 8; ++after) {
                    chance += lives.at(after) / 17 / 17;
                }
            }
        }
        const QJsonValue target = json("forecast kitten --game fiqhack --level 2 --max-hp 11 "
                                       "--victims 19 --genocided housecat --to-level 3")["target"];
        QCOMPARE(target["chance"].toDouble(), lives[0]);
        QCOMPARE(target["otherwise"]["dies"].toDouble(), 1 - lives[0]);
        QCOMPARE((QJsonArray{target["reachable"], target["reason"], target["mean"],
                             target["if_reached"]["min"], target["if_reached"]["max"]}),
                 (QJsonArray{false, "uncertain", QJsonValue(), 1, 4}));
    }

    void oneLuckyKillDecidesWhetherItGoesOn()
    {
        // With 104 HP the first kill gives level 13 anyway. Only if it counts, on two fives, is the
        // HP above that level's threshold too, and no victim of level 3 counts after that.
        const QString line = "forecast \"hell hound\" --game dnethack --level 12 --max-hp 104 "
                             "--victims 3 --to-level 14";
        const QJsonValue target = json(line)["target"];
        QCOMPARE(target["chance"].toDouble(), 1.0 / 25);
        QCOMPARE(target["if_reached"]["mean"].toDouble(), 2.0);
        const QString words = run(line).output;
        QVERIFY2(words.contains("Level 14 with a chance of 4")
                     && words.contains("stops growing, at level 13"),
                 qPrintable(words));

        const Game& game = gameOf(dnetHack);
        const Sample sample = sampleOf(5000, Random(1),
                                       {monsterOf(game, "hell hound", 12, 104),
                                        {VictimMix::ofLevel(3)},
                                        {TargetKind::Level, 14}},
                                       game);
        // The standard error is 14 runs.
        QVERIFY(sample.runs == 5000 && std::abs(sample.kills.oddsOf(2) - 200) < 56);
    }

    void aWaitForAWorthyVictimHasNoMost()
    {
        const QString line = "forecast \"hell hound\" --game dnethack --level 12 --max-hp 96 "
                             "--to-level 13 --victims ";
        const QJsonValue target = json(line + "3")["target"];
        QCOMPARE(target["mean"].toDouble(), 25.0);
        // 0.96 to the 17th is the first power below a half.
        QCOMPARE((QJsonArray{target["reachable"], target["chance"], target["min"], target["max"],
                             target["median"]}),
                 (QJsonArray{true, 1, 1, QJsonValue(), 17}));
        QVERIFY(run(line + "2").output.contains("these victims take it only to level 12"));
        QCOMPARE(json(line + "2 --healer-bonus 1")["target"]["mean"].toDouble(), 25.0);

        // The mean stays exact where the odds are too many to list.
        const QJsonValue rare = json(line + "3:1,0:99999")["target"];
        QVERIFY(std::abs(rare["mean"].toDouble() - 2'500'000) < 1e-3 && rare["median"].isNull());
    }

    void aKillThatPassesThroughAFormHasReachedIt()
    {
        // An elf's base level is above those of both its later forms, so each credit is a form.
        const Game& game = gameOf(fiqHack);
        const Monster elf = monsterOf(game, "elf", 10, 300);
        const KillsToGoal forecast =
            killsTo(goalOf({}, {}, elf, game), elf, {VictimMix::ofLevel(1)}, game);
        QVERIFY(forecast.goal.form == idOf(game, "elf-lord") && forecast.path.arrives());
        QCOMPARE(nameOf(game, forecast.path.last.species), "Elvenking");
    }

    void endlessHpStopsAtTheProductsLimitAndSaysSo()
    {
        const QString dragon = "\"red dragon\" --game dnethack";
        QVERIFY(json("show " + dragon)["limits"]["natural"]["max_hp"].isNull());
        QVERIFY(run("show " + dragon).output.contains("follows it up to 9,999"));
        const QString step = "step " + dragon + " --level 49 --max-hp 9999 --kill 49";
        QCOMPARE(json(step)["outcomes"][0]["max_hp"], 9999);
        QVERIFY(run(step).output.contains("only up to 9,999"));
    }

    void sixteenSpeciesOfFiqHackNeedMagicToGrowUp()
    {
        const Game& game = gameOf(fiqHack);
        const auto needsMagic = [&](const Species& species) {
            const FamilyLine line = lineOf({{species.id, species.growsInto.value_or(species.id)}},
                                           game, ChosenForm{species.id});
            return species.growsInto && line.find(*species.growsInto)->needsMagic;
        };
        QCOMPARE(std::ranges::count_if(game.bestiary.all(), needsMagic), 16);
        QVERIFY(needsMagic(game[idOf(game, "hell hound pup")])
                && !needsMagic(game[idOf(game, "little dog")]));
    }

    void whatAPetAttacksInEachGame()
    {
        const auto highest = [](const char* id, const char* species, int level,
                                int healerBonus = 0) {
            Game game = gameOf(GameId(id));
            game.rules.circumstances.healerBonus = healerBonus;
            return highestAttacked(monsterOf(game, species, level, 9), game);
        };
        QCOMPARE(highest("fiqhack", "dog", 4), 7);
        QCOMPARE(highest("splicehack", "dog", 4), 6);
        QCOMPARE(highest("unnethack", "dog", 4), 5);
        QCOMPARE(highest("dnethack", "large dog", 8, 5), 9);
        QCOMPARE(highest("notdnethack", "large dog", 8, 5), 14);
        QCOMPARE(highest("dnethack", "large dog", 9), 127);
        QCOMPARE(highest("dnethack", "little dog", 3), 4);
    }
};

const bool addedForkedPathsTest = addSuite<ForkedPathsTest>();
#include "forked_paths_test.moc"
