#include "support/painted_words.h"
#include "support/suite.h"
#include "support/window.h"
#include "views/growth/graph/graph_view.h"

#include <QScrollBar>

using namespace grownups;
using namespace grownups::test;

class GraphTest : public QObject
{
    Q_OBJECT

    static const CardItem* card(Window& window, const QString& name)
    {
        return window.find<GraphView>()->graph().card(window.id(name));
    }
    static QRect placeOf(Window& window, const QString& name)
    {
        return window.find<GraphView>()
            ->mapFromScene(card(window, name)->sceneBoundingRect())
            .boundingRect();
    }

    struct CardsWindow : Window {
        explicit CardsWindow(GameId game = nethack500) : Window(game)
        {
            chooseTab("growthView", "Cards");
        }
    };

private Q_SLOTS:
    void noCardsOverlapWithTheRealFont_data() { addGameRows(); }
    void noCardsOverlapWithTheRealFont()
    {
        CardsWindow window(currentGame());
        window.search("newt");
        QList<QRectF> boxes;
        for (const QGraphicsItem* item : window.find<GraphView>()->graph().items()) {
            if (dynamic_cast<const CardItem*>(item) == nullptr) {
                continue;
            }
            QVERIFY(std::ranges::none_of(boxes, [&](const QRectF& box) {
                return box.intersects(item->sceneBoundingRect());
            }));
            boxes << item->sceneBoundingRect();
        }
        QVERIFY(boxes.size() > 100);
        QVERIFY(window.find<GraphView>()->viewport()->rect().contains(placeOf(window, "newt")));
    }

    void clicksAndArrowKeysSelect()
    {
        CardsWindow window;
        auto* graph = window.find<GraphView>();
        QTest::mouseClick(graph->viewport(), Qt::LeftButton, {}, placeOf(window, "dog").center());
        QCOMPARE(window.species(), "dog");
        QTest::keyClick(graph, Qt::Key_Right);
        QCOMPARE(window.species(), "large dog");
        QTest::keyClick(graph, Qt::Key_Left);
        QTest::keyClick(graph, Qt::Key_Left);
        QCOMPARE(window.species(), "little dog");
        QTest::keyClick(graph, Qt::Key_Down);
        QCOMPARE(window.species(), "kitten");
    }

    void aDragPansAndSelectsNothing()
    {
        CardsWindow window;
        QWidget* viewport = window.find<GraphView>()->viewport();
        const QPoint start = placeOf(window, "dog").center();
        QTest::mousePress(viewport, Qt::LeftButton, {}, start);
        QTest::mouseMove(viewport, start + QPoint(-60, 40));
        QTest::mouseRelease(viewport, Qt::LeftButton, {}, start + QPoint(-60, 40));
        QCOMPARE(placeOf(window, "dog").center(), start + QPoint(-60, 40));
        QCOMPARE(window.species(), "little dog");
    }

    void zoomAndCardsSurviveAnEdit()
    {
        CardsWindow window;
        window.click("zoomIn");
        const CardItem* dog = card(window, "dog");
        const QRect place = placeOf(window, "dog");
        window.showSpeciesTab();
        window.choose("form", "dog");
        window.drag("base_level", {5});
        QCOMPARE(card(window, "dog"), dog);
        QCOMPARE(dog->detail(), "from level 5 · medium");
        QCOMPARE(placeOf(window, "dog"), place);
        QCOMPARE(window.document.view().graphZoom, 1.25);
    }

    void aStoredZoomThatIsTooSmallIsRaisedWhileTheGraphIsRefreshed()
    {
        CardsWindow window;
        io::SavedWork work = window.document.work();
        work.view.graphZoom = 0.001;
        work.view.selection = {.subject = Preview{{nethack500, window.id("newt")}}};
        window.document.replace(work);
        const auto* graph = window.find<GraphView>();
        QCOMPARE(graph->zoom(), 0.1);
        QCOMPARE(window.label("heading"), "Newt");
        QCOMPARE(window.document.view().graphZoom, 0.1);
        QVERIFY(graph->viewport()->rect().contains(placeOf(window, "newt")));
    }

    void fitShowsEverything()
    {
        CardsWindow window(hackEm);
        window.click("showAll");
        const auto* graph = window.find<GraphView>();
        QVERIFY(graph->viewport()->rect().contains(
            graph->mapFromScene(graph->graph().contents()).boundingRect()));
    }

    void zoomedOutEveryFamilyKeepsItsLettersAndAName()
    {
        CardsWindow window;
        window.click("showAll");
        auto* graph = window.find<GraphView>();
        QVERIFY(graph->zoom() < readableZoom);
        const QString words = wordsPaintedBy(*graph->viewport()).join('\n');
        for (const Family& family : window.results().overview->families) {
            const QString first = nameOf(window.results().game(), family.members.front());
            QVERIFY2(words.contains('\n' + first.left(12)), qPrintable(first));
        }
        QVERIFY(words.contains("L\nL\nL\nL\nlich"));
    }

    void theMarkerMovesAlongTheChain()
    {
        CardsWindow window;
        const MarkerItem& marker = window.find<GraphView>()->graph().marker();
        for (int kills = 0; window.species() != "large dog"; ++kills) {
            QVERIFY(kills < 40);
            const double before = marker.destination().x();
            window.click("playOnce");
            const QRectF box = card(window, window.species())->sceneBoundingRect();
            QVERIFY(marker.destination().x() > before);
            QVERIFY(marker.destination().x() > box.left()
                    && marker.destination().x() < box.right());
        }
    }

    void cardsShowCapsGenocidesAndWhatTheirColourMeans()
    {
        CardsWindow window;
        QCOMPARE(card(window, "large dog")->detail(), "cap 9 · up to 72 HP");
        window.choose("colouring", "By cap");
        QCOMPARE(card(window, "pony")->detail(), "from level 3 · cap 10");
        window.showSpeciesTab();
        window.click("genocided");
        QCOMPARE(card(window, "little dog")->detail(), "wiped out");
    }
};

const bool addedGraphTest = addSuite<GraphTest>();
#include "graph_test.moc"
