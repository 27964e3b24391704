#include "document/tables/wiki_cases.h"

#include <QCoreApplication>

namespace grownups {

namespace {

struct Case {
    std::string_view species;
    PageId page = PageId::Growth;
    MonsterEdit edit;
    EventKind event = eventKind<event::Kill>;
    std::optional<EncounterInputs> gremlin;
};

Case caseOf(WikiPoint point)
{
    const auto gremlin = [](const EncounterInputs& inputs) {
        return Case{.species = "gremlin", .page = PageId::Gremlins, .gremlin = inputs};
    };
    switch (point) {
    case WikiPoint::WolfCub: return {"wolf"};
    case WikiPoint::Gargoyle: return {"gargoyle"};
    case WikiPoint::Cap: return {"kobold"};
    case WikiPoint::Ceiling: return {"Demogorgon", PageId::Growth, {.level = 49, .maxHp = 450}};
    case WikiPoint::SurplusHp: return {"little dog", PageId::Growth, {.maxHp = 40}};
    case WikiPoint::WraithLimit:
        return {"large dog", PageId::Growth, {.level = 21, .maxHp = 120}, eventKind<event::Wraith>};
    case WikiPoint::HugeFalls: return {"stone giant", PageId::Body};
    case WikiPoint::Cloak: return {"dog", PageId::Body};
    case WikiPoint::CarryLimit: return {"stone golem", PageId::Body};
    case WikiPoint::Division: return gremlin({.hp = 1});
    case WikiPoint::Vapor: return gremlin({.encounter = Encounter::Vapor});
    case WikiPoint::Sunsword: return gremlin({.encounter = Encounter::Sunsword});
    case WikiPoint::Camera: return gremlin({.encounter = Encounter::Camera, .hp = 2});
    case WikiPoint::GremlinExperience: return {"gremlin", PageId::Body};
    case WikiPoint::OddHp:
    case WikiPoint::SeeksWater:
    case WikiPoint::ManyAttacks:
    case WikiPoint::FrailLegion: break;
    }
    return gremlin({});
}

} // namespace

bool hasCase(WikiPoint point)
{
    return point != WikiPoint::SeeksWater && point != WikiPoint::ManyAttacks
           && point != WikiPoint::FrailLegion;
}

void openCase(WikiPoint point, Document& document)
{
    // The wiki's pages are mostly about this game.
    constexpr GameId gameId = classicGame;
    const Case shown = caseOf(point);
    const SpeciesId species = document.catalog()[gameId].bestiary.named(shown.species).value();
    document.edit(QCoreApplication::translate("WikiCases", "Open a case"),
                  [&](ScenarioEditor& editor) {
                      editor.setGame(gameId);
                      if (shown.gremlin) {
                          GremlinInputs& inputs = editor.scenario().gremlins;
                          inputs.ownGame.reset();
                          inputs.species.reset();
                          inputs.one = *shown.gremlin;
                      }
                  });
    const Monster monster = applyVitals(
        typicalMonster(document.results().game()[species], document.results().game().rules),
        shown.edit);
    document.updateView([&](ViewState& view) {
        view.selection = {
            .subject =
                Preview{{gameId, species}, {}, Vitals{monster.level, monster.hp, monster.maxHp}}};
        view.page = shown.page;
        view.inspectorTab = InspectorTab::Monster;
        view.showsWholeMap = false;
        view.search.clear();
        view.nextEventKind = shown.event;
        view.gremlinsTab = shown.gremlin ? GremlinsTab::One : view.gremlinsTab;
    });
}

} // namespace grownups
