#include "support/suite.h"
#include "support/window.h"
#include "views/body/size_scale.h"
#include "views/body/verdict_table.h"

using namespace grownups;
using namespace grownups::test;

class BodyPageTest : public QObject
{
    Q_OBJECT

    static void open(Window& window, const QString& species)
    {
        window.document.preview(window.id(species));
        window.chooseTab("pageTabs", "Body");
        new QAbstractItemModelTester(window.find<QTableView>("verdicts")->model(), &window.window);
    }

    static QString rowOf(Window& window, const QString& question)
    {
        return window.rows("verdicts").filter(question + '|').value(0).section('|', 1);
    }

private Q_SLOTS:
    void whatChangesOnGrowingUpComesFirst()
    {
        Window window;
        open(window, "horse");
        const QStringList rows = window.rows("verdicts");
        QCOMPARE(rows.at(0), "Changes as it grows up||||");
        // A pony is medium, and a horse and a warhorse are large.
        QCOMPARE(rows.at(1), "Fits through a diagonal gap|yes|no|no|Pony: it is medium or "
                             "smaller\nHorse and warhorse: it is large or bigger");
        QCOMPARE(rowOf(window, "Is a large target for weapons").section('|', 0, 2), "no|yes|yes");
        QVERIFY(rows.indexOf("Getting about||||") < rows.indexOf(
                    "Can be saddled|yes|yes|yes|It has the kind, size and shape for one"));
        QCOMPARE(rows.size() - rows.filter("||||").size(), enumCount<BodyQuestion>);
    }

    void aSharedReasonIsGivenOnce()
    {
        Window window;
        open(window, "little dog");
        window.type("load", "601");
        QCOMPARE(rowOf(window, "Fits through a diagonal gap"), "no|no|no|It carries more than 600");
        // Half of 1000 × weight / 1450, for 150 and 400. A large dog is strong, and has the full
        // 1000.
        QCOMPARE(rowOf(window, "Weight that it can carry").section('|', 0, 2), "51|137|1000");
        QVERIFY(window.rows("verdicts").filter("trait").isEmpty());
    }

    void aWhatIfForTheChosenFormLeavesGhosts()
    {
        Window window;
        open(window, "little dog");
        window.choose("bodyForm", "dog");
        window.choose("body_size", "large");
        window.type("body_weight", "1450");
        QCOMPARE(rowOf(window, "Fits through a diagonal gap"),
                 "yes|no (was yes)|yes|Little dog and large dog: it is medium or smaller\nDog: it "
                 "is large or bigger");
        QCOMPARE(rowOf(window, "Weight that it can carry").section('|', 0, 2),
                 "51|500 (was 137)|1000");
        QCOMPARE(window.find<VerdictTable>()->verdicts().table().columns.at(4).title,
                 "dog without the what-if");
        const text::Table sizes = window.find<SizeScale>()->table();
        QCOMPARE(text::cellText({}, sizes.rows.at(indexOf(Size::Medium)).back()),
                 "dog without the what-if, large dog");
        window.click("body_size_revert");
        window.click("body_weight_revert");
        QVERIFY(window.rows("verdicts").filter("(was").isEmpty());
    }

    void theExperienceAndTheCaveatFollowTheGame()
    {
        Window window;
        open(window, "little dog");
        // 1 + 2², and 3 for its speed.
        QCOMPARE(window.label("experience"),
                 "Killing a little dog of level 2 gives the hero 8 experience");
        QVERIFY(!window.shows("bodyCaveat"));
        window.choose("game", "Hack");
        QVERIFY(!window.shows("bodyCaveat"));
        window.choose("game", "dNetHack");
        QVERIFY(window.label("bodyCaveat").contains("Refitted armor"));
    }
};

const bool addedBodyPageTest = addSuite<BodyPageTest>();
#include "body_page_test.moc"
