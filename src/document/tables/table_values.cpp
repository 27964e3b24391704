#include "document/tables/table_values.h"

#include "core/tables/filter.h"
#include "document/document.h"
#include "document/games/source_watch.h"
#include "text/fill.h"
#include "text/tables/diff_table.h"
#include "text/tables/report_tables.h"

namespace grownups {

namespace {

TableValues::SpeciesInputs speciesInputsOf(const Document& document)
{
    const std::optional<int> ownLevel = document.scenario().tables.ownVictimLevel;
    return {document.results().overview,
            tableKindOf(document.view().tablesTab).value_or(TableKind::Caps),
            ownLevel ? Prey{VictimMix::ofLevel(*ownLevel)} : document.forecastQuery().prey,
            bodySettingOf(document.scenario().body, document.finder()), text::currentLanguage()};
}

TableValues::ComparisonInputs comparisonInputsOf(const Scenario& scenario)
{
    const TableInputs& tables = scenario.tables;
    return {{tables.first, tables.second},
            {tables.first == tables.second ? GameEdits() : scenario.edits.of(tables.first),
             scenario.edits.of(tables.second)},
            text::currentLanguage()};
}

std::set<SpeciesId> speciesMatching(const TableValues::MatchInputs& in)
{
    std::set<SpeciesId> found;
    if (in.names) {
        for (const NamedSpecies& match : in.names->search(in.query)) {
            found.insert(match.id);
        }
    } else {
        for (const Species& species : in.overview->game.bestiary.all()) {
            found.insert(found.end(), species.id);
        }
    }
    std::erase_if(found, [&](SpeciesId id) {
        return !passes(in.overview->game[id], in.filter, *in.overview, in.body);
    });
    return found;
}

} // namespace

using enum DerivedValue::Cost;

TableValues::TableValues(Document& document)
    : names(
        WithinAFrame, [&document] { return document.results().overview; },
        [&catalog = document.catalog()](const std::shared_ptr<const GameOverview>& overview,
                                        const Progress&) {
            return NameIndex(overview->game, catalog.renames);
        },
        &document),
      matches(
          WithinAFrame,
          [this, &document] {
              const std::string query =
                  text::toText(document.view().search).trimmed().toStdString();
              return MatchInputs{document.results().overview,
                                 query.empty() ? nullptr : names.current(), query,
                                 document.scenario().tables.filter,
                                 bodySettingOf(document.scenario().body, document.finder())};
          },
          [](const MatchInputs& in, const Progress&) { return speciesMatching(in); }, &document),
      species(
          MayBeSlow, [&document] { return speciesInputsOf(document); },
          [](const SpeciesInputs& in, const Progress& progress) {
              return text::ReportTables::of(in.kind, in.overview->game, in.prey, in.body, progress);
          },
          &document),
      comparison(
          MayBeSlow, [&document] { return comparisonInputsOf(document.scenario()); },
          [&catalog = document.catalog()](const ComparisonInputs& in, const Progress& progress) {
              const Game first = applyEdits(catalog[in.games[0]], in.edits[0]);
              checkIn(progress, 0);
              const Game second = applyEdits(catalog[in.games[1]], in.edits[1]);
              return text::DiffTable::of({first, catalog[first.id]}, {second, catalog[second.id]},
                                         catalog.renames, progress);
          },
          &document),
      check(
          MayBeSlow,
          [&document] {
              return CheckInputs{document.results().overview, document.source().shown(),
                                 text::currentLanguage()};
          },
          [&catalog = document.catalog()](const CheckInputs& in, const Progress& progress) {
              const Game& game = in.overview->game;
              return text::CheckTable::of(game, catalog[game.id],
                                          in.source ? &in.source->findings : nullptr, progress);
          },
          &document)
{
    QObject::connect(&document.source(), &SourceWatch::changed, &check, [this] {
        check.invalidate();
        check.refresh();
    });
}

} // namespace grownups
