#include "document/tables/table_values.h"

#include "document/document.h"
#include "text/fill.h"
#include "text/species/findings.h"
#include "text/tables/diff_table.h"
#include "text/tables/report_tables.h"

namespace grownups {

using namespace Qt::StringLiterals;

namespace {

using Check = TableValues::Check;

class CheckTable
{
    Q_DECLARE_TR_FUNCTIONS(CheckTable)

public:
    static Check of(const Game& game, const Game& original, const Progress& progress)
    {
        constexpr std::size_t mostRows = 300;
        const std::vector<SpeciesWarning> usual = warningsIn(original);
        const auto isUsual = [&](const SpeciesWarning& warning) {
            return std::ranges::count(usual, warning) > 0;
        };
        std::vector<SpeciesWarning> all = warningsIn(game, progress);
        const auto fromGame =
            static_cast<int>(std::ranges::stable_partition(all, std::not_fn(isUsual)).size());

        text::Table table{.columns = {{u"from"_s, tr("From")},
                                      {u"species"_s, tr("Species")},
                                      {u"message"_s, tr("Finding")}}};
        for (const SpeciesWarning& warning : std::span(all).first(std::min(all.size(), mostRows))) {
            const text::Finding finding = text::Findings::of(warning, game);
            table.rows.push_back({isUsual(warning) ? tr("the game") : tr("your edits"),
                                  finding.species, finding.message});
            table.subjects.push_back(warning.species);
        }
        if (all.size() > mostRows) {
            table.note = text::fill(tr("The first %1 are listed."), static_cast<int>(mostRows));
        }
        return {table, static_cast<int>(all.size()) - fromGame, fromGame};
    }
};

TableValues::SpeciesInputs speciesInputsOf(const Document& document)
{
    return {document.results().overview,
            tableKindOf(document.view().tablesTab).value_or(TableKind::Caps),
            document.scenario().tables.victimLevel,
            bodySettingOf(document.scenario().body, document.finder()), text::currentLanguage()};
}

TableValues::ComparisonInputs comparisonInputsOf(const Scenario& scenario)
{
    const TableInputs& tables = scenario.tables;
    return {{tables.first, tables.second},
            {scenario.edits.of(tables.first), scenario.edits.of(tables.second)},
            text::currentLanguage()};
}

} // namespace

using enum DerivedValue::Cost;

TableValues::TableValues(Document& document)
    : species(
        MayBeSlow, [&document] { return speciesInputsOf(document); },
        [](const SpeciesInputs& in, const Progress& progress) {
            return text::ReportTables::of(in.kind, in.overview->game, in.victimLevel, in.body,
                                          progress);
        },
        &document),
      comparison(
          MayBeSlow, [&document] { return comparisonInputsOf(document.scenario()); },
          [&catalog = document.catalog()](const ComparisonInputs& in, const Progress& progress) {
              const Game first = applyEdits(catalog[in.games[0]], in.edits[0]);
              checkIn(progress, 0);
              return text::DiffTable::of(first, applyEdits(catalog[in.games[1]], in.edits[1]),
                                         catalog.renames, progress);
          },
          &document),
      check(
          MayBeSlow,
          [&document] { return std::pair(document.results().overview, text::currentLanguage()); },
          [&catalog = document.catalog()](const auto& in, const Progress& progress) {
              return CheckTable::of(in.first->game, catalog[in.first->game.id], progress);
          },
          &document)
{
}

} // namespace grownups
