#include "document/scenario/user_actions.h"
#include "support/games.h"
#include "support/random_use.h"
#include "support/suite.h"

#include <QSignalSpy>

using namespace grownups;
using namespace grownups::test;

class DocumentTest : public QObject
{
    Q_OBJECT

    static SpeciesId id(const Document& document, const QString& name)
    {
        return idOf(document.results().game(), name);
    }
    static QString species(const Document& document)
    {
        return nameOf(document.results().game(), document.results().monster().species);
    }
    static void edit(Document& document, const MonsterEdit& change)
    {
        document.edit({}, [&](ScenarioEditor& editor) { editor.editMonster(change); });
    }
    static void setBase(Document& document, const QString& name, int base)
    {
        document.edit({}, [&](ScenarioEditor& editor) {
            editor.setSpeciesField(id(document, name), SpeciesField::BaseLevel, base);
        });
    }
    static void setVictim(Document& document, int level)
    {
        document.edit({},
                      [&](ScenarioEditor& editor) { editor.scenario().victims.one.level = level; });
    }
    static QList<int> faces(const Document& document)
    {
        QList<int> faces;
        for (const HistoryRow& historyRow : document.results().timeline) {
            if (!historyRow.reasons.empty()) {
                faces << std::get<reason::KillRoll>(historyRow.reasons.front()).face;
            }
        }
        return faces;
    }

private Q_SLOTS:
    void browsingAddsNothingUntilTheFirstEvent()
    {
        Document document(catalog());
        document.preview(id(document, "pony"));
        document.preview(id(document, "kitten"));
        QVERIFY(document.scenario().roster.empty());
        QCOMPARE(document.undoStack().count(), 0);

        UserActions(document).play(Repeat::Once);
        document.preview(id(document, "pony"));
        QCOMPARE(document.scenario().roster.size(), 1U);
        QCOMPARE(document.scenario().roster.front().history.size(), 1U);
        document.undoStack().undo();
        QCOMPARE(species(document), "kitten");
        QVERIFY(document.scenario().roster.empty());
    }

    void undoGivesBackEveryScenarioWhole()
    {
        Document document(catalog());
        Random random(8);
        std::vector<Scenario> past{document.scenario()};
        for (int round = 0; round < 400; ++round) {
            const QUndoStack& stack = document.undoStack();
            const int count = stack.count();
            const QUndoCommand* newest = stack.command(count - 1);
            useAtRandom(document, random);
            if (stack.count() != count || stack.command(count - 1) != newest) {
                past.resize(stack.count());
                past.push_back(document.scenario());
            }
            QVERIFY(document.scenario() == past[stack.index()]);
        }
        QVERIFY(past.size() > 100);
        for (int step = document.undoStack().count(); step >= 0; --step) {
            document.undoStack().setIndex(step);
            QVERIFY(document.scenario() == past[step]);
        }
    }

    void repeatsAreSingleEventsInOneUndoStep()
    {
        Document document(catalog());
        UserActions(document).play(Repeat::ToNextForm);
        const Timeline timeline = document.results().timeline;
        QCOMPARE(species(document), "dog");
        QCOMPARE(timeline[timeline.size() - 2].monster.species, id(document, "little dog"));
        UserActions(document).play(Repeat::TenTimes);
        QCOMPARE(document.results().timeline.size(), timeline.size() + 10);
        QCOMPARE(document.undoStack().count(), 2);
    }

    void anEditIsInsertedAfterTheSelectedRowAndTheRestReplays()
    {
        Document document(catalog());
        setVictim(document, 0);
        UserActions(document).play(Repeat::TenTimes);
        UserActions(document).selectRow(2);
        edit(document, {.maxHp = 5});
        // Each level 0 victim gives exactly 1 HP, and eight kills follow.
        QCOMPARE(document.results().row, 3U);
        QCOMPARE(document.results().timeline.back().monster.maxHp, 13);

        UserActions(document).selectRow(0);
        edit(document, {.level = 3});
        QCOMPARE(document.results().timeline.size(), 12U);
        QCOMPARE(document.scenario().roster.front().start.level, 3);
    }

    void luckOutlivesEditsAndChosenRollsOutliveARerollToo()
    {
        Document document(catalog());
        setVictim(document, 40);
        UserActions(document).play(Repeat::TenTimes);
        UserActions(document).play(Repeat::Once, ChosenRoll{7});
        const QList<int> before = faces(document);
        setBase(document, "dog", 9);
        UserActions(document).switchGame(slashEm);
        QCOMPARE(faces(document), before);

        UserActions(document).setSeed(77);
        QVERIFY(faces(document) != before);
        QCOMPARE(faces(document).back(), 7);
    }

    void goodLuckStaysGoodAndAChosenFaceIsClampedWhenTheDieChanges()
    {
        Document document(catalog());
        setBase(document, "newt", 29);
        document.edit({}, [&](ScenarioEditor& editor) { editor.setVictim(id(document, "newt")); });
        UserActions(document).play(Repeat::TenTimes);
        UserActions(document).play(Repeat::Once, ChosenRoll{5});
        const QList<int> onD30 = faces(document);
        setBase(document, "newt", 2);
        for (int kill = 0; kill < 10; ++kill) {
            QCOMPARE(faces(document)[kill], (onD30[kill] + 9) / 10);
        }
        QCOMPARE(faces(document).back(), 3);
    }

    void eventsAfterADeathAreKept()
    {
        Document document(catalog());
        UserActions(document).play(Repeat::ToNextForm);
        UserActions(document).play(Repeat::TenTimes);
        const Monster alive = document.results().monster();
        UserActions(document).setGenocided(id(document, "dog"), true);
        QVERIFY(document.results().monster().dead);
        QCOMPARE(std::ranges::count_if(document.results().timeline, &HistoryRow::afterDeath), 10);
        UserActions(document).setGenocided(id(document, "dog"), false);
        QVERIFY(document.results().monster() == alive);
    }

    void aDragIsOneStepOrNone()
    {
        Document document(catalog());
        document.beginDrag();
        for (const int level : {3, 4, 2}) {
            edit(document, {.level = level});
        }
        document.endDrag();
        QCOMPARE(document.undoStack().count(), 0);
        QVERIFY(document.scenario() == Scenario());

        document.beginDrag();
        for (const int maxHp : {1, 30, 20}) {
            edit(document, {.maxHp = maxHp});
        }
        document.endDrag();
        QCOMPARE(document.undoStack().count(), 1);
        QCOMPARE(document.results().monster().hp, 20);
    }

    void speciesEditsBelongToTheirGameAndLeaveTheMonsterAlone()
    {
        Document document(catalog());
        edit(document, {.maxHp = 9});
        setBase(document, "little dog", 3);
        QCOMPARE(document.results().monster().level, 2);
        UserActions(document).switchGame(nethack367);
        QCOMPARE(document.results().game()[id(document, "little dog")].baseLevel, 2);
        UserActions(document).switchGame(nethack500);
        setBase(document, "little dog", 2);
        QVERIFY(document.scenario().gameEdits() == GameEdits());
    }

    void deletingASpeciesLeavesNothingThatPointsAtIt()
    {
        Document document(catalog());
        UserActions actions(document);
        actions.copySpecies(id(document, "dog"));
        const SpeciesId copy = id(document, "dog copy");
        actions.setPinned(copy, true);
        actions.play(Repeat::Once);
        document.edit({}, [&](ScenarioEditor& editor) {
            editor.setVictim(copy);
            editor.setSpeciesField(id(document, "jackal"), SpeciesField::GrowsInto, NextForm(copy));
        });
        actions.deleteSpecies(copy);
        QVERIFY(document.scenario().gameEdits() == GameEdits());
        QVERIFY(document.scenario().roster.empty() && document.scenario().pinned->empty());
        QVERIFY(document.scenario().victims.one == (Victim{4, {}}));
    }

    void anEditThatChangesNothingIsSilent()
    {
        Document document(catalog());
        const QSignalSpy changes(&document, &Document::changed);
        edit(document, {.level = 2});
        UserActions(document).switchGame(nethack500);
        UserActions(document).clearHistory();
        QCOMPARE(changes.count(), 0);
        QCOMPARE(document.undoStack().count(), 0);
    }
};

const bool addedDocumentTest = addSuite<DocumentTest>();
#include "document_test.moc"
