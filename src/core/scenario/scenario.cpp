#include "core/scenario/scenario.h"

namespace grownups {

std::vector<GameId> gamesToOffer(const GameCatalog& catalog, const Scenario& scenario,
                                 GameId chosen)
{
    std::vector<GameId> games = catalog.games();
    games.insert(games.end(), scenario.variants.begin(), scenario.variants.end());
    if (std::ranges::count(games, chosen) == 0) {
        games.push_back(chosen);
    }
    return games;
}

void forgetSpecies(Scenario& scenario, const std::function<bool(SpeciesRef)>& isGone,
                   int victimLevel)
{
    const auto namesGone = [&](const Victim& victim) {
        return victim.species && isGone(*victim.species);
    };
    const auto forget = [&](Victim& victim) {
        if (namesGone(victim)) {
            victim = {victimLevel, {}};
        }
    };

    scenario.roster.eraseIf(
        [&](const RosterMonster& monster) { return isGone(monster.species()); });
    for (std::size_t place = 0; place < scenario.roster.size(); ++place) {
        // A copy, since the loop changes the monster's own.
        const History history = scenario.roster[place].history;
        for (std::size_t row = 0; const HistoryEntry& entry : history) {
            const auto* choice = std::get_if<EventChoice>(&entry.action);
            const auto* kill =
                choice != nullptr ? std::get_if<event::Kill>(&choice->event) : nullptr;
            if (kill != nullptr && namesGone(kill->victim)) {
                scenario.roster.edit(place).history.edit(row).action =
                    EventChoice{event::Kill{{victimLevel, {}}}, choice->roll};
            }
            if (const auto* edit = std::get_if<MonsterEdit>(&entry.action);
                edit != nullptr && edit->form && isGone(*edit->form)) {
                std::get<MonsterEdit>(scenario.roster.edit(place).history.edit(row).action)
                    .form.reset();
            }
            ++row;
        }
    }

    forget(scenario.victims.one);
    for (WeightedVictim& listed : scenario.victims.list) {
        forget(listed.victim);
    }
    for (std::optional<SpeciesRef>* chosen :
         {&scenario.forecast.target.form, &scenario.body.engulfer, &scenario.gremlins.species}) {
        if (*chosen && isGone(**chosen)) {
            chosen->reset();
        }
    }
    if (std::ranges::any_of(*scenario.pinned, isGone)) {
        std::erase_if(scenario.pinned.edit(), isGone);
    }
}

} // namespace grownups
