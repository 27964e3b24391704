#include "core/growth/outcomes.h"
#include "document/lessons/live_slide.h"
#include "models/lessons/slide_fields.h"
#include "models/lessons/worksheet_plan.h"
#include "support/errors.h"
#include "support/lessons.h"
#include "support/painted_words.h"
#include "support/programs.h"
#include "support/suite.h"
#include "support/window.h"
#include "text/tables/table.h"
#include "views/lessons/papers/papers_dialog.h"

#include <QPrintPreviewWidget>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace grownups;
using namespace grownups::test;

class PapersTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    QString path() const { return m_folder.filePath("paper.pdf"); }

    /// In the order in which it was written, without the pages' headers.
    QString textOfFile() const
    {
        return runProgram("pdftotext",
                          {"-raw", "-y", "65", "-W", "1000", "-H", "1000", path(), "-"})
            .output.normalized(QString::NormalizationForm_KC)
            .simplified();
    }

    QString textOf(const Lesson& lesson, const PaperOrder& order) const
    {
        io::SafeFile::write(path(), Papers(lesson, order, catalog()).toPdf());
        return textOfFile();
    }

    /// Where lines break, and how wide a space is, do not matter.
    static bool has(const QString& paper, const QString& words)
    {
        static const QRegularExpression layout(R"(\s|•|(?m)^- )");
        return QString(paper).remove(layout).contains(
            words.normalized(QString::NormalizationForm_KC).remove(layout));
    }

private Q_SLOTS:
    void initTestCase()
    {
        if (isMissing("pdftotext")) {
            QSKIP("Poppler, which reads the papers back, is not installed");
        }
    }

    void eachPaperHasWhatItShouldAndNothingElse_data()
    {
        QTest::addColumn<QString>("key");
        for (const QString& key : io::BuiltInLessons::keys() + QStringList("wordy")) {
            QTest::newRow(qPrintable(key)) << key;
        }
    }

    void eachPaperHasWhatItShouldAndNothingElse()
    {
        QFETCH(QString, key);
        const Lesson lesson = key == "wordy" ? storedLesson("files/scenario/wordy-lesson.grownups")
                                             : builtInLesson(key);
        const QString slides = textOf(lesson, {PaperKind::Slides, PaperSize::Letter});
        const QString handout = textOf(lesson, {PaperKind::Handout});
        const QString answers = textOf(lesson, {PaperKind::Answers});
        LiveSlide live(catalog());
        qsizetype reached = 0;
        for (int number = 1; const Slide& slide : lesson.slides) {
            live.show(slide);
            if (!slide.asks()) {
                live.experiment(std::reduce(slide.presses.begin(), slide.presses.end()));
            }
            const SlideWords words = live.finishedWords();
            for (const QString& paper : {slides, handout, answers}) {
                QVERIFY2(has(paper, words.caption) && has(paper, words.question),
                         qPrintable(words.title));
            }
            QVERIFY2(has(answers, words.notes) && !has(slides, words.notes.left(30))
                         && !has(handout, words.notes.left(30)),
                     qPrintable(words.notes));
            QVERIFY2(!slide.asks()
                         || (has(answers, words.answer) && has(slides, words.answer)
                             && !has(handout, words.answer.left(30))),
                     qPrintable(words.answer));
            if (slide.kind != SlideKind::Title) {
                reached = handout.indexOf(QString("%1. %2").arg(number).arg(words.title), reached);
                QVERIFY2(reached >= 0, qPrintable(words.title));
            }
            ++number;
        }
    }

    void aPupilsPictureLacksTheAnswer()
    {
        const Lesson lesson{{builtInLesson("one-kill").slides[3]}};
        QVERIFY(textOf(lesson, {PaperKind::Answers}).contains("4 in 6"));
        for (const PaperKind kind : {PaperKind::Handout, PaperKind::Worksheets}) {
            const QString pupils = textOf(lesson, {kind}).section("Answer key", 0, 0);
            QVERIFY(pupils.contains("level 3") && !pupils.contains("all stop at"));
        }
    }

    void twoHundredWorksheetsDifferAndTheKeyIsTheCores()
    {
        Lesson lesson = builtInLesson("one-kill");
        // Without their pictures they are quick to print.
        for (std::size_t place = 0; place < lesson.slides.size(); ++place) {
            lesson.slides.edit(place).hidden = Hidden::Picture;
        }
        const QString all = textOf(lesson, {PaperKind::Worksheets, PaperSize::A4, 200});
        static const QRegularExpression heading(R"(Worksheet \d+)");
        const QStringList sheets = all.section("Answer key", 0, 0).split(heading).mid(1);
        const QStringList keys = all.section("Answer key", 1).split(heading).mid(1);
        QCOMPARE(sheets.size(), 200);
        QCOMPARE(keys.size(), 200);
        QCOMPARE(QSet<QString>(sheets.begin(), sheets.end() - 1).size(), 199);

        const Game& game = gameOf(nethack500);
        const auto oddsOfLevel = [&game](const QString& hp, const QString& sides) {
            Fraction odds;
            for (const Outcome& outcome : outcomesOf(monsterOf(game, "little dog", 2, hp.toInt()),
                                                     event::Kill{{sides.toInt() - 1, {}}}, game)) {
                odds += outcome.monster.level == 3 ? outcome.odds : Fraction();
            }
            return odds;
        };
        static const QRegularExpression asked(
            R"(has (\d+) HP and has to pass 16. The die has (\d+) sides.*60 dogs have (\d+) HP.*has (\d+) HP and has to pass 16. With (\d+) sides)");
        for (qsizetype sheet = 0; sheet < sheets.size(); ++sheet) {
            const QStringList figures = asked.match(sheets[sheet]).capturedTexts();
            QVERIFY2(figures.size() == 6, qPrintable(sheets[sheet]));
            const Fraction stays = oddsOfLevel(figures[4], figures[5]).complement();
            for (const std::string& answer :
                 {"the chance is " + oddsOfLevel(figures[1], figures[2]).toString() + '.',
                  "of 60, which is " + (oddsOfLevel(figures[3], "6") * Fraction(60, 1)).toString()
                      + '.',
                  stays.isZero() ? std::string("It never stays.")
                                 : "stays with chance " + stays.toString() + '.'}) {
                QVERIFY2(keys[sheet].contains(answer.c_str()),
                         qPrintable(keys[sheet] + " lacks " + answer.c_str()));
            }
        }
    }

    /// TrueWordsTest compares these same words with figures that are worked out by hand.
    void neighboursShareNoFigure()
    {
        const WorksheetPlan plan(builtInLesson("one-kill"), 30, catalog());
        for (int sheet = 1; sheet < 30; ++sheet) {
            for (const std::size_t question : plan.questions()) {
                for (const auto& [control, value] : plan.settingOf(sheet, question)) {
                    QVERIFY(value != plan.settingOf(sheet - 1, question).at(control));
                }
            }
        }
    }

    void inEveryLessonTheKeyAnswersTheSheetOfItsNumber()
    {
        constexpr int copies = 4;
        static const QRegularExpression heading(R"(Worksheet \d+)");
        LiveSlide live(catalog());
        for (const QString& key : io::BuiltInLessons::keys()) {
            const Lesson lesson = builtInLesson(key);
            const WorksheetPlan plan(lesson, copies, catalog());
            QCOMPARE(plan.differentSheets(), 200);
            const QStringList parts = textOf(lesson, {PaperKind::Worksheets, PaperSize::A4, copies})
                                          .split(heading)
                                          .mid(1);
            for (int sheet = 0; sheet < copies; ++sheet) {
                for (const std::size_t place : plan.questions()) {
                    live.show(lesson.slides[place]);
                    for (const auto& [control, value] : plan.settingOf(sheet, place)) {
                        SlideFields::setNumber(control, value, live.document());
                    }
                    const SlideWords words = live.finishedWords();
                    QVERIFY2(has(parts.at(sheet), words.question)
                                 && has(parts.at(copies + sheet), words.answer),
                             qPrintable(words.question));
                }
            }
        }
    }

    void aFigureThatThePupilIsNotToldNeverVaries()
    {
        Slide slide = builtInLesson("one-kill").slides[3];
        slide.hidden = Hidden::Picture;
        slide.question = "It has {max_hp} HP. The die is {if sides > 8}big{else}small{end}.";
        slide.answer = "{sides} sides";
        const QString paper = textOf({{slide}}, {PaperKind::Worksheets, PaperSize::A4, 4});
        QCOMPARE(paper.count("6 sides"), 4);
        for (int hp = 13; hp <= 16; ++hp) {
            QVERIFY(paper.contains(QString("It has %1 HP.").arg(hp)));
        }
    }

    void aTableKeepsEveryRowAndMarkupStaysText()
    {
        Document document(catalog());
        Slide slide = exhibitOf(ExhibitId::Table).slideOf(document.scenario(), document.view());
        slide.caption = "<b>bold</b> &amp; " + std::string(300, 'w') + "END";
        const QString paper = textOf({{slide}}, {PaperKind::Handout});
        QVERIFY2(has(paper, slide.caption.c_str()), qPrintable(paper.left(500)));
        for (const Species& species : gameOf(nethack500).bestiary.all()) {
            QVERIFY2(has(paper, species.name.c_str()), species.name.c_str());
        }
    }

    void theMapKeepsEveryFamily()
    {
        const Document document(catalog());
        const QString paper =
            textOf({{exhibitOf(ExhibitId::Map).slideOf(document.scenario(), document.view())}},
                   {PaperKind::Handout});
        QVERIFY(has(paper, "killer bee") && has(paper, "baby crocodile"));
    }

    void everyExhibitCanBePrinted()
    {
        const Document document(catalog());
        Lesson lesson;
        for (const Exhibit& exhibit : allExhibits()) {
            lesson.slides.push_back(exhibit.slideOf(document.scenario(), document.view()));
        }
        const QString paper = textOf(lesson, {PaperKind::Slides});
        for (int number = 1; const Slide& slide : lesson.slides) {
            QVERIFY(paper.contains(QString("%1. %2").arg(number++).arg(slide.title.c_str())));
        }
        QVERIFY(
            errorOf([&] { textOf(lesson, {PaperKind::Worksheets}); }).contains("no slide has one"));
    }

    void theDialogShowsAndSavesWhatIsChosen()
    {
        Window window;
        window.chooseTab("pageTabs", "Lessons");
        window.click("print-size");
        window.click("worksheetsPaper");
        window.type("worksheetCount", "5");
        window.choose("paperSize", "Letter");
        QTRY_VERIFY(window.label("papersNote").contains("only the first 3 sheets"));
        QVERIFY(window.find<QPrintPreviewWidget>()->pageCount() >= 4);
        QCOMPARE(unnamedIn(*window.find<PapersDialog>()), QStringList());
        window.find<PapersDialog>()->saveTo(path());
        QCOMPARE(textOfFile().count("Worksheet 5"), 2);
        QVERIFY(runProgram("pdfinfo", {path()}).output.contains("(letter)"));
    }

    void theCommandLineMakesTheSamePapers()
    {
        const auto launch = [](const QStringList& arguments) {
            return runProgram("grownups", arguments);
        };
        QCOMPARE(launch({"--lesson", "list"}).output,
                 "one-kill\ngrowing-up\nhow-long\nmarkov-chain\ngremlins\nsize\nstill-a-kitten\n");
        QCOMPARE(launch({"--lesson", "size", "--export", path(), "--part", "worksheets", "--copies",
                         "2"})
                     .status,
                 0);
        QCOMPARE(textOfFile().section("Answer key", 1),
                 textOf(builtInLesson("size"), {PaperKind::Worksheets, PaperSize::A4, 2})
                     .section("Answer key", 1));
        const QString wordy =
            GROWNUPS_SOURCE_DIR "/tests/data/files/scenario/wordy-lesson.grownups";
        QCOMPARE(launch({wordy, "--export", path(), "--part", "answers"}).status, 0);
        QCOMPARE(textOfFile().count("END-NOTES"), 3);
        QCOMPARE(textOfFile().count("HP needed for each level"), 3);
        QCOMPARE(launch({"--page", "lessons", "--export", m_folder.filePath("gallery.png")}).status,
                 0);

        const QList<std::pair<QStringList, QString>> refused{
            {{"--lesson", "dice", "--export", path()}, "one-kill"},
            {{"--export", path(), "--part", "handout"}, "no slides"},
            {{"--lesson", "size", "--export", m_folder.filePath("a.png"), "--part", "slides"},
             ".pdf"},
            {{"--lesson", "size", "--export", path(), "--part", "worksheets", "--copies", "201"},
             "200"},
            {{"--lesson", "size", "--export", path(), "--copies", "2"}, "worksheets"}};
        for (const auto& [arguments, cause] : refused) {
            const Exit exit = launch(arguments);
            QVERIFY2(exit.status == 2 && exit.error.contains(cause), qPrintable(exit.error));
        }
    }
};

const bool addedPapersTest = addSuite<PapersTest>();
#include "papers_test.moc"
