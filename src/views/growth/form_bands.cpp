#include "views/growth/form_bands.h"

#include "text/fill.h"

#include <QCoreApplication>

namespace grownups {

std::vector<Plot::Band> formBands(const Results& results)
{
    std::vector<Plot::Band> bands;
    std::optional<SpeciesId> form;
    for (const Stair& stair : results.staircase) {
        const double level = stair.level();
        if (std::exchange(form, stair.form) != stair.form) {
            bands.push_back({text::toText(results.game()[stair.form].nameFor(stair.sex)),
                             level - 0.5, level, bands.size() % 2 == 1});
        }
        bands.back().to = level + 0.5;
    }
    return mergedOnLoop(std::move(bands), results);
}

std::vector<Plot::Band> mergedOnLoop(std::vector<Plot::Band> bands, const Results& results)
{
    if (results.cap.ending == Cap::Ending::Loops && !bands.empty()) {
        return {{QCoreApplication::translate("Plot", "its forms run in a loop"), bands.front().from,
                 bands.back().to}};
    }
    return bands;
}

} // namespace grownups
