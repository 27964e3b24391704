#include "app/preferences.h"
#include "app/workspace.h"
#include "io/input_error.h"
#include "support/suite.h"
#include "support/window.h"
#include "views/export/page_pictures.h"

#include <QLineEdit>
#include <QSettings>
#include <QSplitter>
#include <QTabBar>

using namespace grownups;
using namespace grownups::test;

class FrameTest : public QObject
{
    Q_OBJECT

    static QRect placeOf(Window& window, const QWidget* widget)
    {
        return {widget->mapTo(&window.window, QPoint()), widget->size()};
    }

private Q_SLOTS:
    void theTopBarNeverMoves()
    {
        Window window(nethack500, {1024, 768});
        const auto* tabs = window.find<QTabBar>("pageTabs");
        const QRect first = placeOf(window, tabs);
        window.visitEveryTab([&] { QCOMPARE(placeOf(window, tabs), first); });
    }

    void neitherANoticeNorAWhatIfMovesThePage()
    {
        Window window;
        const QRect first = placeOf(window, &window.window.currentPage());
        window.find<Workspace>()->announce(QString("A long notice. ").repeated(20));
        QVERIFY(window.shows("notice"));
        QCOMPARE(placeOf(window, &window.window.currentPage()), first);
        window.click("closeNotice");
        QVERIFY(!window.shows("notice"));

        window.showSpeciesTab();
        window.click("genocided");
        QVERIFY(window.shows("revertWhatIfs"));
        QCOMPARE(placeOf(window, &window.window.currentPage()), first);
    }

    void eachPageHasItsOwnSidePanelAndItsKey()
    {
        Window window;
        const QList<Qt::Key> keys{Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5, Qt::Key_6};
        for (const PageId page : {PageId::Tables, PageId::Gremlins, PageId::Body, PageId::Fights,
                                  PageId::Forecast, PageId::Growth}) {
            window.press(Qt::CTRL | keys.at(static_cast<int>(page)));
            QCOMPARE(window.document.view().page, page);
            QCOMPARE(window.shows("roster"),
                     page == PageId::Growth || page == PageId::Forecast || page == PageId::Fights);
            QCOMPARE(window.window.currentPage().width() > 1250, page == PageId::Tables);
        }
        window.press(Qt::CTRL | Qt::Key_PageDown);
        QCOMPARE(window.document.view().growthView, GrowthView::Cards);
        window.press(Qt::CTRL | Qt::Key_PageUp);
        QCOMPARE(window.document.view().growthView, GrowthView::Map);
    }

    void theSearchDropsItsListOnlyWhereThePageCannotAnswer()
    {
        Window window;
        auto* box = window.find<QLineEdit>("search");
        QTest::keyClicks(box, "kitten");
        QVERIFY(!window.shows("speciesList"));
        QCOMPARE(window.species(), "little dog");
        window.press(Qt::Key_Return);
        QCOMPARE(window.species(), "kitten");
        window.press(Qt::Key_Escape);
        QCOMPARE(window.document.view().search, "");

        window.press(Qt::CTRL | Qt::Key_4);
        window.press(QKeySequence::Find);
        QTest::keyClicks(box, "horse");
        QCOMPARE(window.rows("speciesList").mid(0, 2),
                 (QStringList{"horse|5|10", "warhorse|7|10"}));
        window.press(Qt::Key_Down);
        window.press(Qt::Key_Return);
        QCOMPARE(window.species(), "warhorse");
        QVERIFY(!window.shows("speciesList"));
        QCOMPARE(box->text(), "");
    }

    void everyExhibitIsListedOnceAndHasATableAndAPicture()
    {
        Window window;
        window.document.edit({},
                             [](ScenarioEditor& editor) { editor.scenario().forecast.runs = 20; });
        for (const ExhibitId id : allOf<ExhibitId>()) {
            const QString key = wordOf(id).data();
            QCOMPARE(std::ranges::count(allExhibits(), id, &Exhibit::id), 1);
            const ExhibitView view = exhibitOf(id).make(window.document, Venue::Slide);
            const std::unique_ptr<QWidget> owner(view.widget);
            owner->resize(800, 500);
            owner->show();
            window.settle();
            QVERIFY2(view.table && view.table().columns.size() > 1, qPrintable(key));
            for (const text::Table::Row& row : view.table().rows) {
                QCOMPARE(row.size(), view.table().columns.size());
            }
            QVERIFY2(PagePictures::named(key, window.window.currentPage(), window.document)
                             .make()
                             .size.width()
                         > 300,
                     qPrintable(key));
        }
        QVERIFY_THROWS_EXCEPTION(
            io::InputError,
            PagePictures::named("chart3", window.window.currentPage(), window.document));
    }

    void everyTabGivesPicturesAndTables()
    {
        Window window;
        window.visitEveryTab([&] {
            Page& page = window.window.currentPage();
            QCOMPARE(page.shownExhibits().empty(), window.document.view().page == PageId::Lessons);
            for (const Page::Placed& placed : page.shownExhibits()) {
                QVERIFY(!placed.view.table().columns.empty());
            }
            for (const PagePictures::Offer& offer : PagePictures::of(page, window.document)) {
                QVERIFY2(!offer.make().size.isEmpty(), qPrintable(offer.key));
            }
        });
    }

    void aSlideShowsTheFirstExhibitOfThePage()
    {
        Window window;
        window.chooseTab("pageTabs", "Body");
        QCOMPARE(window.window.currentPage().asSlide().exhibit, ExhibitId::Verdicts);
        window.chooseTab("pageTabs", "Growth");
        QCOMPARE(window.window.currentPage().asSlide().exhibit, ExhibitId::Map);
        window.chooseTab("growthView", "Cards");
        QCOMPARE(window.window.currentPage().asSlide().exhibit, ExhibitId::Cards);
        window.chooseTab("pageTabs", "Tables");
        QCOMPARE(window.window.currentPage().asSlide().exhibit, ExhibitId::Table);
    }

    void keysLeadToThePagesTabsAndThenToItsPicture()
    {
        Window window;
        for (const auto& [key, picture] : {std::pair(Qt::Key_3, "foes"),
                                           {Qt::Key_4, "verdicts"},
                                           {Qt::Key_5, "familyTree"},
                                           {Qt::Key_6, "report"}}) {
            window.press(Qt::CTRL | key);
            QCOMPARE(window.window.focusWidget()->objectName(), "pageTabs");
            window.press(Qt::Key_F6);
            QCOMPARE(window.window.focusWidget()->objectName(), picture);
        }
        window.press(Qt::CTRL | Qt::Key_PageDown);
        QCOMPARE(window.window.focusWidget()->objectName(), "tablesTabs");
    }

    void aPageThatOpensLaterGetsItsStoredLayout()
    {
        Window first;
        first.find<QSplitter>("mapAndCharts")->setSizes({1, 0});
        Preferences::saveLayout(first.window);

        Document document(catalog(), nethack500);
        document.updateView([](ViewState& view) { view.page = PageId::Body; });
        MainWindow second(document);
        Preferences::restoreLayout(second);
        document.updateView([](ViewState& view) { view.page = PageId::Growth; });
        QSettings().remove("layout");
        QCOMPARE(second.findChild<QSplitter*>("mapAndCharts")->sizes().back(), 0);
    }
};

const bool addedFrameTest = addSuite<FrameTest>();
#include "frame_test.moc"
