#include "core/games/game_edits.h"
#include "support/command_line.h"
#include "support/games.h"
#include "support/suite.h"
#include "text/tables/report_tables.h"
#include "text/tables/table_formats.h"

#include <QRegularExpression>

using namespace grownups;
using namespace grownups::test;

class TableFormatsTest : public QObject
{
    Q_OBJECT

    static QString lastRow(const QString& name, TableFormat format)
    {
        const text::Table table{
            .columns = {{.key = "name", .title = "Name", .namesSpecies = true}, {"ac", "AC"}},
            .rows = {{name, -5}},
            .wikiPages = {{"dog", "dog"}, {"werejackal (human)", "werejackal"}}};
        return text::formatTable(table, format).split('\n').filter("-5").value(0);
    }

    static QStringList diff(const QString& games, const QString& kind)
    {
        QStringList rows;
        for (const QString& line : run("diff " + games + " --format csv").output.split('\n')) {
            if (line.startsWith(kind + ',')) {
                rows << line.section(',', 1);
            }
        }
        return rows;
    }

private Q_SLOTS:
    void namesStayTextAndNumbersStayNumbers()
    {
        QCOMPARE(lastRow("=1+1", TableFormat::Csv), "'=1+1,-5");
        QCOMPARE(lastRow("a,\"b\"", TableFormat::Csv), "\"a,\"\"b\"\"\",-5");
        QCOMPARE(lastRow("a|b <b> *c*", TableFormat::Markdown), "| a\\|b \\<b\\> \\*c\\* | -5 |");
        QCOMPARE(lastRow("{{x}}|</nowiki>", TableFormat::MediaWiki),
                 "| <nowiki>{{x}}|&lt;/nowiki&gt;</nowiki> || -5");
        QCOMPARE(lastRow("my dog", TableFormat::MediaWiki), "| my dog || -5");
        QCOMPARE(lastRow("dog", TableFormat::MediaWiki), "| [[dog]] || -5");
        QCOMPARE(lastRow("werejackal (human)", TableFormat::MediaWiki),
                 "| [[werejackal|werejackal (human)]] || -5");
    }

    void aGuardIsUndone()
    {
        for (const char* cell : {"@", "'", "''", "'@", "=1", "-x", "dog", "'tis", ""}) {
            QCOMPARE(text::unguardCell(text::guardCell(cell)), cell);
        }
        QCOMPARE(text::unguardCell("'"), "'");
        QCOMPARE(text::unguardCell("'tis"), "'tis");
    }

    void theCommandLinePrintsEveryFormat()
    {
        QVERIFY(run("table caps --format mediawiki")
                    .output.contains("| [[little dog]] || 2 || 4 || [[large dog]] || 9 || 72 || "));
        QVERIFY(run("table chains --format markdown")
                    .output.contains("| kitten | housecat | 4 | always |"));
        QVERIFY(
            run("table body --game 3.6.7 --format csv").output.contains("\ngiant ant,tiny,8,3,"));
        QCOMPARE(json("table body")[0]["slips_out"], true);
        QCOMPARE(json("table caps --victim-level 0")[0]["mean_kills"], 25);
        QCOMPARE(json("show horse")["verdicts"]["saddle"], true);
        QCOMPARE(json("show horse --game hackem")["notes"], QJsonArray());
        QVERIFY(refusal("show dog --format csv").contains("--format"));
    }

    void aRenamedSpeciesIsMatched()
    {
        QVERIFY(diff("3.6.7 5.0.0", "renamed").contains("gnome lord,name,gnome lord,gnome leader"));
        QCOMPARE(diff("3.6.7 5.0.0", "species").filter("gnome"), QStringList());
        QCOMPARE(diff("3.6.7 5.0.0", "pair").filter("gnome"), QStringList());
        QVERIFY(diff("3.6.7 5.0.0", "species").contains("displacer beast,exists,false,true"));
        QVERIFY(diff("3.6.7 5.0.0", "pair").contains("killer bee,magic_grows_into,,queen bee"));
        QVERIFY(diff("3.4.3 slashem", "rule").contains(",magic_hp,d8,d8 + d2"));
        QVERIFY(diff("3.6.7 slashem", "stat").contains("shopkeeper,base_level,12,24"));
        QCOMPARE(json("diff hackem hackem").array().size(), 0);
        QVERIFY(refusal("diff 3.6.7").contains("two games"));
    }

    void capsAndFinalFormsAreCompared()
    {
        // As measured in the two games.
        QCOMPARE(
            diff("5.0.0 hackem", "cap").filter(QRegularExpression("^kitten,")),
            (QStringList{"kitten,natural_level,9,15", "kitten,natural_form,large cat,fat cat"}));
        QCOMPARE(diff("5.0.0 hackem", "cap").filter(QRegularExpression("^pony,")), QStringList());
        // Its final form has only been renamed.
        QCOMPARE(diff("3.6.7 5.0.0", "cap").filter("gnome"), QStringList());
    }

    void eachFamilyHasARow()
    {
        QCOMPARE(json("table families --game 3.6.7").array().size(), 45);
        // The gold dragon and the queen bee came later.
        QCOMPARE(json("table families").array().size(), 45 + 2);
        // The cap and its kills are as measured. Wraith corpses end at a large dog's base of 6
        // + 15, and a dog drinks no potions.
        QVERIFY(run("table families --format markdown")
                    .output.contains("| little dog | little dog, dog, large dog | yes | 2 | large "
                                     "dog | 9 | 72 | 19.7 | 4.1 | large dog | 21 |  |  |"));
        QStringList pets;
        for (const auto& family : json("table families").array()) {
            if (family.toObject().value("likely_pet").toBool()) {
                pets << family.toObject().value("species").toString();
            }
        }
        QCOMPARE(pets, (QStringList{"little dog", "kitten", "pony"}));
    }

    void wikitextLinksToMonstersAndNamesItsGame()
    {
        GameEdits edits;
        const auto wikitext = [&] {
            return text::formatTable(
                text::ReportTables::of(TableKind::Caps, applyEdits(gameOf(nethack367), edits)),
                TableFormat::MediaWiki);
        };
        for (const char* part :
             {"\n|+ NetHack 3.6.7\n", "[[Wizard (player monster)|wizard]]",
              "[[Gnome (monster)|gnome]]", "[[gnome lord]]", "[[werejackal|werejackal (human)]]"}) {
            QVERIFY2(wikitext().contains(part), part);
        }
        editSpecies(edits, gameOf(nethack367), SpeciesId{0}, SpeciesField::BaseLevel, 9);
        QVERIFY(wikitext().contains("\n|+ NetHack 3.6.7, edited\n"));
    }
};

const bool addedTableFormatsTest = addSuite<TableFormatsTest>();
#include "table_formats_test.moc"
