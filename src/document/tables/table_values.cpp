#include "document/tables/table_values.h"

#include "document/document.h"
#include "text/tables/diff_table.h"
#include "text/tables/report_tables.h"

namespace grownups {

namespace {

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
              return text::CheckTable::of(in.first->game, catalog[in.first->game.id], progress);
          },
          &document)
{
}

} // namespace grownups
