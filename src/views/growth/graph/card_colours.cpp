#include "views/growth/graph/card_colours.h"

#include "text/fill.h"
#include "text/species/labels.h"
#include "views/theme/theme.h"

namespace grownups {

namespace {

/// The lowest figure of each class.
std::span<const int> classesOf(Colouring colouring)
{
    static constexpr std::array sizes{0, 1, 2, 3, 4, 5};
    static constexpr std::array difficulties{0, 5, 10, 15, 20, 25};
    static constexpr std::array caps{0, 7, 10, 15, 20, 30};
    if (colouring == Colouring::Size) {
        return sizes;
    }
    return colouring == Colouring::Difficulty ? difficulties : caps;
}

} // namespace

QString CardColours::label(Colouring colouring)
{
    return entryFor(colouring,
                    std::array{tr("Colour by…"), tr("By size"), tr("By difficulty"), tr("By cap")});
}

std::vector<LegendEntry> CardColours::legend(Colouring colouring)
{
    const std::span<const int> classes = classesOf(colouring);
    std::vector<LegendEntry> entries;
    for (std::size_t index = 0; index < classes.size(); ++index) {
        const int least = classes[index];
        QString words = index + 1 < classes.size()
                            ? text::fill(tr("%1–%2"), least, classes[index + 1] - 1)
                            : text::fill(tr("%1+"), least);
        if (colouring == Colouring::Size) {
            words = text::label(static_cast<Size>(least));
        }
        entries.push_back({words, colourOf(colouring, least)});
    }
    return entries;
}

int CardColours::figureOf(Colouring colouring, const Species& species, const Cap& cap)
{
    switch (colouring) {
    case Colouring::Size: return static_cast<int>(species.size);
    case Colouring::Difficulty: return species.difficulty;
    case Colouring::Cap: return cap.ending == Cap::Ending::Loops ? levelRange.max : cap.last.level;
    case Colouring::None: break;
    }
    return 0;
}

QColor CardColours::colourOf(Colouring colouring, int figure)
{
    const Theme theme = Theme::current();
    if (colouring == Colouring::None) {
        return theme.card;
    }
    const std::span<const int> classes = classesOf(colouring);
    const auto place = std::ranges::upper_bound(classes, figure) - classes.begin() - 1;
    return theme.scale(static_cast<double>(place) / static_cast<double>(classes.size() - 1));
}

} // namespace grownups
