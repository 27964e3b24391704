#pragma once

#include "document/document.h"
#include "io/species/bestiary_file.h"
#include "support/games.h"

namespace grownups::test {

/// A bestiary file of species "sp0", "sp1" and so on, each of which grows into the next.
inline QByteArray chainOfSpecies(int count, bool closed = false)
{
    QString file = "name,base_level,grows_into\n";
    for (int place = 0; place < count; ++place) {
        const bool isLast = place + 1 == count;
        file += QString("sp%1,%2,%3\n")
                    .arg(place)
                    .arg(1 + place % 40)
                    .arg(isLast && !closed ? QString() : QString("sp%1").arg((place + 1) % count));
    }
    return file.toUtf8();
}

inline void importSpecies(Document& document, const QByteArray& file)
{
    document.edit("Import", [&](ScenarioEditor& editor) {
        Scenario& scenario = editor.scenario();
        scenario.gameEdits() =
            io::BestiaryFile::read(file, document.catalog()[scenario.game], scenario.gameEdits())
                .edits;
    });
}

/// A forecast that takes seconds. The document's game must be Hack'EM.
inline void askTheSlowestForecast(Document& document)
{
    document.preview(idOf(document.results().game(), "crocodile"));
    document.edit("Ask", [](ScenarioEditor& editor) {
        ForecastInputs& inputs = editor.scenario().forecast;
        editor.scenario().victims.source = VictimSource::Floor;
        editor.scenario().place = {40, 30};
        inputs.target = {TargetKind::Level, 127, {}};
    });
}

} // namespace grownups::test
