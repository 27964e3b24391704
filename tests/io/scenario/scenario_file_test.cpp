#include "core/scenario/results.h"
#include "io/input_error.h"
#include "io/limits.h"
#include "io/safe_file.h"
#include "io/scenario/share_code.h"
#include "support/command_line.h"
#include "support/errors.h"
#include "support/games.h"
#include "support/suite.h"

#include <QScopeGuard>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace grownups;
using namespace grownups::test;
using namespace grownups::io;

class ScenarioFileTest : public QObject
{
    Q_OBJECT

    static QByteArray fixture(const QString& name)
    {
        return SafeFile::read(GROWNUPS_SOURCE_DIR "/tests/data/files/" + name);
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void aVersion1LessonOpensWhole()
    {
        const Slides slides =
            ScenarioFile::read(fixture("scenario/version-1-lesson.grownups"), catalog())
                .lesson.slides;
        QCOMPARE(slides.size(), 21U);
        for (std::size_t place = 0; place < slides.size(); ++place) {
            QCOMPARE(indexOf(slides[place].exhibit), place);
        }
        const Slide& first = slides.front();
        QCOMPARE(first.controls.values().size(), 18U);
        QVERIFY(first.scenario.game == nethack367 && first.scenario.seed == 5
                && first.view.colonyTurn == 6);
        QVERIFY(first.title == "Würfel" && first.question == "How many?" && first.answer == "Three."
                && first.notes == "Wait.");
        QCOMPARE(std::ranges::count(first.caption, '{'), 24);
    }

    void aVersion1FileAndItsCodeOpenAlike()
    {
        const SavedWork work =
            ScenarioFile::read(fixture("scenario/version-1.grownups"), catalog());
        QVERIFY(ScenarioFile::read(ScenarioFile::write(work, catalog()), catalog()) == work);
        QVERIFY(work.scenario.seed == 7 && work.scenario.roster.front().history.size() == 4);
        // A code leaves the defaults out, so this fails if one of them ever changes.
        QVERIFY(ShareCode::read(fixture("code/version-1.txt"), catalog()) == work);

        const QJsonDocument replay =
            json("run " GROWNUPS_SOURCE_DIR "/tests/data/files/scenario/version-1.grownups");
        QCOMPARE(replay["monster"]["name"], "Idefix");
        // From 12 HP: a chosen 3, then a level 0 victim, an edit to 24, and a kill past the
        // threshold.
        QJsonArray maxima;
        for (const auto& entry : replay["history"].toArray()) {
            maxima << entry.toObject()["max_hp"];
        }
        QCOMPARE(maxima, (QJsonArray{15, 16, 24, 25}));
        QCOMPARE(replay["monster"]["species"], "dog");
    }

    void format1sTwoPlacesBecomeOne_data()
    {
        QTest::addColumn<QByteArray>("scenario");
        QTest::addColumn<int>("depth");
        QTest::addColumn<int>("heroLevel");
        QTest::newRow("neither set") << QByteArray("") << 1 << 1;
        QTest::newRow("births") << QByteArray(R"("birthplace": {"depth": 9})") << 9 << 1;
        QTest::newRow("an idle floor")
            << QByteArray(R"("forecast": {"floor": {"depth": 7}})") << 7 << 3;
        QTest::newRow("births, and an idle floor")
            << QByteArray(R"("birthplace": {"depth": 9}, "forecast": {"floor": {"depth": 7}})") << 9
            << 1;
        QTest::newRow("the usual floor in use")
            << QByteArray(R"("birthplace": {"depth": 9}, "forecast": {"victims": "floor"})") << 3
            << 3;
        QTest::newRow("a plan at a depth") << QByteArray(
            R"("birthplace": {"depth": 9}, "forecast": {"floor": {"hero_level": 8}, "plan": [{"victims": "depth"}]})")
                                           << 3 << 8;
    }

    void format1sTwoPlacesBecomeOne()
    {
        QFETCH(QByteArray, scenario);
        QFETCH(int, depth);
        QFETCH(int, heroLevel);
        const SavedWork work = ScenarioFile::read(
            R"({"format": "grownups", "format_version": 1, "view": {"table_search": "orc", "forecast_tab": "sweep"}, "scenario": {)"
                + scenario + "}}",
            catalog());
        QVERIFY((work.scenario.place == Birthplace{depth, heroLevel}));
        QCOMPARE(work.view.search, "");
    }

    void format1sSlidesKeepTheirDieAndTheirFloor()
    {
        const SavedWork work =
            ScenarioFile::read(R"({"format": "grownups", "format_version": 1, "scenario": {},
            "view": {"page": "tables", "table_search": "orc"}, "slides": [
            {"shows": "thresholds", "controls": ["dice"], "scenario": {"forecast": {"victims": "list"}}},
            {"shows": "thresholds", "controls": ["dice"], "caption": "{mean}",
             "scenario": {"forecast": {"victims": "list"}}},
            {"shows": "fights", "scenario": {}}]})",
                               catalog());
        QCOMPARE(work.view.search, "orc");
        QCOMPARE(work.lesson.slides[0].scenario.victims.source, VictimSource::Level);
        QCOMPARE(work.lesson.slides[1].scenario.victims.source, VictimSource::List);
        QVERIFY((work.lesson.slides[2].scenario.place == Birthplace{3, 3}));
    }

    void format1sEventsAndPlansAreMigrated()
    {
        const Scenario scenario = ScenarioFile::read(R"({"format": "grownups", "format_version": 1,
            "scenario": {"ids_used": 3, "roster": [{"id": 1, "start": {"species": "dog"}, "history": [
                {"id": 2, "event": "wraith", "victim_level": 9, "pet_limit": false},
                {"id": 3, "event": "kill", "victim_level": 9, "pet_limit": false}]}],
            "forecast": {"plan": [{"kind": "potions", "count": 3}, {"kind": "kills-to-level"}, {}]}}})",
                                                     catalog())
                                      .scenario;
        const auto eventAt = [&](std::size_t row) {
            return std::get<EventChoice>(scenario.roster.front().history[row].action).event;
        };
        QVERIFY(eventAt(0) == Event(event::Wraith{false}) && eventAt(1) == Event(event::Kill{9}));
        QVERIFY(scenario.forecast.plan
                == (Plan{{stepOf<event::Potion>, 3},
                         {killsUntil(Until::Level)},
                         {killsUntil(Until::Cap)}}));
    }

    void aCodeSurvivesWrappingAndChat()
    {
        const SavedWork work =
            ScenarioFile::read(fixture("scenario/version-1.grownups"), catalog());
        QString code = ShareCode::write(work, catalog());
        for (qsizetype at = 5; at < code.size(); at += 40) {
            code.insert(at, "\r\n> ");
        }
        QVERIFY(ShareCode::read("Look at this: `" + code + "` What do you think?", catalog())
                == work);
        QVERIFY(errorOf([&] { ShareCode::read(code.left(100), catalog()); }).contains("cut short"));
        QVERIFY(ShareCode::write(SavedWork::fresh(catalog()), catalog()).size() < 100);
        const QString bomb =
            "grownups:" + qCompress(QByteArray(largestInput + 1, ' ')).mid(4).toBase64();
        QVERIFY(errorOf([&] { ShareCode::read(bomb, catalog()); }).contains("16 MB"));
    }

    void aFileSavedByAnotherEditorReadsTheSame()
    {
        const QByteArray bytes = fixture("scenario/version-1.grownups");
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QVERIFY(ScenarioFile::read(utf16(QString(bytes).replace("\n", "\r\n")), catalog())
                == ScenarioFile::read(bytes, catalog()));
    }

    void faultsAreNamed_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("named");
        const QByteArray good = fixture("scenario/version-1.grownups");
        const auto with = [&](const char* before, const char* after) {
            return QByteArray(good).replace(before, after);
        };
        QTest::newRow("empty") << QByteArray() << "empty";
        QTest::newRow("truncated") << good.left(good.size() / 2) << "cut short";
        QTest::newRow("picture") << QByteArray("\x89PNG\r\n") << "not a Grownups scenario";
        QTest::newRow("other json") << QByteArray("{\"a\": 1}") << "not a Grownups scenario";
        QTest::newRow("newer") << with("\"format_version\": 1", "\"format_version\": 3")
                               << "newer version (Grownups 0.1.0, format 3)";
        QTest::newRow("text for a number")
            << with("\"seed\": 7", "\"seed\": \"7\"") << "scenario.seed";
        QTest::newRow("fraction") << with("\"seed\": 7", "\"seed\": 7.5") << "scenario.seed";
        QTest::newRow("out of range") << with("\"max_hp\": 12", "\"max_hp\": 3000000000")
                                      << "scenario.roster[0].start.max_hp";
        QTest::newRow("unknown key") << with("\"seed\"", "\"sed\"") << "\"sed\" is unknown";
        QTest::newRow("unknown species")
            << with("\"species\": \"little dog\"", "\"species\": \"little frog\"") << "little frog";
        QTest::newRow("ids") << with("\"ids_used\": 5", "\"ids_used\": 2") << "ids_used";
    }
    void faultsAreNamed()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, named);
        const QString error = errorOf([&] { ScenarioFile::read(bytes, catalog()); });
        QVERIFY2(error.contains(named), qPrintable(error));
    }

    void limitsAreRefused()
    {
        QFile huge(m_folder.filePath("huge.grownups"));
        QVERIFY(huge.open(QIODevice::WriteOnly) && huge.resize(largestInput + 1));
        QVERIFY(refusal("run " + huge.fileName()).contains("16 MB"));
        const QByteArray events = QByteArray("{},").repeated(mostEvents) + "{}";
        const QByteArray file =
            R"({"format":"grownups","format_version":1,"scenario":{"roster":[{"id":1,"start":{"species":"dog"},"history":[)"
            + events + "]}]}}";
        QVERIFY(errorOf([&] { ScenarioFile::read(file, catalog()); }).contains("more than 100000"));
    }

    void aSlideCostsWhatDiffers()
    {
        SavedWork work = SavedWork::fresh(catalog());
        Scenario& scenario = work.scenario;
        for (int number = 0; number < 1000; ++number) {
            inventSpecies(scenario.gameEdits(), {}, "beast " + std::to_string(number));
        }
        scenario.roster.push_back(
            {.id = MonsterId{++scenario.idsUsed}, .start = {firstInventedId}});
        const auto kill = [&] {
            scenario.roster.edit(0).history.push_back({EntryId{++scenario.idsUsed}, EventChoice()});
        };
        for (int event = 0; event < 1000; ++event) {
            kill();
        }
        const qsizetype alone = ScenarioFile::write(work, catalog()).size();

        // Each slide has one more kill, and two other species changed, far apart.
        for (std::uint32_t slide = 0; slide < 50; ++slide) {
            kill();
            for (const std::uint32_t id : {100'100 + slide, 100'900 + slide}) {
                editSpecies(scenario.gameEdits(), gameOf(nethack500), SpeciesId{id},
                            SpeciesField::BaseLevel, 7);
            }
            work.lesson.slides.push_back({scenario, work.view});
        }
        const QByteArray bytes = ScenarioFile::write(work, catalog());
        QVERIFY2(bytes.size() - alone < 50 * 7000, QByteArray::number(bytes.size() - alone));
        const SavedWork read = ScenarioFile::read(bytes, catalog());
        QVERIFY(read == work);
        QCOMPARE(&read.lesson.slides.back().scenario.gameEdits().invented[500],
                 &read.scenario.gameEdits().invented[500]);
    }

    void aSlideCannotTakeOverWhatIsNotThere()
    {
        const auto errorIn = [](const QByteArray& slide) {
            return errorOf([&] {
                ScenarioFile::read(
                    R"({"format": "grownups", "format_version": 2, "scenario": {"ids_used": 1,
                "edits": {"5.0.0": {"added": [{"id": 100000, "name": "cub", "grows_into": "otter"}, {"id": 100001, "name": "otter"}]}},
                "roster": [{"id": 1, "start": {"species": "otter"}}]}, "slides": [{"scenario": )"
                        + slide + "}]}",
                    catalog());
            });
        };
        QCOMPARE(errorIn(R"({"edits": {"5.0.0": {"added": [{"same": [0, 2]}]}}})"), QString());
        QVERIFY(
            errorIn(R"({"edits": {"5.0.0": {"added": [{"same": [1, 2]}]}}})").contains("added[0]"));
        QVERIFY(errorIn(R"({"edits": {"5.0.0": {"added": [{"same": [0, 1]}]}}})")
                    .contains("\"added\""));
        QVERIFY(errorIn(R"({"ids_used": 1, "roster": [{"same": [0, 1]}]})").contains("\"edits\""));
    }

    void aCodeIsFoundAfterWordsThatLookLikeOneAndInAFile()
    {
        const QString chat = "Try this in grownups: enjoy! " + fixture("code/version-1.txt");
        QCOMPARE(ShareCode::read(chat, catalog()).scenario.seed, 7U);
        SafeFile::write(m_folder.filePath("chat.txt"), chat.toUtf8());
        QCOMPARE(json("run " + m_folder.filePath("chat.txt"))["monster"]["name"], "Idefix");
    }
};

const bool addedScenarioFileTest = addSuite<ScenarioFileTest>();
#include "scenario_file_test.moc"
