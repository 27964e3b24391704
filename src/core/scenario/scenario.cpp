#include "core/scenario/scenario.h"

namespace grownups {
namespace {

/// Nothing if it is of no use without the species.
std::optional<Observation> withoutSpecies(Observation observation,
                                          const std::function<bool(SpeciesRef)>& isGone,
                                          int victimLevel)
{
    if (auto* events = std::get_if<seen::Events>(&observation);
        events != nullptr && events->victim && isGone(*events->victim)) {
        events->victim.reset();
        events->victimLevel = victimLevel;
    }
    if (auto* reading = std::get_if<seen::Reading>(&observation);
        reading != nullptr && reading->form && isGone(*reading->form)) {
        reading->form.reset();
    }
    if (const auto* polymorph = std::get_if<seen::Polymorph>(&observation);
        polymorph != nullptr && isGone(polymorph->form)) {
        return std::nullopt;
    }
    const auto* sight = std::get_if<seen::Form>(&observation);
    return sight != nullptr && isGone(sight->form) ? std::nullopt : std::optional(observation);
}

void forgetInObservations(SharedList<RosterMonster>& roster,
                          const std::function<bool(SpeciesRef)>& isGone, int victimLevel)
{
    for (std::size_t place = 0; place < roster.size(); ++place) {
        if (!roster[place].following) {
            continue;
        }
        History kept;
        for (const HistoryEntry& entry : roster[place].history) {
            if (const auto observation =
                    withoutSpecies(std::get<Observation>(entry.action), isGone, victimLevel)) {
                kept.push_back({entry.id, *observation});
            }
        }
        if (kept != roster[place].history) {
            roster.edit(place).history = kept;
        }
    }
}

void forgetInPlayedEntries(SharedList<RosterMonster>& roster,
                           const std::function<bool(SpeciesRef)>& isGone, int victimLevel)
{
    for (std::size_t place = 0; place < roster.size(); ++place) {
        // A copy, since the loop changes the monster's own.
        const History history = roster[place].history;
        for (std::size_t row = 0; const HistoryEntry& entry : history) {
            const auto* choice = std::get_if<EventChoice>(&entry.action);
            const auto* kill =
                choice != nullptr ? std::get_if<event::Kill>(&choice->event) : nullptr;
            if (kill != nullptr && kill->victim.species && isGone(*kill->victim.species)) {
                roster.edit(place).history.edit(row).action =
                    EventChoice{event::Kill{{victimLevel, {}}}, choice->roll};
            }
            if (const auto* edit = std::get_if<MonsterEdit>(&entry.action);
                edit != nullptr && edit->form && isGone(*edit->form)) {
                std::get<MonsterEdit>(roster.edit(place).history.edit(row).action).form.reset();
            }
            if (const auto* polymorph = std::get_if<Polymorph>(&entry.action);
                polymorph != nullptr && polymorph->form && isGone(*polymorph->form)) {
                std::get<Polymorph>(roster.edit(place).history.edit(row).action).form.reset();
            }
            ++row;
        }
    }
}

} // namespace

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

    const auto forget = [&](Victim& victim) {
        if (victim.species && isGone(*victim.species)) {
            victim = {victimLevel, {}};
        }
    };

    scenario.roster.eraseIf(
        [&](const RosterMonster& monster) { return isGone(monster.species()); });
    forgetInPlayedEntries(scenario.roster, isGone, victimLevel);

    forgetInObservations(scenario.roster, isGone, victimLevel);

    forget(scenario.victims.one);
    for (WeightedVictim& listed : scenario.victims.list) {
        forget(listed.victim);
    }
    for (std::optional<SpeciesRef>* chosen :
         {&scenario.forecast.target.form, &scenario.body.engulfer, &scenario.gremlins.species,
          &scenario.gremlins.pet, &scenario.fights.foe}) {
        if (*chosen && isGone(**chosen)) {
            chosen->reset();
        }
    }
    for (Shared<std::vector<SpeciesRef>>* list : {&scenario.pinned, &scenario.polymorph.kept}) {
        if (std::ranges::any_of(**list, isGone)) {
            std::erase_if(list->edit(), isGone);
        }
    }
}

} // namespace grownups
