#include "inputs.h"

#include "io/species/bestiary_file.h"

namespace grownups::bench {

QByteArray bestiaryInChains(int species, int formsInChain)
{
    QByteArray file = "name,base_level,size,traits,grows_into\n";
    for (int row = species - 1; row >= 0; --row) {
        file += QString("beast %1,%2,small,animal eats-meat,%3\n")
                    .arg(row)
                    .arg(row % formsInChain % 16 * 3 + 1)
                    .arg((row + 1) % formsInChain == 0 ? "" : QString("beast %1").arg(row + 1))
                    .toUtf8();
    }
    return file;
}

QByteArray bestiaryInOne(Shape shape, int species)
{
    constexpr int levels = 49;
    QByteArray file = "name,base_level,grows_into\n";
    for (int row = 0; row < species; ++row) {
        const bool isLast = shape == Shape::Chain && row + 1 == species;
        file += QString("beast %1,%2,%3\n")
                    .arg(row)
                    .arg(shape == Shape::Chain ? row * levels / species : row % levels)
                    .arg(isLast ? "" : QString("beast %1").arg((row + 1) % species))
                    .toUtf8();
    }
    return file;
}

void importBestiary(Document& document, const QByteArray& file)
{
    const io::BestiaryImport read =
        io::BestiaryFile::read(file, document.catalog()[document.scenario().game], {});
    if (read.hasErrors()) {
        qFatal("A bestiary was refused");
    }
    document.edit({}, [&](ScenarioEditor& editor) { editor.scenario().gameEdits() = read.edits; });
    document.preview(firstInventedId);
}

void previewCrocodile(Document& document)
{
    document.preview(document.results().game().bestiary.named("crocodile").value());
}

void askHardForecast(Document& document)
{
    previewCrocodile(document);
    document.edit({}, [](ScenarioEditor& editor) {
        ForecastInputs& inputs = editor.scenario().forecast;
        inputs.target = {TargetKind::Level, levelRange.max};
        editor.scenario().victims.source = VictimSource::Floor;
        editor.scenario().place = {40, 3};
    });
}

} // namespace grownups::bench
