#include "support/random_use.h"

#include "core/forecast/comparison.h"
#include "core/growth/tries.h"
#include "document/fights/fight_actions.h"
#include "document/pets/pet_actions.h"
#include "document/scenario/user_actions.h"
#include "support/games.h"
#include "support/hard_cases.h"
#include "support/random_rules.h"

namespace grownups::test {

void useAtRandom(Document& document, Random& random)
{
    const std::shared_ptr<const Results> results = document.sharedResults();
    const auto below = [&](std::size_t count) { return random.roll(static_cast<int>(count)) - 1; };
    const auto& all = results->game().bestiary.all();
    // The last species is the user's own, if there is one.
    const SpeciesId any = random.roll(3) == 1 ? all.back().id : all[below(all.size())].id;
    const Family family = familyOf(results->monster().species, results->overview->families);
    const SpeciesId near = family.members[below(family.members.size())];
    const auto edit = [&](const Document::Edit& change) { document.edit("Edit", change); };
    UserActions actions(document);
    PetActions pet(document);
    FightActions fights(document);
    const std::vector<GameId> games =
        gamesToOffer(document.catalog(), document.scenario(), document.scenario().game);

    const std::vector<std::function<void()>> uses{
        [&] { document.preview(any); },
        [&] { actions.play(static_cast<Repeat>(below(3))); },
        [&] { actions.play(Repeat::Once, ChosenRoll{random.roll(9)}); },
        [&] { actions.switchGame(games[below(games.size())]); },
        [&] { actions.selectRow(below(results->timeline.size())); },
        [&] { actions.removeRow(below(results->timeline.size())); },
        [&] {
            actions.selectMonster(results->roster.empty()
                                      ? MonsterId{}
                                      : results->roster[below(results->roster.size())].id);
        },
        [&] { actions.removeMonster(); },
        [&] { importSpecies(document, chainOfSpecies(random.roll(12), random.roll(2) == 1)); },
        [&] { actions.rollNewborn(any); },
        [&] { actions.copySpecies(near); },
        [&] { actions.deleteSpecies(all.back().id); },
        [&] { actions.revertSpecies(near); },
        [&] { actions.setGenocided(near, random.roll(3) == 1); },
        [&] { actions.setPinned(any, random.roll(2) == 1); },
        [&] { actions.setSeed(random.roll(1000)); },
        [&] {
            edit([&](ScenarioEditor& editor) {
                editor.editMonster({.level = below(60), .maxHp = random.roll(450)});
            });
        },
        [&] { edit([&](ScenarioEditor& editor) { editor.setVictim(any); }); },
        [&] {
            edit([&](ScenarioEditor& editor) {
                editor.setSpeciesField(near, SpeciesField::BaseLevel, below(60));
            });
        },
        [&] {
            edit([&](ScenarioEditor& editor) {
                editor.setSpeciesField(near, nextFormFields.at(below(3)), NextForm(any));
            });
        },
        [&] {
            document.updateView([&](ViewState& view) {
                view.nextEventKind = static_cast<EventKind>(below(enumCount<EventKind>));
            });
        },
        [&] {
            document.updateView([&](ViewState& view) {
                view.page = static_cast<PageId>(below(enumCount<PageId>));
            });
        },
        [&] {
            document.updateView([&](ViewState& view) {
                view.forecastTab = static_cast<ForecastTab>(below(enumCount<ForecastTab>));
                view.howLongView = static_cast<HowLongView>(below(enumCount<HowLongView>));
                view.overTimeView = static_cast<OverTimeView>(below(enumCount<OverTimeView>));
                view.sweepInput = static_cast<SweepInput>(below(enumCount<SweepInput>));
            });
        },
        [&] {
            edit([&](ScenarioEditor& editor) {
                ForecastInputs& inputs = editor.scenario().forecast;
                editor.scenario().victims.source = static_cast<VictimSource>(below(3));
                editor.scenario().victims.petOnly = random.roll(2) == 1;
                inputs.target = {static_cast<TargetKind>(below(5)), below(30), editor.refTo(near)};
                inputs.runs = below(20);
                const PlanStep step{allStepKinds()[below(allStepKinds().size())], below(5)};
                inputs.plan.resize(below(4), step);
                inputs.pinned.resize(below(3),
                                     frozenPlanOf(editor.catalog(), editor.scenario(), *results));
            });
        },
        [&] {
            document.updateView([&](ViewState& view) {
                view.gremlinsTab = static_cast<GremlinsTab>(below(enumCount<GremlinsTab>));
                view.colonyTab = static_cast<ColonyTab>(below(enumCount<ColonyTab>));
                view.tablesTab = static_cast<TablesTab>(below(enumCount<TablesTab>));
                view.colonyTurn = below(30);
            });
        },
        [&] {
            edit([&](ScenarioEditor& editor) {
                GremlinInputs& inputs = editor.scenario().gremlins;
                inputs.species =
                    editor.refTo(random.roll(2) == 1 ? std::optional(any) : std::nullopt);
                inputs.ownGame =
                    random.roll(4) == 1 ? std::optional(games[below(games.size())]) : std::nullopt;
                inputs.colony = {.founders = random.roll(3),
                                 .healing = below(2),
                                 .lights = {{below(9), static_cast<LightSource>(below(4))}}};
                inputs.one = {.encounter = static_cast<Encounter>(below(enumCount<Encounter>)),
                              .isHero = random.roll(2) == 1,
                              .tries = below(3)};
                editor.scenario().body.engulfer = editor.refTo(any);
                const auto measure = static_cast<Measure>(below(enumCount<Measure>));
                editor.scenario().tables.filter.bounds.resize(below(2), {measure});
            });
        },
        [&] {
            edit([&](ScenarioEditor& editor) {
                RuleSet rules = results->game().rules;
                editRulesAtRandom(rules, random);
                for (const Rule rule : allOf<Rule>()) {
                    if (appliesTo(document.catalog().info(editor.scenario().game.builtIn()).rules,
                                  rule)
                        && random.roll(3) == 1) {
                        editor.setRule(rule, valueOf(rules, rule));
                    }
                }
                editor.editMonster({.tame = random.roll(2) == 1});
            });
        },
        [&] {
            const Game& game = results->game();
            const GameId variant = document.catalog().idOf(variantOf(
                "Mine " + std::to_string(below(2)), game, document.catalog()[game.id.builtIn()]));
            edit([&](ScenarioEditor& editor) { editor.moveEditsInto(variant); });
        },
        [&] {
            document.updateView([&](ViewState& view) {
                view.inspectorTab = static_cast<InspectorTab>(below(enumCount<InspectorTab>));
            });
        },
        [&] {
            const Game& game = results->game();
            const SpeciesId species = random.roll(2) == 1 ? any : near;
            pet.follow(
                {game.id, typicalMonster(game[species], game.rules), Birthplace{random.roll(9)}});
        },
        [&] {
            pet.seeKills(random.roll(2) == 1 ? std::optional(any) : std::nullopt, random.roll(12));
        },
        [&] { pet.seeEvent(static_cast<EventKind>(below(enumCount<EventKind>))); },
        [&] { pet.seeForm(near); },
        [&] { pet.seeItGrowUp(); },
        [&] {
            edit([&](ScenarioEditor& editor) {
                editor.observe(seen::Reading{{below(12), 1, random.roll(90)}});
            });
        },
        [&] { pet.goDown(); },
        [&] { pet.tryFromHere(); },
        [&] { fights.chooseFoe(any); },
        [&] { fights.watchAnother(); },
        [&] { fights.polymorph(random.roll(2) == 1 ? std::optional(any) : std::nullopt); },
        [&] { fights.loseLevel(); },
        [&] {
            fights.setKept({&any, 1}, true);
        },
        [&] {
            edit([&](ScenarioEditor& editor) {
                Scenario& scenario = editor.scenario();
                addRolled(scenario.tries, below(5));
                scenario.fights.petGear = {static_cast<GearKind>(below(enumCount<GearKind>))};
                scenario.polymorph.source =
                    static_cast<PolymorphSource>(below(enumCount<PolymorphSource>));
                scenario.gremlins.farm = {.roundTurns = random.roll(farmTurns),
                                          .harvest = below(20)};
                editor.setPlace({random.roll(30), random.roll(14)});
            });
        },
        [&] { document.undoStack().undo(); },
        [&] { document.undoStack().redo(); },
    };
    uses[below(uses.size())]();
}

} // namespace grownups::test
