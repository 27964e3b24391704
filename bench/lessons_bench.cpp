#include "document/scenario/document_file.h"
#include "groups.h"
#include "heap.h"
#include "inputs.h"
#include "stage.h"
#include "support/games.h"
#include "views/lessons/lesson_editor.h"
#include "views/pages/page.h"

#include <QFileInfo>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTest>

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
    return {document.scenario(), document.view(), slides};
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
    LessonEditor editor(document, [&stage] { return stage.window().currentPage().asSlide(); });
    Stage::show(editor);
    stage.finishFrame();

    const double before = megabytesInUse();
    for (int pair = 0; pair < edits / 2; ++pair) {
        QTest::keyClick(editor.findChild<QPlainTextEdit*>("slideTitle"), 'a');
        QTest::mouseClick(editor.findChild<QPushButton*>(pair % 2 == 0 ? "moveDown" : "moveUp"),
                          Qt::LeftButton);
        Stage::paintFrame();
    }
    const double added = megabytesInUse() - before;
    if (document.undoStack().count() != edits) {
        qFatal("The slide edits made %d undo steps", document.undoStack().count());
    }
    report("800 edits of 20 slides, over 1,000 species", added, 20,
           copiesOfTitles(document.slides(), edits), "MB");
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

} // namespace

void benchLessons(const GameCatalog& catalog)
{
    const QTemporaryDir folder;
    benchSlideEdits(catalog, folder.filePath("edited.grownups"));
    benchLessonFile(catalog, folder.filePath("large.grownups"));
}

} // namespace grownups::bench
