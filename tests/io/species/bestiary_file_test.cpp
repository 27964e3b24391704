#include "core/body/experience.h"
#include "io/input_error.h"
#include "io/safe_file.h"
#include "io/scenario/scenario_file.h"
#include "io/species/bestiary_file.h"
#include "support/command_line.h"
#include "support/errors.h"
#include "support/games.h"
#include "support/suite.h"
#include "text/species/species_text.h"

#include <QStringEncoder>
#include <QTemporaryDir>

using namespace grownups;
using namespace grownups::test;
using namespace grownups::io;

class BestiaryFileTest : public QObject
{
    Q_OBJECT

    static BestiaryImport read(const QByteArray& bytes, GameId gameId = nethack500)
    {
        return BestiaryFile::read(bytes, catalog()[gameId], {});
    }
    static Game worldAfter(const QByteArray& bytes)
    {
        return applyEdits(catalog()[nethack500], read(bytes).edits);
    }

    static QStringList findings(const QByteArray& bytes)
    {
        QStringList found;
        try {
            for (const text::Finding& finding : read(bytes).findings) {
                found << QString("%1 %2%3")
                             .arg(finding.place.line)
                             .arg(finding.code, finding.isError ? "!" : "");
            }
        } catch (const InputError& error) {
            found << error.message();
        }
        return found;
    }

private Q_SLOTS:
    void filesAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString tabbed = "name\tbase_level\tgrows_into\tweight\ttraits\nCrème’s "
                               "imp\t4\tdog\t1450\teats-metal flies\n";
        QTest::newRow("tabs") << tabbed.toUtf8();
        QTest::newRow("bom and crlf")
            << "\xef\xbb\xbf" + QString(tabbed).replace("\n", "\r\n").toUtf8();
        QTest::newRow("loose accents, fenced")
            << ("```\n" + tabbed.normalized(QString::NormalizationForm_D) + "```\n").toUtf8();
        QTest::newRow("old mac") << QString(tabbed).replace("\n", "\r").toUtf8();
        QTest::newRow("utf-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(tabbed));
        QTest::newRow("windows-1252") << QString(tabbed).replace("’", "\u0092").toLatin1();
        QTest::newRow("spreadsheet") << QByteArray(
            "sep=;\nMy monsters, v2;;;;\n;;;;\nTraits;Grows Into;NAME;Base "
            "Level;Weight;\n\n\"Flies; Eats metal\";DOG; Crème’s imp ;4,0;1.450;\n;;;;\n");
        QTest::newRow("quoted") << QByteArray(
            "\"Species\",\"base level\",\"next form\",\"weight\",\"traits\"\n\"Crème’s "
            "imp\",\"4.0\",\"dog\",\"1,450\",\"eats_metal,\nflies\"");
    }
    void filesAsPeopleSaveThem()
    {
        QFETCH(QByteArray, bytes);
        const Species expected{.id = firstInventedId,
                               .name = "Crème’s imp",
                               .baseLevel = 4,
                               .weight = 1450,
                               .growsInto = idOf(gameOf(nethack500), "dog"),
                               .traits = {Trait::Flies, Trait::EatsMetal}};
        QVERIFY(!read(bytes).hasErrors());
        QVERIFY(read(bytes).edits == (GameEdits{.invented = {{expected}}}));
    }

    void emptyCellsKeepSomeValuesAndClearOthers()
    {
        const Game game = worldAfter("name,speed,grows_into,traits,ac\nDog,,,,-5\n");
        const Species& dog = game[idOf(game, "dog")];
        QVERIFY(dog.speed == 16 && dog.armorClass == -5 && !dog.growsInto && dog.traits == Traits()
                && dog.attacks.size() == 1);
    }

    void faultsHaveTheirLine()
    {
        QCOMPARE(findings("title\n\nname,base_level,grows_into,mood\nimpling,1,nobody,\n\nImpling,"
                          "2,,\nogling,lots,,\nnewling,,,\n"),
                 (QStringList{"3 unknown-column", "4 unknown-next-form!", "6 duplicate-name!",
                              "7 unreadable-value!", "8 missing-base-level!"}));
        QCOMPARE(findings("name,weight\ndog,\"1,000\"\nfox,4,5\n"),
                 (QStringList{"1 untitled-column", "2 unreadable-value!"}));
        QCOMPARE(findings("name,traits\ndog,flies sings\n"), QStringList{"2 unknown-word"});
        QVERIFY(findings("name,speed\ndog,1\n\"fox,2\n").front().startsWith("line 3"));

        QCOMPARE(findings("name,base_level,traits,\nfoo,4,flies,swims\n"),
                 QStringList{"1 untitled-column"});
        QCOMPARE(read(";;\n\"name\";\"Base\nLevel\"\ndwarf lord;5\n").edits.changed.size(), 1U);
        QVERIFY(findings("PK\x03\x04").front().contains("CSV"));
        QVERIFY(findings("name,base_level\n" + QByteArray("x,1\n").repeated(21'000))
                    .front()
                    .contains("limit"));
    }

    void eachWarningIsFound()
    {
        QCOMPARE(findings("name,base_level,grows_into\na,1,b\nb,2,a\n"),
                 (QStringList{"3 growth-loop", "3 next-base-not-higher"}));
        QCOMPARE(findings("name,base_level,grows_into\na,40,b\nb,50,\n"),
                 QStringList{"3 fixed-hp-base"});
        QCOMPARE(findings("name,base_level,grows_into\na,40,b\nb,51,\n"),
                 (QStringList{"2 unreachable-form", "3 fixed-hp-base"}));
        QCOMPARE(findings("name,base_level,traits,fixed_hp\na,9,golem,401\n"),
                 QStringList{"2 hp-above-ceiling"});
        QCOMPARE(findings("name,base_level\nfox cub,0\nbaby jackal,0\nbabylon,1\n"),
                 (QStringList{"2 missing-next-form", "3 missing-next-form"}));
    }

    void exportThenImportChangesNothing_data() { addGameRows(); }
    void exportThenImportChangesNothing()
    {
        const Game& original = catalog()[currentGame()];
        Random random(9);
        GameEdits edits;
        for (const char* name :
             {"=1+1", "'tis", "@", "a,b;c", "say \"x\"", "name", "none", "007", "犬", "-x"}) {
            const SpeciesId id =
                inventSpecies(edits, original.bestiary.all()[random.roll(300)], name);
            editSpecies(edits, original, id, SpeciesField::Symbol,
                        std::string_view("@'\",;=- ").at(random.roll(8) - 1));
            editSpecies(edits, original, original.bestiary.all()[random.roll(300)].id,
                        SpeciesField::GrowsInto, NextForm(id));
        }
        for (const char separator : {',', '\t'}) {
            const QByteArray bytes = BestiaryFile::write(applyEdits(original, edits), separator);
            QVERIFY(read(bytes, currentGame()).edits == edits);
            const BestiaryImport again = BestiaryFile::read(bytes, original, edits);
            QVERIFY(again.edits == edits && again.findings.empty());
        }
    }

    void theCommandLineChecksAndUsesAFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("mine.csv");
        SafeFile::write(path, "name,base_level,grows_into\npuppy,1,little dog\n");
        QCOMPARE(json("show puppy --bestiary " + path)["limits"]["natural"]["level"], 9);
        QVERIFY(run("check " + path).status == cli::ExitStatus::Answered);
        SafeFile::write(path, "name,base_level,grows_into\npuppy,1,litle dog\n");
        QVERIFY(run("check " + path).status == cli::ExitStatus::FoundErrors);
        QCOMPARE(json("check " + path)["findings"][0]["line"], 2);
        QVERIFY(refusal("show puppy --bestiary " + path).contains("mine.csv: line 2"));

        const QStringList own = run("check --game hackem").output.split('\n');
        QVERIFY(own.filter("crocodile").filter("loop").size() == 1
                && own.filter("maggot: Its next form").size() == 1);
    }

    void wordsThatNoRuleReadsAreKept()
    {
        const BestiaryImport import = read("name,base_level,attacks,traits\nleech,3,touch:Vampiric:"
                                           "1d4,\"sings, eats meat, (rare)\"\n");
        QVERIFY(!import.hasErrors());
        SavedWork work = SavedWork::fresh(catalog());
        work.scenario.gameEdits() = import.edits;
        work = ScenarioFile::read(ScenarioFile::write(work, catalog()), catalog());
        const Game game = applyEdits(gameOf(nethack500), work.scenario.gameEdits());
        const Species& leech = game[firstInventedId];
        QVERIFY(leech.is(Trait::EatsMeat));
        QCOMPARE(text::SpeciesText::value(leech.traits, game), "eats meat, sings");
        QCOMPARE(text::SpeciesText::value(leech.attacks, game), "touch 1d4 vampiric");
        // 1 + 3 squared, 3 for any other kind of attack, and its level for any other damage.
        QCOMPARE(experienceFor(leech, 3, game.rules.body), 16);
    }

    void linesInsideAQuotedCellCount()
    {
        QCOMPARE(findings("name,traits,speed\n \"dog\" ,\"flies,\n\nswims\",3\nfox,,lots"),
                 QStringList{"5 unreadable-value!"});
        QCOMPARE(findings("name,speed\n\"little\ndog\",3\n\"fox\" cub,2\n").front().left(40),
                 "line 4: a quotation mark is out of place");
    }

    void aBareQuotationMarkIsPartOfItsCell()
    {
        const GameEdits edits =
            read("name,base_level\n9\" worm,3\n\"a \"\"big\"\" one\",4\n").edits;
        QCOMPARE(edits.invented.front().name, "9\" worm");
        QCOMPARE(edits.invented.back().name, "a \"big\" one");
        // One that opens a cell and is never closed would swallow the next row.
        QVERIFY(
            errorOf([] { read("name,base_level\n\"otter,1\n\"cub\",2\n"); }).contains("line 2"));
    }
};

const bool addedBestiaryFileTest = addSuite<BestiaryFileTest>();
#include "bestiary_file_test.moc"
