#include "document/growth/growth_values.h"

#include "document/document.h"

namespace grownups {

namespace {

std::shared_ptr<const GameOverview> uneditedOverviewOf(const Document& document)
{
    return document.uneditedResults() ? document.uneditedResults()->overview : nullptr;
}

ChosenForm chosenIn(const Document& document)
{
    return ChosenForm::of(document.results().monster());
}

/// None in a game whose caps do not depend on them, so that changing them costs nothing there.
Prey victimsForCaps(const Document& document)
{
    return document.results().game().rules.growth.capDependsOnVictims()
               ? document.forecastQuery().prey
               : Prey();
}

bool hasOnePath(const GameOverview& overview)
{
    const GrowthRules& rules = overview.game.rules.growth;
    return rules.kind == GrowthKind::Rolls && !rules.untamedGrowOnEveryKill;
}

MapRequest mapRequestOf(const Document& document)
{
    const ViewState& view = document.view();
    return {document.results().overview,
            uneditedOverviewOf(document),
            view.mapScope,
            view.mapOrder,
            view.search,
            view.comparedGame,
            chosenIn(document),
            view.mapOrder == MapOrder::KillsToCap
                    || document.results().game().rules.growth.capDependsOnVictims()
                ? std::optional(document.forecastQuery().prey)
                : std::nullopt,
            view.mapScope == MapScope::Polymorph ? document.keptForms() : std::set<SpeciesId>()};
}

OpenFamily openFamilyOf(const GrowthValues::FamilyInputs& inputs, const Progress& progress)
{
    const Game& game = inputs.overview->game;
    const FamilyLine line =
        lineOf(familyOf(inputs.chosen.id, inputs.overview->families), game, inputs.chosen);
    return {inputs.overview, inputs.unedited, inputs.prey, line,
            meanKillsByForm(line, inputs.prey, game, progress)};
}

GrowthValues::EventInputs eventInputsOf(const Document& document)
{
    const std::optional<Event> event = document.nextEvent();
    return {document.sharedResults(), event ? resolve(*event, document.finder()).event : event};
}

TryTally tallyFor(const GrowthValues::TryInputs& inputs, const Progress& /*progress*/)
{
    const Results& results = *inputs.next.results;
    const Random luck = luckOfExperiment(results.inputs.seed, Luck::Tries, inputs.experiment);
    return inputs.next.event
               ? tallyOf(inputs.tries, luck, results.monster(), *inputs.next.event, results.game())
               : TryTally();
}

WhatIfRequest whatIfRequestOf(const Document& document)
{
    if (!document.uneditedResults()) {
        return {};
    }
    return {document.results().overview,
            uneditedOverviewOf(document),
            chosenIn(document),
            document.results().inspected,
            document.forecastQuery().prey,
            bodySettingOf(document.scenario().body, document.finder())};
}

} // namespace

using enum DerivedValue::Cost;

GrowthValues::GrowthValues(Document& document)
    : outlook(
        WithinAFrame,
        [&document] { return std::pair(document.sharedResults(), victimsForCaps(document)); },
        [](const OutlookInputs& inputs, const Progress&) {
            return outlookOf(*inputs.first, inputs.second);
        },
        &document),
      map(
          MayBeSlow,
          [this, &document] {
              return MapInputs{mapRequestOf(document), map.latest()};
          },
          [&catalog = document.catalog()](const MapInputs& inputs, const Progress& progress) {
              return growthMapOf(inputs.request, catalog, inputs.previous.get(), progress);
          },
          &document),
      openFamily(
          MayBeSlow,
          [&document] {
              return FamilyInputs{document.results().overview, uneditedOverviewOf(document),
                                  chosenIn(document), document.forecastQuery().prey};
          },
          openFamilyOf, &document),
      caps(
          MayBeSlow,
          [&document] {
              return CapsRequest{document.results().overview, uneditedOverviewOf(document),
                                 chosenIn(document),          document.view().capsView,
                                 document.pinnedSpecies(),    victimsForCaps(document)};
          },
          [&catalog = document.catalog()](const CapsRequest& request, const Progress& progress) {
              return capRowsOf(request, catalog, progress);
          },
          &document),
      nextEvent(
          WithinAFrame, [&document] { return eventInputsOf(document); },
          [](const EventInputs& inputs, const Progress&) {
              return previewNextEvent(*inputs.results, inputs.event);
          },
          &document),
      numberLine(
          WithinAFrame, [&document] { return eventInputsOf(document); },
          [](const EventInputs& inputs, const Progress&) {
              return numberLineOf(*inputs.results, inputs.event);
          },
          &document),
      tries(
          WithinAFrame,
          [&document] {
              const Scenario& scenario = document.scenario();
              return TryInputs{eventInputsOf(document), scenario.tries, scenario.experiment};
          },
          tallyFor, &document),
      whatIf(
          MayBeSlow, [&document] { return whatIfRequestOf(document); },
          [](const WhatIfRequest& request, const Progress& progress) {
              return effectsOf(request, progress);
          },
          &document)
{
    openFamily.computeAtOnceIf(
        [](const FamilyInputs& inputs) { return hasOnePath(*inputs.overview); });
    whatIf.computeAtOnceIf([](const WhatIfRequest& request) {
        return !request.unedited
               || (hasOnePath(*request.overview) && hasOnePath(*request.unedited));
    });
}

} // namespace grownups
