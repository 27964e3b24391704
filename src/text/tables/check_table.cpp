#include "text/tables/check_table.h"

#include "text/fill.h"
#include "text/species/findings.h"

namespace grownups::text {

using namespace Qt::StringLiterals;

CheckTable CheckTable::of(const Game& game, const Game& original, const Progress& progress)
{
    constexpr std::size_t mostRows = 300;
    const std::vector<SpeciesWarning> usual = warningsIn(original);
    const auto isUsual = [&](const SpeciesWarning& warning) {
        return std::ranges::count(usual, warning) > 0;
    };
    std::vector<SpeciesWarning> all = warningsIn(game, progress);
    const auto fromGame =
        static_cast<int>(std::ranges::stable_partition(all, std::not_fn(isUsual)).size());

    Table table{.columns = {{u"from"_s, tr("From")},
                            {u"species"_s, tr("Species")},
                            {u"message"_s, tr("Finding")}}};
    for (const SpeciesWarning& warning : std::span(all).first(std::min(all.size(), mostRows))) {
        const Finding finding = Findings::of(warning, game);
        table.rows.push_back({isUsual(warning) ? tr("the game") : tr("your edits"), finding.species,
                              finding.message});
        table.subjects.push_back(warning.species);
        table.edited.push_back(!isUsual(warning));
    }
    if (all.size() > mostRows) {
        table.note = fill(tr("The first %1 are listed."), static_cast<int>(mostRows));
    }
    return {table, static_cast<int>(all.size()) - fromGame, fromGame};
}

Table CheckTable::ofEdits() const
{
    Table own = table;
    const auto count = static_cast<std::size_t>(std::ranges::count(table.edited, true));
    own.rows.resize(count);
    own.subjects.resize(count);
    own.edited.resize(count);
    return own;
}

} // namespace grownups::text
