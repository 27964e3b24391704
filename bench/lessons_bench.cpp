#include "baselines.h"
#include "document/lessons/lesson_edits.h"
#include "document/scenario/document_file.h"
#include "document/worker.h"
#include "groups.h"
#include "heap.h"
#include "inputs.h"
#include "io/lessons/built_in_lessons.h"
#include "stage.h"
#include "support/games.h"
#include "views/lessons/papers/papers.h"
#include "views/lessons/presenting/presenter.h"
#include "views/lessons/presenting/teacher_screen.h"
#include "views/pages/page.h"

#include <QApplication>
#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QPlainTextEdit>
#include <QTemporaryDir>
#include <QTest>
#include <QTextDocument>
#include <QToolButton>

namespace grownups::bench {

namespace {

/// Each slide is taken after a what-if on another imported species, so no two have one bestiary.
io::SavedWork lessonOver(const GameCatalog& catalog, int species, int slideCount)
{
    Document document(catalog, test::nethack500);
    importBestiary(document, bestiaryInChains(species, 4));
    Slides slides;
    for (int number = 0; number < slideCount; ++number) {
        const std::string name = "beast " + std::to_string(number * species / slideCount);
        const SpeciesId id = document.results().game().bestiary.named(name).value();
        document.preview(id);
        document.edit({}, [id](ScenarioEditor& editor) {
            editor.setSpeciesField(id, SpeciesField::BaseLevel, 2);
        });
        Slide slide = exhibitOf(ExhibitId::Family).slideOf(document.scenario(), document.view());
        slide.title = "What if " + name + " had a base level of 2?";
        slides.push_back(std::move(slide));
    }
    return {document.scenario(), document.view(), {slides}};
}

/// What the plainest undo would hold.
Baseline copiesOfTitles(const Slides& slides, int edits)
{
    const double before = megabytesInUse();
    std::vector<std::vector<std::string>> copies(static_cast<std::size_t>(edits));
    for (std::vector<std::string>& copy : copies) {
        std::ranges::transform(slides, std::back_inserter(copy), &Slide::title);
    }
    return {megabytesInUse() - before, "a copy of all the titles for each edit"};
}

void benchSlideEdits(const GameCatalog& catalog, const QString& path)
{
    constexpr int edits = 800;
    // By way of a file, in case reading it loses what the slides had shared.
    DocumentFile::write(path, lessonOver(catalog, 1000, 20), catalog);
    Stage stage(catalog, test::nethack500);
    Document& document = stage.document();
    DocumentFile(document).open(DocumentFile::read(path, catalog));
    LessonEdits(document).showSlides();
    stage.finishFrame();

    const double before = megabytesInUse();
    for (int pair = 0; pair < edits / 2; ++pair) {
        QTest::keyClick(stage.find<QPlainTextEdit>("slideTitle"), 'a');
        QTest::mouseClick(stage.find<QToolButton>(pair % 2 == 0 ? "moveDown" : "moveUp"),
                          Qt::LeftButton);
        Stage::paintFrame();
    }
    const double added = megabytesInUse() - before;
    if (document.undoStack().count() != edits) {
        qFatal("The slide edits made %d undo steps", document.undoStack().count());
    }
    report("800 edits of 20 slides, over 1,000 species", added, 20,
           copiesOfTitles(document.lesson().slides, edits), "MB");
}

void benchLessonFile(const GameCatalog& catalog, const QString& path)
{
    const auto savedMegabytes = [&](const io::SavedWork& work) {
        DocumentFile::write(path, work, catalog);
        if (DocumentFile::read(path, catalog).work != work) {
            qFatal("A file did not open as it was saved");
        }
        return megabytesOf(QFileInfo(path).size());
    };
    const io::SavedWork lesson = lessonOver(catalog, 10'000, 200);
    report("a file of 200 slides, over 10,000 species", savedMegabytes(lesson), 8,
           {savedMegabytes({lesson.scenario, lesson.view}), "the same file without slides"}, "MB");
}

/// From the key to the painted slide, with all its figures, through each slide of each lesson.
void benchSlideChanges(const GameCatalog& catalog, int screens)
{
    std::vector<double> times;
    for (const QString& key : io::BuiltInLessons::keys()) {
        QScreen* screen = QGuiApplication::primaryScreen();
        Presenter presenter(io::BuiltInLessons::open(key, catalog), 0, catalog);
        presenter.useScreens(QList<QScreen*>(screens, screen));
        for (QWidget* window :
             std::initializer_list<QWidget*>{&presenter.classScreen(), presenter.teacherScreen()}) {
            if (window != nullptr) {
                window->showNormal();
                Stage::show(*window);
            }
        }
        Presentation& presentation = presenter.presentation();
        for (int change = 1; change <= 2 * presentation.slideCount(); ++change) {
            times.push_back(measure(1, [&](int) {
                                presentation.goTo(change % presentation.slideCount());
                                finishWork(presentation.live()->document());
                                Stage::paintFrame();
                            }).median);
        }
    }
    report(screens == 1 ? "a change of slide" : "a change of slide, on two screens",
           timingOf(times).p95, 50, plainPages());
}

/// As many pages of a paragraph, without figures or pictures.
Baseline plainPdf(int pages)
{
    QTextDocument text(QString("A line of words to read. ").repeated(40));
    return {measure(3,
                    [&](int) {
                        QBuffer bytes;
                        bytes.open(QIODevice::WriteOnly);
                        QPdfWriter pdf(&bytes);
                        QPainter painter(&pdf);
                        for (int page = 0; page < pages; ++page) {
                            text.drawContents(&painter);
                            pdf.newPage();
                        }
                    })
                .median,
            "as many pages of words alone"};
}

void benchWorksheets(const GameCatalog& catalog)
{
    double slowest = 0;
    int pages = 0;
    for (const QString& key : io::BuiltInLessons::keys()) {
        const Lesson lesson = io::BuiltInLessons::open(key, catalog);
        int count = 0;
        const Timing timing = measure(3, [&](int) {
            const Papers papers(lesson, {.kind = PaperKind::Worksheets, .worksheets = 30}, catalog);
            count = papers.toPdf().isEmpty() ? 0 : papers.pageCount();
        });
        if (timing.median > slowest) {
            slowest = timing.median;
            pages = count;
        }
    }
    report("30 worksheets as PDF, of the slowest lesson", slowest, 2000, plainPdf(pages));
}

} // namespace

void benchLessons(const GameCatalog& catalog)
{
    benchSlideChanges(catalog, 1);
    benchSlideChanges(catalog, 2);
    benchWorksheets(catalog);
    const QTemporaryDir folder;
    benchSlideEdits(catalog, folder.filePath("edited.grownups"));
    benchLessonFile(catalog, folder.filePath("large.grownups"));
}

} // namespace grownups::bench
