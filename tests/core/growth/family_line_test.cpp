#include "core/growth/cap_rows.h"
#include "core/growth/growth_map.h"
#include "core/odds/random.h"
#include "support/games.h"
#include "support/suite.h"

#include <QTest>

using namespace grownups;
using namespace grownups::test;

class FamilyLineTest : public QObject
{
    Q_OBJECT

    static FamilyLine lineFor(const Game& game, const QString& name)
    {
        const SpeciesId id = idOf(game, name);
        return lineOf(familyOf(id, familiesOf(game.bestiary)), game, ChosenForm{id});
    }

    static QStringList formsOf(const FamilyLine& line, const Game& game)
    {
        QStringList forms;
        for (const FamilyLine::Form& form : line.forms) {
            forms << QString("%1 %2%3")
                         .arg(nameOf(game, form.species))
                         .arg(form.level)
                         .arg(form.lane == 0 ? "" : " aside");
        }
        return forms;
    }

private Q_SLOTS:
    void formsThatMergeLieBesideTheTrunk()
    {
        const Game& game = catalog()[nethack500];
        const FamilyLine line = lineFor(game, "Uruk-hai");
        QCOMPARE(formsOf(line, game), (QStringList{"Uruk-hai 3", "orc-captain 5", "orc 1 aside",
                                                   "hill orc 2 aside", "Mordor orc 3 aside"}));
        QCOMPARE(line.links.size(), 3U);
        QVERIFY(std::ranges::all_of(line.links, [](const FamilyLine::Link& link) {
            return link.to == 1 && !link.closesLoop;
        }));
    }

    void aBranchHasItsOwnCap()
    {
        const Game& game = catalog()[nethack500];
        const FamilyLine line = lineFor(game, "killer bee");
        QCOMPARE(formsOf(line, game), (QStringList{"killer bee 1", "queen bee 9 aside"}));
        QCOMPARE(line.links.at(0).condition, Condition::Magic);
        QCOMPARE(line.cap.last.level, 5);
        QCOMPARE(line.forms[1].ownCap->last.level, 13);
    }

    void aLowerBaseIsTakenOneLevelLaterAndALoopIsClosed()
    {
        const Game& game = catalog()[hackEm];
        // The giant mosquito's base level is 1.
        QCOMPARE(formsOf(lineFor(game, "maggot"), game),
                 (QStringList{"larva 1", "maggot 2", "giant mosquito 3"}));
        const FamilyLine ring = lineFor(game, "crocodile");
        QCOMPARE(formsOf(ring, game),
                 (QStringList{"baby crocodile 3", "crocodile 6", "giant crocodile 12"}));
        QVERIFY((ring.links == std::vector<FamilyLine::Link>{{2, 0, Condition::Always, true}}));
    }

    void aMonsterBeyondADeathHasALineOfItsOwn()
    {
        GameEdits edits;
        edits.genocided.edit().insert(idOf(catalog()[nethack500], "dog"));
        const Game game = applyEdits(catalog()[nethack500], edits);
        QCOMPARE(lineFor(game, "dog").cap.last.level, 3);
        const FamilyLine line = lineFor(game, "large dog");
        QCOMPARE(formsOf(line, game),
                 (QStringList{"large dog 6", "little dog 2 aside", "dog 4 aside"}));
        QCOMPARE(line.cap.last.level, 9);
        QCOMPARE(nameOf(game, monsterAtLevel(line, 7, game).species), "large dog");
    }

    /// Random links give merges, branches and loops that no game has.
    void everyTileOfATrunkIsWhereKillsReallyBringThatForm()
    {
        Random random(7);
        const Game& original = catalog()[nethack500];
        const auto anyOfTwelve = [&] { return SpeciesId(random.roll(12) - 1); };
        for (int round = 0; round < 150; ++round) {
            GameEdits edits;
            for (int edit = 0; edit < 8; ++edit) {
                editSpecies(edits, original, anyOfTwelve(),
                            nextFormFields.at(random.roll(5) % 4 % 3), NextForm(anyOfTwelve()));
                editSpecies(edits, original, anyOfTwelve(), SpeciesField::BaseLevel,
                            random.roll(20) - 1);
            }
            const Game game = applyEdits(original, edits);
            const SpeciesId chosen = anyOfTwelve();
            const Family family = familyOf(chosen, familiesOf(game.bestiary));
            const FamilyLine line = lineOf(family, game, ChosenForm{chosen, Sex::Female});
            QCOMPARE(line.forms.size(), family.members.size());
            QCOMPARE(std::ranges::count(line.trunk(), chosen, &FamilyLine::Form::species), 1);
            Monster monster = line.start;
            for (const FamilyLine::Form& form : line.trunk().subspan(1)) {
                if (monster.sex != Sex::Female) {
                    break;
                }
                monster = nextFormByKills(monster, game).value();
                QVERIFY(monster.species == form.species && monster.level == form.level);
                QVERIFY(monsterAtLevel(line, form.level, game).species == form.species);
            }
        }
    }

    void aMapThatReusesRowsEqualsAFreshOne()
    {
        Random random(3);
        const Game& original = catalog()[nethack500];
        const auto unedited = std::make_shared<const GameOverview>(original, GameEdits());
        const auto any = [&] { return SpeciesId(random.roll(40) - 1); };
        GameEdits edits;
        GrowthMap previous = growthMapOf({unedited}, catalog());
        for (int round = 0; round < 60; ++round) {
            if (round % 10 == 9) {
                edits = {};
            } else if (round % 4 == 3) {
                edits.genocided.edit().insert(any());
            } else if (round % 7 == 6) {
                editSpecies(edits, original, any(), SpeciesField::GrowsInto, NextForm(any()));
            } else {
                editSpecies(edits, original, any(), SpeciesField::BaseLevel, random.roll(12));
            }
            const MapRequest request{.overview =
                                         std::make_shared<const GameOverview>(original, edits),
                                     .unedited = edits.hasWhatIfs() ? unedited : nullptr,
                                     .scope = MapScope::All,
                                     .comparedGame = hackEm,
                                     .chosen = {any()}};
            previous = growthMapOf(request, catalog(), &previous);
            QVERIFY(previous.rows == growthMapOf(request, catalog()).rows);
        }
    }

    void theKillsOfTheStretchesAddUp()
    {
        const Game& game = catalog()[nethack500];
        const FamilyLine line = lineFor(game, "dog");
        // A victim of level 0 gives 1 HP: from 8 to 25, to 41, and to 65.
        const Prey prey{VictimMix::ofLevel(0)};
        QVERIFY(
            (meanKillsByForm(line, prey, game) == std::vector<std::optional<double>>{17, 16, 24}));
        QCOMPARE(meanKillsToCap(line, prey, game).value(), 57.0);

        GameEdits edits;
        edits.genocided.edit().insert(idOf(game, "large dog"));
        const Game fatal = applyEdits(game, edits);
        QVERIFY((meanKillsByForm(lineFor(fatal, "dog"), prey, fatal)
                 == std::vector<std::optional<double>>{17, 16, {}}));
    }

    void aFamilyIsFoundInAGameThatSplitItsFirstFormOff()
    {
        const Game& game = catalog()[nethack500];
        for (const auto& [name, cap] :
             {std::pair("dwarf", 9), {"orc", 7}, {"gnome", 13}, {"elf", 13}}) {
            QCOMPARE(counterpartOf(lineFor(game, name), game, hackEm, catalog())->cap.last.level,
                     cap);
        }
    }

    void weakVictimsStopABranchAsTheyStopTheTrunk()
    {
        const auto overview =
            std::make_shared<const GameOverview>(catalog()[dnetHack], GameEdits());
        const SpeciesId dwarf = idOf(overview->game, "dwarf");
        const GrowthMap map = growthMapOf(
            {.overview = overview, .chosen = {dwarf}, .prey = Prey{VictimMix::ofLevel(2)}},
            catalog());
        // A victim of level 2 and the best roll of 10 are above level 11, and no higher one.
        const GrowthMap::Row& row = map.rows.at(map.rowOf(dwarf).value());
        QCOMPARE(row.capOnPrey, 12);
        QCOMPARE(row.ownCapsOnPrey.at(idOf(overview->game, "dwarf queen")), 12);
    }

    void gamesThatAgreeShareARowOfTheCapsChart()
    {
        const auto overview =
            std::make_shared<const GameOverview>(catalog()[nethack500], GameEdits());
        const CapRows chart =
            capRowsOf({overview, nullptr, {idOf(overview->game, "housecat")}}, catalog());
        // By the measured caps: a fat cat in two games, and FIQHack's and the dNetHacks' own HP.
        const auto gamesOnRowOf = [&chart](GameId game) {
            const auto row = std::ranges::find(
                chart.rows, game, [](const CapRows::Row& each) { return each.game->id; });
            return row == chart.rows.end() ? 0 : 1 + std::ssize(row->agreeingGames);
        };
        QCOMPARE(gamesOnRowOf(nethack500), 7);
        QCOMPARE(gamesOnRowOf(hackEm), 1);
        QCOMPARE(gamesOnRowOf(spliceHack), 1); // Its cats gain from thrown potions.
        QCOMPARE(gamesOnRowOf(fiqHack), 1);
        QCOMPARE(gamesOnRowOf(dnetHack), 3);
        QCOMPARE(chart.rows[0].caps.cap.last.level, 9);
        QVERIFY(chart.rows[1].game->id == hackEm);
        QCOMPARE(chart.rows[1].caps.cap.last.level, 15);
    }
};

const bool addedFamilyLineTest = addSuite<FamilyLineTest>();
#include "family_line_test.moc"
