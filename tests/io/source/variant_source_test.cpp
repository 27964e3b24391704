#include "io/games/variant_file.h"
#include "io/source/change_list.h"
#include "support/command_line.h"
#include "support/errors.h"
#include "support/games.h"
#include "support/marsh_tree.h"
#include "support/suite.h"
#include "text/species/species_text.h"

using namespace grownups;
using namespace grownups::test;

class VariantSourceTest : public QObject
{
    Q_OBJECT

    static io::VariantSource sourceOf(const QByteArray& table)
    {
        return io::VariantSource::read(io::SourceTree::of({{"src/monst.c", table}}));
    }
    static Game gameAfter(const io::VariantSource& source, GameId rules = nethack367)
    {
        return source.mergeInto(gameOf(rules), io::Unlisted::Dropped)
            .appliedTo(gameOf(rules), io::Unlisted::Dropped);
    }
    static QStringList findingsOf(const MarshTree& tree)
    {
        QStringList found;
        for (const auto& finding : json("check " + tree.path())["findings"].toArray()) {
            const QJsonObject row = finding.toObject();
            found << QString("%1:%2 %3")
                         .arg(row["file"].toString())
                         .arg(row["line"].toInt())
                         .arg(row["code"].toString());
        }
        return found;
    }

private Q_SLOTS:
    void everyValueOfAnEntryIsRead()
    {
        const MarshTree tree;
        const Game game = gameAfter(io::VariantSource::open(tree.path()));
        const Species& pup = game[idOf(game, "marsh pup")];
        Species expected{
            .id = pup.id,
            .name = "marsh pup",
            .symbol = 'd',
            .color = Color::Brown,
            .baseLevel = 2,
            .speed = 14,
            .armorClass = 7,
            .alignment = -2,
            .difficulty = 3,
            .frequency = 2,
            .weight = 120,
            .nutrition = 90,
            .size = Size::Small,
            .growsInto = idOf(game, "marsh hound"),
            .attacks = {{AttackKind::Bite, Damage::Physical, 1, 4}},
            .conveys = {Resistance::Cold},
            .traits = Traits({std::string_view("genocidable"), "swims", "limbless", "handless"})};
        QVERIFY(pup == expected);
        QCOMPARE(game[idOf(game, "marsh elder")].baseLevel, 8);
        QCOMPARE(game.bestiary.size(), 3U);
        QCOMPARE(findingsOf(tree), QStringList());
    }

    void otherShapesOfTable_data()
    {
        QTest::addColumn<QByteArray>("table");
        QTest::addColumn<QString>("stats");
        QTest::newRow("three names, a constant, and enums")
            << QByteArray("enum { DEF_BOG = 'Q', WT_BOG = 30, WT_MORE };\n"
                          "#define MON(n, s, l, g, a, z, r, c, f, d, col, bn) { n, s, l }\n"
                          "MON(NAMS(\"bog lord\", \"bog lady\", \"bog \" \"ruler\"), S_BOG, LVL(4, "
                          "9, 5, 0, 0), 1, A(NO_ATTK),\n"
                          "SIZ(WT_MORE * 2, 1, MS_SILENT, MZ_HUMAN), 0, 0, 0, 6, 208, RULER)")
            << "bog ruler|bog lady|Q|orange|4|5|1|62|medium|none|none";
        QTest::newRow("armor apart, and attacks by other macros")
            << QByteArray(
                   "#define AD_LAST 90\n#define AD_SPEL AD_LAST + 1\n#define G_SIGHT(n) (n << 14)\n"
                   "#define LATE_ATTK(a, d, n, s, level) {a, d, n, s, level}\n#define A(...) "
                   "{__VA_ARGS__}\n"
                   "MON(\"bog seer\", S_IMP, LVL(6, 12, 40, 0), (G_GENO|G_SIGHT(3)|5), "
                   "DEF(NAT_AC(2), DEX_AC(1)),\n"
                   "A(LATE_ATTK(AT_MAGC, AD_SPEL, 2, 6, 9)), SIZ(7, 1, 0, MS_SILENT, MZ_TINY), "
                   "MR_FIRE, 0, MM_FLY, 0, CLR_GRAY|HI_ULINE)")
            << "bog seer|none|i|gray|6|7|5|7|tiny|spell 2d6 arcane|fire";
        QTest::newRow("other values among the usual, and a second table")
            << QByteArray("#define XLVL(lvl, str, mov, ac, mr, aln) lvl, str, mov, ac, mr, aln\n"
                          "#define MON(n, title, femalename, s, l, g, a, z, r) { n }\n"
                          "#define BOG(name) MON(name, \"Sir\", \"bog dame\", S_HUMAN, XLVL(7, 18, "
                          "9, 2, 0, 0), 3, A(NO_ATTK), "
                          "SIZ(80, 5, MS_SILENT, MZ_HUGE, 2), MR_NONE)\n"
                          "struct permonst kinds[] = { BOG(\"muddy\") }, mons[] = { BOG(\"bog "
                          "knight\"), BOG(\"bog page\") };")
            << "bog knight|bog dame|@|gray|7|2|3|80|huge|none|none";
        QTest::newRow("three names apart, and a gatherer of its own")
            << QByteArray("#define STATS(a, b) a, b\n#define MON3(namm, namf, namn, s, l, g, z, "
                          "stats, col) { namn }\n"
                          "MON3(\"bog boar\", \"bog sow\", \"bog pig\", S_QUADRUPED, LVL(2, 9, 8, "
                          "0, 0), 1, SIZ(60, 5, 0, MZ_SMALL), STATS(1, 2), 1)")
            << "bog pig|bog sow|q|red|2|8|1|60|small|none|none";
        QTest::newRow("made by a macro, with a female name")
            << QByteArray(
                   "#define CUB(name, level) FMON(name, \"she-\" name, S_FELINE, SIZ(level, 1, 3, "
                   "0, 0), 0, "
                   "A(NO_ATTK), SIZ(5, 5, 0, 3), 0, 0, HI_DOMESTIC)\nCUB(\"bog cub\", 1 + 2)")
            << "bog cub|she-bog cub|f|white|3|3|0|5|large|none|none";
    }
    void otherShapesOfTable()
    {
        QFETCH(QByteArray, table);
        QFETCH(QString, stats);
        using enum SpeciesField;
        const Game game = gameAfter(sourceOf(table));
        QStringList values;
        for (const SpeciesField field : {Name, FemaleName, Symbol, Color, BaseLevel, ArmorClass,
                                         Frequency, Weight, Size, Attacks, Resists}) {
            values << text::SpeciesText::value(fieldOf(game.bestiary.all().front(), field), game);
        }
        QCOMPARE(values.join('|'), stats);
    }

    void aTableInAHeaderIsReadOnce()
    {
        const MarshTree tree;
        tree.write("include/monsters.h",
                   monEntry("marsh pup", "2") + "#ifdef RARE\n" + monEntry("marsh ghost", "9")
                       + "#endif\n" + monEntry("marsh hound", "5") + monEntry("marsh elder", "7"));
        tree.write("src/monst.c",
                   "#define MON(n, ...) PM\nenum {\n#include \"monsters.h\"\n};\n#undef MON\n"
                       + tableHead + "#include \"monsters.h\"\n" + monEntry("", "0") + "};\n");
        for (const QString& path :
             {tree.path(), tree.path("include/monsters.h"), tree.path("src/monst.c")}) {
            const io::VariantSource source = io::VariantSource::open(path);
            QCOMPARE(source.rows.size(), 3U);
            QVERIFY(source.rows[1].place == (text::FilePlace{"include/monsters.h", 5}));
            QVERIFY(source.findings.empty());
        }
        tree.write("include/config.h", "#define RARE\n");
        QCOMPARE(io::VariantSource::open(tree.path()).rows.size(), 4U);
    }

    void pairsNameSpeciesAsTheBuildDoes()
    {
        const Game game =
            gameAfter(sourceOf(tableHead + monEntry("werenewt", "2", "S_HUMAN")
                               + monEntry("werenewt", "3", "S_LIZARD") + monEntry("Bog-imp 2", "9")
                               + "};\n#define PM_OLD PM_BOG_IMP__\n#define PM_WERENEWT 1\n"
                                 "short grownups[][2] = {{PM_HUMAN_WERENEWT, PM_WERENEWT}, "
                                 "{PM_WERENEWT, PM_OLD}, {PM_OLD, PM_OLD}};"));
        QCOMPARE(game[idOf(game, "werenewt (human)")].growsInto, idOf(game, "werenewt"));
        QCOMPARE(game[idOf(game, "werenewt")].growsInto, idOf(game, "Bog-imp 2"));
        QVERIFY(!game[idOf(game, "Bog-imp 2")].growsInto);
    }

    void whatIsWrittenAsCodeStaysTheGames()
    {
        const Game game = gameAfter(sourceOf(monEntry("iron golem", "20", "S_GOLEM")));
        const Species& golem = game[idOf(game, "iron golem")];
        QVERIFY(golem.is(Trait::Golem) && golem.fixedHp == 80 && golem.baseLevel == 20);
        QVERIFY(!golem.is(Trait::Mindless) && golem.is(Trait::Handless));
    }

    void findingsHaveTheirFileAndLine()
    {
        const MarshTree tree;
        tree.change("src/monst.c", "};",
                    monEntry("marsh wisp", "NO_SUCH_LEVEL") + monEntry("marsh pup", "1")
                        + monEntry("marsh toad", "1").replace("M1_SWIM", "M1_SWIMM")
                        + "MON(\"marsh rat\", S_RODENT,\n};");
        tree.change("src/mondata.c", "    { NON_PM",
                    "{ PM_MARSH_PUP, PM_MARSH_ELDER },\n{ PM_MARSH_ELDER, PM_MARSH_TOAD },\n"
                    "{ PM_MARSH_TOAD, PM_MARSH_PUPP },\nPM_MARSH_PUP,\n{ NON_PM");
        QCOMPARE(findingsOf(tree),
                 (QStringList{"src/mondata.c:7 not-understood", "src/monst.c:12 not-understood",
                              "src/mondata.c:4 two-pairs", "src/mondata.c:5 next-base-not-higher",
                              "src/mondata.c:6 unknown-next-form", "src/monst.c:9 unreadable-value",
                              "src/monst.c:10 duplicate-name", "src/monst.c:11 unknown-constant"}));
        QVERIFY(run("check --bestiary " + tree.path()).status == cli::ExitStatus::FoundErrors);
        const QString shown = run("show marsh pup --bestiary " + tree.path()).output;
        QVERIFY(shown.contains("src/mondata.c:6: error: The monster table has no PM_MARSH_PUPP"));
        QVERIFY(!refusal("show marsh wisp --bestiary " + tree.path()).isEmpty());
    }

    void noSlipIsSilent_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("finding");
        const auto row = [](const char* file, const char* from, const char* to,
                            const char* finding) {
            QTest::newRow(finding)
                << QString(file) << QByteArray(from) << QByteArray(to) << QString(finding);
        };
        row("src/monst.c", "0, 0, 3", "0, 3", "It has 12 arguments and MON takes 13");
        row("src/monst.c", "M1_NOLIMBS", "M1_NOLIMB",
            "M1_NOLIMB is not defined in the tree. Did you mean \"M1_NOLIMBS\"?");
        row("src/monst.c", "| M1_NOLIMBS", "& ~M1_NOLIMBS", "are not applied");
        row("src/monst.c", "1, 4)", "1 4)", "The attack (AT_BITE, AD_PHYS, 1 4)");
        row("src/monst.c", "};", "{\"marsh rat\", S_RODENT, LVL(1, 2, 3, 4, 5)}};",
            "monst.c:9: error: This entry is written without");
        row("src/mondata.c", "ELDER },", "ELDER }", "mondata.c:3: error");
        row("src/mondata.c", "NON_PM }", "NON_PM }, { PM_MARSH_ELDER, PM_MARSH_PUP }",
            "comes after NON_PM");
        row("src/mondata.c", "static", "#if ODD(1)\n#endif\nstatic",
            "mondata.c:1: warning: The condition");
        row("include/config.h", "#define G_", "#include \"made.h\"\n#define G_",
            "config.h:1: warning: made.h is not in this tree");
    }
    void noSlipIsSilent()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, finding);
        const MarshTree tree;
        tree.write("include/config.h", "#define G_GENO 32\n#define ELDER_LEVEL 8\n");
        QCOMPARE(findingsOf(tree), QStringList());
        tree.change(file, from, to);
        QVERIFY(run("check " + tree.path()).output.contains(finding));
    }

    void escapesInANameAreRead()
    {
        QCOMPARE(sourceOf(monEntry("j\\303\\xb6tunn \\\"x\\\"", "1"))
                     .rows.front()
                     .cell(SpeciesField::Name),
                 "jötunn \"x\"");
    }

    void anInventedSpeciesKeepsItsLatestValues()
    {
        GameEdits now;
        GameEdits earlier;
        inventSpecies(now, {.baseLevel = 9}, "fen toad");
        inventSpecies(earlier, {.baseLevel = 3}, "fen toad");
        carryEdits(now, gameOf(nethack367), earlier, gameOf(nethack500));
        QVERIFY(earlier == now);
    }

    void itAddsToAGameOrReplacesItsSpecies()
    {
        const MarshTree tree;
        const QString options = " --game 3.6.7 --bestiary " + tree.path();
        const QJsonDocument card = json("show marsh pup" + options);
        // One and a half times the elder's base level of 8.
        QCOMPARE(card["limits"]["natural"]["level"], 12);
        QCOMPARE(card["variant"], "Marsh");
        QVERIFY(card["notes"][0].toString().contains("written as code"));
        QCOMPARE(json("table species" + options).array().size(), 384);
        QCOMPARE(json("table species --replace" + options).array().size(), 3);
        QVERIFY(run("gremlin divide --replace" + options).output.contains("has no gremlin"));
        QVERIFY(refusal("show dog --replace").contains("--replace needs --bestiary"));
    }

    void theLikeliestGameHasTheSameSpecies()
    {
        for (const GameId id : catalog().games()) {
            io::VariantSource source;
            for (const Species& species : gameOf(id).bestiary.all()) {
                source.rows.push_back(
                    {.cells = {{SpeciesField::Name, QString::fromStdString(species.name)},
                               {SpeciesField::BaseLevel, QString::number(species.baseLevel)},
                               {SpeciesField::Speed, QString::number(species.speed)}}});
            }
            QVERIFY2(source.likelyGames(catalog()).front().game == id, id.key().data());
        }
    }

    void aVariantWithoutSomeSpeciesIsSavedWhole()
    {
        const Game& builtIn = gameOf(nethack367);
        const Variant variant =
            variantOf("Few",
                      gameAfter(sourceOf(monEntry("marsh pup", "2") + monEntry("dwarf", "3")
                                         + monEntry("dog", "4"))),
                      builtIn);
        QVERIFY(io::VariantFile::read(io::VariantFile::write(variant, catalog()), catalog())
                == variant);
        const Game& game = catalog()[catalog().idOf(variant)];
        QVERIFY(variantOf("Few", game, builtIn) == variant);
        // The large dog is gone, and the dwarf's gear has followed it to its new id.
        QVERIFY(!game[idOf(game, "dog")].growsInto && game.kitsOf(idOf(game, "dog")).empty());
        QVERIFY(!game.kitsOf(idOf(game, "dwarf")).empty());
        QVERIFY(game.isHomemade(idOf(game, "marsh pup")) && !game.isHomemade(idOf(game, "dwarf")));
    }

    void nothingOutsideTheTreeIsRead()
    {
        const MarshTree tree;
        tree.write("../secret.h", "#define ELDER_LEVEL 40\n");
        tree.write("../far/deep.h", "#define ELDER_LEVEL 41\n");
        QVERIFY(QFile::link(tree.path("../secret.h"), tree.path("include/linked.h")));
        QVERIFY(QFile::link(tree.path("../far"), tree.path("include/far")));
        tree.change("src/monst.c", "struct",
                    "#include \"../../secret.h\"\n#include \"linked.h\"\n#include "
                    "\"far/deep.h\"\n#include \""
                        + tree.path("../secret.h").toUtf8() + "\"\nstruct");
        const io::VariantSource source = io::VariantSource::open(tree.path());
        QCOMPARE(source.rows.back().cell(SpeciesField::BaseLevel), "8");
        QCOMPARE(source.findings.size(), 4U);
    }

    void whatIsNoTreeSaysSo()
    {
        const MarshTree tree;
        QVERIFY(refusal("check " + tree.path("src")).contains("Open the folder above"));
        tree.write("doc/notes.h", "");
        QVERIFY(refusal("check " + tree.path("doc")).contains("no monster table"));
        QVERIFY(refusal("check " + tree.path("src/mondata.c")).contains("no monster table"));
        tree.write("../Fen/src/monst.c", "");
        QVERIFY(refusal("check " + tree.path("..")).contains("Fen/src/monst.c, Marsh/src/monst.c"));
        tree.write("include/config.h", QByteArray(io::largestSourceFile + 1, ' '));
        QVERIFY(refusal("check " + tree.path()).contains("config.h is larger than 4 MB"));
    }

    void editsBecomeChangesToMakeInC()
    {
        const MarshTree tree;
        const io::VariantSource source = io::VariantSource::open(tree.path());
        const Game& game =
            catalog()[catalog().idOf(variantOf("Marsh", gameAfter(source), gameOf(nethack367)))];
        const SpeciesId pup = idOf(game, "marsh pup");
        Traits traits = game[pup].traits;
        traits.set(Trait::Flies);
        traits.set(Trait::Genocidable, false);
        GameEdits edits;
        editSpecies(edits, game, pup, SpeciesField::BaseLevel, 3);
        editSpecies(edits, game, pup, SpeciesField::Size, Size::Large);
        editSpecies(edits, game, pup, SpeciesField::GrowsInto, NextForm(idOf(game, "marsh elder")));
        editSpecies(edits, game, pup, SpeciesField::Traits, traits);
        QCOMPARE(io::ChangeList::of(game, edits, &source),
                 (QStringList{"src/monst.c:6: marsh pup: Base level, in LVL(…): 2 → 3",
                              "src/monst.c:6: marsh pup: Size, in SIZ(…): MZ_SMALL → MZ_LARGE",
                              "src/mondata.c:2: marsh pup: { PM_MARSH_PUP, PM_MARSH_HOUND } → { "
                              "PM_MARSH_PUP, PM_MARSH_ELDER }",
                              "src/monst.c:6: marsh pup: Traits: add M1_FLY, remove G_GENO"}));
    }
};

const bool addedVariantSourceTest = addSuite<VariantSourceTest>();
#include "variant_source_test.moc"
