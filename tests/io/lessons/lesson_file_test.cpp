#include "io/lessons/number_lists.h"
#include "io/scenario/share_code.h"
#include "support/errors.h"
#include "support/games.h"
#include "support/suite.h"

using namespace grownups;
using namespace grownups::test;
using io::NumberLists;

class LessonFileTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyPartOfALessonIsSaved()
    {
        io::SavedWork work = io::SavedWork::fresh(catalog());
        Slide slide{work.scenario, work.view, ExhibitId::Faces, {Control::Tries, Control::Sides}};
        slide.kind = SlideKind::Text;
        slide.hidden = Hidden::AnswersPart;
        slide.limits = {{Control::Sides, {4, 12}}, {Control::Turn, {0, 0}}};
        slide.presses = {1, 10};
        slide.scenario.tries = {std::vector{0, 6, 0}, 6};
        slide.scenario.experiment = 7;
        work.lesson = {{slide}, "Würfel", "Dice", 11, 25};
        QVERIFY(io::ScenarioFile::read(io::ScenarioFile::write(work, catalog()), catalog())
                == work);
        QVERIFY(io::ShareCode::read(io::ShareCode::write(work, catalog()), catalog()) == work);
    }

    void impossibleSettingsAreNamed()
    {
        const auto errorIn = [](const QByteArray& slide) {
            return errorOf([&] {
                io::ScenarioFile::read(R"({"format": "grownups", "format_version": 2, "slides": [)"
                                           + slide + "]}",
                                       catalog());
            });
        };
        QCOMPARE(errorIn(R"({"limits": {"sides": {"min": 4, "max": 4}}})"), "");
        QVERIFY(errorIn(R"({"limits": {"sides": {"min": 5, "max": 4}}})").contains("max"));
        QVERIFY(errorIn(R"({"limits": {"sides": {"min": 5}}})").contains("max"));
        QVERIFY(errorIn(R"({"presses": [0]})").contains("presses"));
        QVERIFY(errorIn(R"({"scenario": {"tries": {"entered_sides": 6, "faces": [7]}}})")
                    .contains("faces"));
    }

    void realRollsAreReadHoweverTheyAreTyped()
    {
        const std::vector expected{3, 5, 5, 1};
        for (const char* typed :
             {"3 5 5 1", "3551", " 3,5; 5,\t1 ", "3 5:2 1 6:0", "3 5 : 2 1", "３５、５　１"}) {
            QCOMPARE(NumberLists::faces(typed, 6), expected);
        }
        QCOMPARE(NumberLists::faces("12 1", 20), (std::vector{12, 1}));
        QCOMPARE(errorOf([] { NumberLists::faces("1 7", 6); }),
                 "“7” is not on this die, which shows 1 to 6.");
        QCOMPARE(errorOf([] { NumberLists::faces("1:x", 6); }),
                 "“x” is not a count from 0 to 10000.");
        QVERIFY(errorOf([] { NumberLists::faces("1:10000 2", 6); }).contains("limit"));
    }

    void pressesAreCounts()
    {
        QCOMPARE(NumberLists::presses("1, 1,10 "), (std::vector{1, 1, 10}));
        QCOMPARE(errorOf([] { NumberLists::presses("1, 0"); }),
                 "“0” is not a count from 1 to 10000.");
        QVERIFY(errorOf([] {
                    NumberLists::presses(QString("1 ").repeated(21));
                }).contains("at most 20"));
    }
};

const bool addedLessonFileTest = addSuite<LessonFileTest>();
#include "lesson_file_test.moc"
