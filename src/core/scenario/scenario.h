#pragma once

#include "core/fights/inputs.h"
#include "core/forecast/inputs.h"
#include "core/games/game_catalog.h"
#include "core/games/game_edits.h"
#include "core/gremlins/inputs.h"
#include "core/growth/birth.h"
#include "core/growth/events.h"
#include "core/growth/inputs.h"
#include "core/pets/observation.h"
#include "core/polymorph/inputs.h"
#include "core/tables/inputs.h"

#include <functional>

namespace grownups {

enum class MonsterId : std::uint32_t {};
/// Names a row of a history, and with the seed decides its luck.
enum class EntryId : std::uint32_t {};

/// An event as the user asked for it, before a game's data gives its victim a level.
struct EventChoice {
    Event event;
    std::optional<ChosenRoll> roll;

    bool operator==(const EventChoice&) const = default;
};

/// The user's hand on the monster: what is set replaces what it had.
struct MonsterEdit {
    std::optional<Sex> sex;
    std::optional<int> level;
    std::optional<int> hp;
    std::optional<int> maxHp;
    std::optional<bool> onHomePlane;
    std::optional<SpeciesRef> form; ///< A game that lacks it leaves the form as it is.
    std::optional<bool> tame;

    bool operator==(const MonsterEdit&) const = default;
};

struct HistoryEntry {
    EntryId id{};
    /// A followed pet has only observations, and a played monster none.
    std::variant<EventChoice, MonsterEdit, Observation, Polymorph, LevelLoss> action;

    bool operator==(const HistoryEntry&) const = default;
};

using History = SharedList<HistoryEntry>;

/// In all the histories of a scenario together.
inline constexpr std::size_t mostEvents = 100'000;

/// What a monster has besides, if it is followed in a real game and not played here.
struct Following {
    bool knowsSex = false;
    /// The last messages that were pasted, by which the next paste is told from what it repeats.
    Shared<std::vector<std::string>> lastMessages;

    bool operator==(const Following&) const = default;
};

struct RosterMonster {
    MonsterId id{};
    std::string name;
    GameId game; ///< The game whose ids `start` uses.
    Monster start;
    /// Set while its level and HP are as they were rolled. A followed pet with a birthplace may
    /// have any level and HP that it can be born with there.
    std::optional<Birthplace> bornAt;
    History history;
    std::optional<Following> following;

    SpeciesRef species() const { return {game, start.species}; }
    bool operator==(const RosterMonster&) const = default;
};

/// Keys for luck that belongs to no monster or entry. Ids never reach them.
enum class Luck : std::uint64_t {
    Samples = 1ULL << 32U,
    Colony,
    OtherColonies,
    Encounter,
    Victim,
    Tries,
    Duel,
    Farm,
    Legion
};

template <class Id>
Random luckFrom(std::uint32_t seed, Id id)
{
    return Random(seed).fork(static_cast<std::uint64_t>(id));
}

/// Experiment 0 has the seed's own luck, which is what saved runs were simulated with.
inline Random luckOfExperiment(std::uint32_t seed, Luck kind, std::uint32_t experiment)
{
    constexpr std::uint64_t beyondAnyRun = 1ULL << 32U;
    const Random luck = luckFrom(seed, kind);
    return experiment == 0 ? luck : luck.fork(beyondAnyRun + experiment);
}

/// Everything that the user has made. Undo steps from one of these to another. Copies share
/// their large parts, so an undo step or a slide costs only what differs.
struct Scenario {
    GameId game;
    std::vector<GameId> variants; ///< The user's own games, which stand among the others.
    EditsByGame edits;
    SharedList<RosterMonster> roster;
    std::uint32_t seed = 1;
    std::uint32_t idsUsed = 0;
    /// Gives tries, runs and one gremlin other luck, where a new seed would change a history too.
    std::uint32_t experiment = 0;

    Victims victims;

    Birthplace place; ///< Where victims turn up and newborns are born.
    Shared<std::vector<SpeciesRef>> pinned;
    Tries tries;
    ForecastInputs forecast;
    FightInputs fights;
    PolymorphInputs polymorph;
    BodyInputs body;
    GremlinInputs gremlins;
    TableInputs tables;

    GameEdits& gameEdits() { return edits.edit(game); }
    const GameEdits& gameEdits() const { return edits.of(game); }

    /// The luck that goes with a monster's or an entry's id.
    template <class Id>
    Random luckOf(Id id) const
    {
        return luckFrom(seed, id);
    }

    bool operator==(const Scenario&) const = default;
};

/// The built-in games and then the scenario's variants, with this one among them in any case.
std::vector<GameId> gamesToOffer(const GameCatalog& catalog, const Scenario& scenario,
                                 GameId chosen);

/// Takes out every mention of the species that are gone; it is the one list of the places that name
/// a species. A monster goes with its species, and a victim gets the level given. A pinned plan
/// has its own copy of the species, and stays. The sight of a form goes with that form.
void forgetSpecies(Scenario& scenario, const std::function<bool(SpeciesRef)>& isGone,
                   int victimLevel);

inline constexpr Range seedRange{0, 999'999};

} // namespace grownups
