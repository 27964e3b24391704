#include "core/growth/family_layout.h"
#include "core/growth/family_packing.h"
#include "support/games.h"
#include "support/suite.h"

#include <QLineF>
#include <QRectF>

using namespace grownups;
using namespace grownups::test;

class LayoutTest : public QObject
{
    Q_OBJECT

    static FamilyLayout layOut(const Family& family, const Game& game)
    {
        return layOutFamily(
            family,
            {[&](SpeciesId id) { return 60.0 + 8.0 * static_cast<double>(game[id].name.size()); },
             [](Condition condition) { return condition == Condition::Always ? 30.0 : 70.0; }});
    }

    static QRectF rectOf(const Box& box) { return {box.x, box.y, box.width, box.height}; }

    static QList<QRectF> boxesOf(const FamilyLayout& layout)
    {
        QList<QRectF> boxes;
        for (const CardPlace& card : layout.cards) {
            boxes << rectOf(card.box);
        }
        for (const LabelPlace& label : layout.labels) {
            boxes << rectOf(label.box);
        }
        return boxes;
    }

    static bool anyOverlap(const QList<QRectF>& boxes)
    {
        for (qsizetype one = 0; one < boxes.size(); ++one) {
            for (qsizetype other = 0; other < one; ++other) {
                if (boxes[one].intersects(boxes[other])) {
                    return true;
                }
            }
        }
        return false;
    }

    /// A curve stays within the rectangle of its two ends, so that is what must be clear.
    static bool anyEdgeThroughABox(const FamilyLayout& layout)
    {
        const QList<QRectF> boxes = boxesOf(layout);
        for (const EdgePlace& edge : layout.edges) {
            for (std::size_t at = 1; at < edge.points.size(); ++at) {
                const Point& from = edge.points[at - 1];
                const Point& to = edge.points[at];
                const QRectF stretch = QRectF(QPointF(from.x, from.y), QPointF(to.x, to.y))
                                           .normalized()
                                           .adjusted(-0.1, -0.1, 0.1, 0.1);
                if (std::ranges::any_of(boxes, [&](const QRectF& box) {
                        return box.adjusted(0.5, 0.5, -0.5, -0.5).intersects(stretch);
                    })) {
                    return true;
                }
            }
        }
        return false;
    }

    static void verifyClean(const Game& game)
    {
        std::vector<FamilyLayout> layouts;
        for (const Family& family : familiesOf(game.bestiary)) {
            const FamilyLayout& layout = layouts.emplace_back(layOut(family, game));
            QCOMPARE(layout.cards.size(), family.members.size());
            QCOMPARE(layout.edges.size(), family.edges.size());
            QVERIFY(!anyOverlap(boxesOf(layout)));
            QVERIFY(!anyEdgeThroughABox(layout));
            for (const QRectF& box : boxesOf(layout)) {
                QVERIFY(QRectF(-1, -1, layout.width + 2, layout.height + 2).contains(box));
            }
        }
        const std::vector<Point> corners = packFamilies(layouts);
        QList<QRectF> frames;
        for (std::size_t index = 0; index < layouts.size(); ++index) {
            frames << QRectF(corners[index].x, corners[index].y, layouts[index].width,
                             layouts[index].height);
        }
        QVERIFY(!anyOverlap(frames));
    }

private Q_SLOTS:
    void gamesHaveFrom45To81Families()
    {
        std::set<std::size_t> counts;
        for (const GameId gameId : catalog().games()) {
            counts.insert(familiesOf(catalog()[gameId].bestiary).size());
        }
        QCOMPARE(*counts.begin(), 45U);
        QCOMPARE(*counts.rbegin(), 81U);
    }

    void nothingOverlaps_data() { addGameRows(); }
    void nothingOverlaps() { verifyClean(gameOf(currentGame())); }

    void nothingOverlapsInInventedFamilies()
    {
        Random random(4);
        for (int round = 0; round < 1000 && !QTest::currentTestFailed(); ++round) {
            verifyClean(inventedGame(random));
        }
    }

    void aVastChainListedAdultFirstIsPutInOrder()
    {
        std::vector<Species> all(20'000);
        for (std::uint32_t place = 0; place < all.size(); ++place) {
            all[place].id = SpeciesId{place};
            all[place].growsInto = place == 0 ? NextForm() : SpeciesId{place - 1};
        }
        const std::vector<Family> families = familiesOf(Bestiary(all));
        QCOMPARE(families.size(), 1U);
        QCOMPARE(families.front().members.size(), all.size());
        QVERIFY(std::ranges::is_sorted(families.front().members, std::greater()));
    }

    void fourElvesMergeAtOneLabel()
    {
        const Game& game = gameOf(nethack367);
        const FamilyLayout layout =
            layOut(familyOf(idOf(game, "elf-lord"), familiesOf(game.bestiary)), game);
        QCOMPARE(layout.cards.size(), 6U);
        QCOMPARE(layout.labels.size(), 2U);
        QCOMPARE(std::ranges::count_if(layout.cards,
                                       [](const CardPlace& card) { return card.box.x == 0; }),
                 4);
    }

    void theCrocodilesLoopBackToTheBaby()
    {
        const Game& game = gameOf(hackEm);
        const FamilyLayout layout =
            layOut(familyOf(idOf(game, "crocodile"), familiesOf(game.bestiary)), game);
        QStringList closing;
        for (const EdgePlace& edge : layout.edges) {
            if (edge.runsBack) {
                closing << nameOf(game, edge.edge.to);
            }
        }
        QCOMPARE(closing, QStringList{"baby crocodile"});
    }
};

const bool addedLayoutTest = addSuite<LayoutTest>();
#include "layout_test.moc"
