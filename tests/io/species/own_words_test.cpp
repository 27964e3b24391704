#include "io/safe_file.h"
#include "io/species/bestiary_file.h"
#include "io/species/game_constants.h"
#include "io/species/species_cells.h"
#include "support/command_line.h"
#include "support/games.h"
#include "support/suite.h"
#include "text/fill.h"

#include <QMimeDatabase>
#include <QTemporaryDir>

using namespace grownups;
using namespace grownups::test;

/// Tables with other people's headings, and the games' constants.
class OwnWordsTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    static io::SpeciesSheet sheetOf(const QByteArray& bytes)
    {
        return io::SpeciesSheet::read(bytes, gameOf(nethack367), {});
    }
    static io::BestiaryImport merged(const io::SpeciesSheet& sheet)
    {
        return io::BestiaryFile::merge(sheet, gameOf(nethack367), {});
    }
    static Species speciesAfter(const QByteArray& bytes, const QString& name)
    {
        const Game game = applyEdits(gameOf(nethack367), merged(sheetOf(bytes)).edits);
        return game[idOf(game, name)];
    }
    static QString fieldsOf(const QByteArray& header)
    {
        const io::SpeciesSheet sheet = sheetOf(header);
        QStringList keys;
        for (const io::SpeciesSheet::Column& column : sheet.columns()) {
            keys << (column.field ? text::keyOf(*column.field) : "-");
        }
        return keys.join(' ');
    }
    QString saved(const QString& name, const QByteArray& bytes)
    {
        io::SafeFile::write(m_folder.filePath(name), bytes);
        return m_folder.filePath(name);
    }

private Q_SLOTS:
    void usualHeadingsAreKnown()
    {
        QCOMPARE(fieldsOf("Monster,LVL,Spd,Wt,Attack 1,Attack 2,Mood"),
                 "name base_level speed weight attacks attacks -");
        // The product's own heading wins, wherever it stands.
        QCOMPARE(fieldsOf("Monster,Level,Flags,name,base_level,traits"),
                 "- - - name base_level traits");
        QCOMPARE(fieldsOf("name,Difficulty Level"), "name difficulty");
        QCOMPARE(fieldsOf("name,Difficulty Level,diff"), "name base_level difficulty");
    }

    void aUsualHeadingNeedsCellsThatFit()
    {
        QCOMPARE(fieldsOf("name,Level,class,attack,adult,becomes,flags\ndog,4,canine,7,no,,shy\n"),
                 "name base_level - - - - -");
    }

    void ownWordsInCapitalsAreNoConstants()
    {
        QVERIFY(speciesAfter("name,traits\ndog,EATS_METAL FLIES\n", "dog").traits
                == (Traits{Trait::EatsMetal, Trait::Flies}));
    }

    void twoNamesOfOneSpeciesAreExplained()
    {
        QVERIFY(run("check " + saved("pair.csv", "name,level\nsuccubus,9\nincubus,7\n"))
                    .output.contains("the species amorous demon, and so is line 2"));
    }

    void aLevelColumnChangesTheAnswer()
    {
        const QString path = saved("levels.csv", "Name,Level\nlarge cat,10\n");
        QCOMPARE(json("show kitten --bestiary " + path)["limits"]["natural"]["level"], 15);
    }

    void theGamesConstantsAreKnown()
    {
        const Species toad = speciesAfter(
            "name,Sym,Lvl,size,colour,Attack 1,Attack 2,generation flags,Flags,resists,weight\n"
            "fen toad,S_LIZARD,3,MZ_HUMAN,9,\"ATTK(AT_TUCH, AD_DRST, 2, "
            "3)\",NO_ATTK,G_UNIQ|4,M1_FLY | 0,(MR_STONE|MR_ELEC),WT_HUMAN\n",
            "fen toad");
        QVERIFY(toad
                == (Species{.id = firstInventedId,
                            .name = "fen toad",
                            .symbol = ':',
                            .color = Color::Orange,
                            .baseLevel = 3,
                            .frequency = 4,
                            .weight = 1450,
                            .attacks = {{AttackKind::Touch, Damage::Poison, 2, 3}},
                            .resists = {Resistance::Petrification, Resistance::Shock},
                            .traits = {Trait::Unique, Trait::Flies}}));
        QCOMPARE(speciesAfter("name,color\ndog,3", "dog").color, Color::Brown);
        // Pure red, among a terminal's 256 colours.
        QCOMPARE(speciesAfter("name,color\ndog,196", "dog").color, Color::Red);
    }

    void everyConstantMeansKnownWords()
    {
        using enum SpeciesField;
        const QHash<QString, SpeciesField> fields{
            {"S_", Symbol},   {"MZ_", Size},      {"CLR_", Color}, {"HI_", Color},
            {"NO_", Color},   {"DRAGON_", Color}, {"WT_", Weight}, {"A_", Alignment},
            {"MR_", Resists}, {"AT_", Attacks},   {"AD_", Attacks}};
        const auto rows = io::Sheet::readPlainTsv(io::SafeFile::read(":/constants.tsv"));
        for (const io::SheetRow& row : std::span(rows).subspan(1)) {
            const QString family = io::GameConstants::familyOf(row.cells[0]);
            const QString pattern =
                QHash<QString, QString>{{"AT_", "%1:fire:1d1"}, {"AD_", "bite:%1:1d1"}}.value(
                    family, "%1");
            const auto reading = io::SpeciesCells::read(fields.value(family, Traits),
                                                        pattern.arg(row.cells.value(1)), {});
            QVERIFY2(reading.newWords.isEmpty() && reading.unreadableWords.isEmpty(),
                     qPrintable(row.cells[0]));
        }
    }

    void aWereCreatureIsToldByItsSymbol()
    {
        const QByteArray both = "name,symbol,speed\nwerewolf,@,20\nwerewolf,S_DOG,21\n";
        QVERIFY(merged(sheetOf(both)).findings.empty());
        QCOMPARE(speciesAfter(both, "werewolf (human)").speed, 20);
        QCOMPARE(speciesAfter(both, "werewolf").speed, 21);
        const QByteArray one = "name,symbol,speed\nwerewolf,@,20\n";
        QCOMPARE(speciesAfter(one, "werewolf (human)").speed, 20);
        QCOMPARE(speciesAfter(one, "werewolf").symbol, 'd');
        QCOMPARE(speciesAfter("name,symbol,lvl\nwereowl,B,1\nwereowl,@,2\n", "wereowl (human)")
                     .baseLevel,
                 2);
        QVERIFY(merged(sheetOf("name,symbol\nwerewolf,d\nwerewolf,d\n")).hasErrors());
    }

    void noLevelIsInvented()
    {
        const io::BestiaryImport import =
            merged(sheetOf("name,level\nfen toad,\nfen newt,high\nfen eel,2\n"));
        QCOMPARE(import.edits.invented.size(), 1U);
        QCOMPARE(import.findings.size(), 2U);
    }

    void aSuggestedSpellingMendsTheTable()
    {
        io::SpeciesSheet sheet = sheetOf("name,level,size,next form,traits\nfen toad,1,smal,litle "
                                         "dog,\"flies, swimz\"\njackall,,tiny,,\n");
        QStringList meant;
        for (const text::Finding& finding : merged(sheet).findings) {
            meant << finding.suggestion.value().meant;
            sheet.accept(*finding.suggestion);
        }
        QCOMPARE(meant, (QStringList{"small", "little dog", "swims", "jackal"}));
        QVERIFY(merged(sheet).findings.empty());
    }

    void noColumnIsDroppedWithoutAWord()
    {
        const QString path = saved("moods.csv", "name,Stufe,speed\nfox,6,3\ndog,5,4,loyal\n");
        const QString note = "moods.csv: these columns are left out: Stufe, Column 4.";
        QVERIFY(run("show dog --bestiary " + path).output.contains(note));
        QVERIFY(json("show dog --bestiary " + path)["notes"][0].toString().startsWith(note));
        QVERIFY(run("table caps --format csv --bestiary " + path).error.contains(note));
        QVERIFY(run("check " + path).status == cli::ExitStatus::Answered);
        QCOMPARE(
            json("show dog --column stufe=base_level --bestiary " + path)["stats"]["base_level"],
            5);
        QVERIFY(refusal("show dog --column Rang=speed --bestiary " + path).contains("Stufe"));
        QCOMPARE(json("table species --replace --bestiary " + path).array().size(), 2);
    }

    void aCellPastTheLastColumnIsRefused()
    {
        const QByteArray row = "name,base_level\ndog,5" + QByteArray(2500, ',');
        QCOMPARE(json("show dog --bestiary " + saved("a.csv", row))["stats"]["base_level"], 5);
        QVERIFY(refusal("check " + saved("b.csv", row + "9")).contains("line 2 has more than"));
    }

    void anotherKindOfFileIsNamed()
    {
        const QString yaml = refusal("check " + saved("a.yaml", "- name: fen toad\n  level: 3\n"));
        QVERIFY(yaml.contains("YAML") && yaml.contains("Save it as CSV"));
        const QString workbook =
            refusal("check " + saved("a.xlsx", "PK\x03\x04\nname,level\nx,1\n"));
        // What the kind is called depends on the system's list of file types.
        const QMimeType excel = QMimeDatabase().mimeTypeForName(
            "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet");
        QVERIFY(workbook.contains('(' + excel.comment() + ')')
                && workbook.contains("Save it as CSV"));
    }

    void anEncodingIsNamedAndCanBeChosen()
    {
        const QString path = saved("japanese.csv", "name,base_level\n\x8e\x71\x8c\xa2,4\n");
        QVERIFY(run("check " + path).output.contains("It was read as "));
        QVERIFY(run("show dog --bestiary " + path).output.contains("It was read as "));
        QCOMPARE(json("show 子犬 --encoding Shift_JIS --bestiary " + path)["stats"]["base_level"],
                 4);
        QCOMPARE(run("check --encoding sjis " + path).output, "The check finds nothing.\n");
        QVERIFY(refusal("check --encoding runes " + path).contains("--encoding: \"runes\""));
    }
};

const bool addedOwnWordsTest = addSuite<OwnWordsTest>();
#include "own_words_test.moc"
