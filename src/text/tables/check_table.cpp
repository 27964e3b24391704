#include "text/tables/check_table.h"

#include "text/fill.h"

namespace grownups::text {

using namespace Qt::StringLiterals;

CheckTable CheckTable::of(const Game& game, const Game& original,
                          const std::vector<Finding>* inSource, const Progress& progress)
{
    constexpr std::size_t mostRows = 300;
    const std::vector<SpeciesWarning> usual = warningsIn(original);
    const auto isUsual = [&](const SpeciesWarning& warning) {
        return std::ranges::count(usual, warning) > 0;
    };
    std::vector<SpeciesWarning> warnings = warningsIn(game, progress);
    const std::size_t fromEdits =
        warnings.size() - std::ranges::stable_partition(warnings, std::not_fn(isUsual)).size();
    std::vector<Finding> findings = inSource != nullptr ? *inSource : std::vector<Finding>();
    std::ranges::stable_partition(findings, &Finding::isError);

    CheckTable check{.table = {.columns = {{u"from"_s, tr("From")},
                                           {u"species"_s, tr("Species")},
                                           {u"message"_s, tr("Finding")}}}};
    QStringList sentences{
        fromEdits == 0 ? tr("No warnings from your edits.")
                       : tr("%n warnings from your edits.", nullptr, static_cast<int>(fromEdits))};
    if (inSource != nullptr) {
        warnings.resize(fromEdits);
        sentences.prepend(fill(tr("In the source: %1"), Findings::summary(findings)));
    } else {
        check.fromGame = static_cast<int>(warnings.size() - fromEdits);
    }
    if (warnings.size() + findings.size() > mostRows) {
        sentences << (check.table.note =
                          fill(tr("The first %1 are listed."), static_cast<int>(mostRows)));
        warnings.resize(std::min(warnings.size(), mostRows));
        findings.resize(mostRows - warnings.size());
    }
    check.summary = sentences.join(u' ');

    const auto add = [&](const QString& from, const Finding& finding, bool isFromEdits) {
        check.table.rows.push_back(
            {from, finding.species,
             finding.isError ? fill(tr("Error: %1"), finding.message) : finding.message});
        check.table.edited.push_back(isFromEdits);
        check.species.push_back(game.bestiary.named(finding.species.toStdString()));
    };
    for (const SpeciesWarning& warning : warnings) {
        add(isUsual(warning) ? tr("the game") : tr("your edits"), Findings::of(warning, game),
            !isUsual(warning));
    }
    for (const Finding& finding : findings) {
        add(finding.place.file.isEmpty() ? tr("the source") : Findings::place(finding.place),
            finding, false);
    }
    return check;
}

Table CheckTable::withoutGamesOwn() const
{
    Table own = table;
    if (fromGame) {
        const auto count = static_cast<std::size_t>(std::ranges::count(table.edited, true));
        own.rows.resize(count);
        own.edited.resize(count);
    }
    return own;
}

} // namespace grownups::text
