#include "io/species/bestiary_import.h"

#include "io/input_error.h"

namespace grownups::io {

Game BestiaryImport::appliedTo(const Game& original, Unlisted unlisted) const
{
    Game game = applyEdits(original, edits);
    if (unlisted == Unlisted::Kept) {
        return game;
    }
    if (listed.empty()) {
        throw InputError(tr("None of its species can be read, so the game would have none left."));
    }
    std::set<SpeciesId> gone;
    for (const Species& species : game.bestiary.all()) {
        if (!listed.contains(species.id)) {
            gone.insert(species.id);
        }
    }
    return withoutSpecies(std::move(game), gone);
}

void BestiaryImport::add(const std::vector<text::Finding>& more)
{
    findings.insert(findings.end(), more.begin(), more.end());
    std::ranges::stable_sort(findings, std::less(), &text::Finding::place);
}

void BestiaryImport::add(const std::vector<SpeciesWarning>& warnings, const Game& game)
{
    std::vector<text::Finding> more;
    for (const SpeciesWarning& warning : warnings) {
        text::Finding& finding = more.emplace_back(text::Findings::of(warning, game));
        if (const auto own = listed.find(warning.species); own != listed.end()) {
            finding.place =
                warning.other == warning.species ? own->second.place : own->second.pairPlace;
        } else if (const auto other = listed.find(warning.other); other != listed.end()) {
            finding.place = other->second.place;
        }
    }
    add(more);
}

} // namespace grownups::io
