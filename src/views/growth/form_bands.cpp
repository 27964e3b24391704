#include "views/growth/form_bands.h"

#include "text/fill.h"

#include <QCoreApplication>

namespace grownups {

std::vector<Plot::Band> formBands(std::span<const Stair> stairs, const Cap& cap, const Game& game)
{
    std::vector<Plot::Band> bands;
    std::optional<SpeciesId> form;
    for (const Stair& stair : stairs) {
        const double level = stair.level();
        if (std::exchange(form, stair.form) != stair.form) {
            bands.push_back({text::toText(game[stair.form].nameFor(stair.sex)), level - 0.5, level,
                             bands.size() % 2 == 1});
        }
        bands.back().to = level + 0.5;
    }
    return mergedOnLoop(std::move(bands), cap);
}

std::vector<Plot::Band> mergedOnLoop(std::vector<Plot::Band> bands, const Cap& cap)
{
    if (cap.ending == Cap::Ending::Loops && !bands.empty()) {
        return {{QCoreApplication::translate("Plot", "its forms run in a loop"), bands.front().from,
                 bands.back().to}};
    }
    return bands;
}

} // namespace grownups
