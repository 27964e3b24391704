#include "core/pets/pet_state.h"

#include "core/forecast/kill_odds.h"
#include "core/growth/birth_odds.h"
#include "core/pets/unseen_kills.h"
#include "core/polymorph/polymorph.h"

namespace grownups {
namespace {

MonsterOdds keepIf(MonsterOdds odds, const StateTest& isKept)
{
    std::erase_if(odds,
                  [&](const auto& state) { return state.first.dead || !isKept(state.first); });
    return odds;
}

MonsterOdds livingOf(const MonsterOdds& odds)
{
    return keepIf(odds, [](const Monster&) { return true; });
}

MonsterOdds dividedBy(MonsterOdds odds, double total)
{
    for (auto& [monster, chance] : odds) {
        chance /= total;
    }
    return odds;
}

MonsterOdds withEitherSex(const MonsterOdds& odds)
{
    MonsterOdds both;
    for (const auto& [state, chance] : odds) {
        for (Monster monster = state; const Sex sex : allOf<Sex>()) {
            monster.sex = sex;
            both[monster] += chance / 2;
        }
    }
    return both;
}

/// Works one observation into the odds.
class Observer
{
public:
    Observer(const PetState& before, const SpeciesFinder& finder,
             const std::optional<Prey>& unseenVictims)
        : m_finder(finder),
          m_game(finder.game()),
          m_unseenVictims(unseenVictims),
          m_living(livingOf(before.states.odds())),
          m_state{before.states, before.justGrown, before.place, before.firstForm,
                  before.formLastSeen}
    {
    }

    PetState take(const Observation& observation)
    {
        std::visit([this](const auto& each) { see(each); }, observation);
        if (isEvidence(observation) && m_state.isCounted()) {
            m_state.formLastSeen = m_state.states.youngest().species;
        }
        return std::move(m_state);
    }

private:
    void see(const seen::Place& arrival) { m_state.place = arrival.place; }

    void see(const seen::Polymorph& polymorph)
    {
        const std::optional<NamedSpecies> named = m_finder.find(polymorph.form);
        if (!named || !m_game.hasFights()) {
            m_state.fit = Fit::NotInThisGame;
            return;
        }
        // Where the new HP is rolled afresh, only the sex is left of what it was.
        MonsterOdds starts;
        MonsterOdds odds;
        for (const auto& [monster, chance] : m_living) {
            if (monster.species == named->id) {
                odds[monster] += chance;
                continue;
            }
            starts[m_game.rules.fights.polymorphRollsNewHp
                       ? Monster{.sex = monster.sex, .tame = monster.tame}
                       : monster] += chance;
        }
        for (const auto& [start, chance] : starts) {
            for (const auto& [after, share] :
                 statesAsForm(start, named->id, m_state.place, m_game)) {
                odds[unhurt(after)] += chance * share;
            }
        }
        m_state.named = m_state.firstForm = m_state.formLastSeen = named->id;
        adopt(odds, {});
    }

    void see(const seen::LevelLoss& /*loss*/)
    {
        if (!m_game.hasFights()) {
            m_state.fit = Fit::NotInThisGame;
            return;
        }
        MonsterOdds odds;
        EveryChance dice;
        for (const auto& [monster, chance] : m_living) {
            do {
                if (const Monster after = loseLevel(monster, m_game, dice);
                    after.level < monster.level) {
                    odds[unhurt(after)] += chance * dice.odds();
                }
            } while (dice.next());
        }
        adopt(odds, {});
    }

    void see(const seen::Events& events)
    {
        if (const auto victim = events.victim ? m_finder.find(*events.victim) : std::nullopt) {
            m_state.named = victim->id;
        }
        const Prey prey = events.isKills() ? victimsOf(events) : Prey();
        const auto after = [&](const MonsterOdds& starts, int count) {
            return events.isKills() ? afterKills(starts, count, prey)
                                    : afterMagic(starts, count, eventOf(events.kind));
        };
        // Only the living have a last event. Each form goes through it apart from the others, which
        // tells who changed form in it.
        std::map<SpeciesId, MonsterOdds> byForm;
        for (const auto& [monster, chance] : livingOf(after(m_living, events.count - 1))) {
            byForm[monster.species][monster] = chance;
        }
        MonsterOdds odds;
        MonsterOdds justGrown;
        for (const auto& [form, starts] : byForm) {
            for (const auto& [monster, chance] : after(starts, 1)) {
                odds[monster] += chance;
                if (monster.species != form) {
                    justGrown[monster] += chance;
                }
            }
        }
        adopt(odds, justGrown);
    }

    void see(const seen::Form& sight)
    {
        const std::optional<NamedSpecies> named = m_finder.find(sight.form, sight.sex);
        if (!named) {
            m_state.fit = Fit::NotInThisGame;
            return;
        }
        m_state.named = named->id;
        const StateTest hasForm = [&](const Monster& monster) {
            return monster.species == named->id;
        };
        const MonsterOdds grown = keepIf(m_state.justGrown, hasForm);
        const MonsterOdds fitting = sight.isNew ? grown : keepIf(m_living, hasForm);
        m_state.chanceBeforehand = totalOf(fitting) / totalOf(m_state.states.odds());
        if (!fitting.empty()) {
            adopt(ofSex(fitting, sight.sex), ofSex(grown, sight.sex));
            return;
        }
        std::map<SpeciesId, bool> known;
        const MonsterOdds caughtUp = catchUp(hasForm, [&](const Monster& monster) {
            const auto [entry, isNew] = known.try_emplace(monster.species);
            if (isNew) {
                entry->second = !hasForm(monster) && leadsTo(monster.species, named->id, m_game);
            }
            return entry->second;
        });
        adopt(ofSex(caughtUp, sight.sex), ofSex(caughtUp, sight.sex));
    }

    void see(const seen::Reading& reading)
    {
        if (const auto named =
                reading.form ? m_finder.find(*reading.form, reading.sex) : std::nullopt) {
            m_state.named = named->id;
        }
        const Vitals& vitals = reading.vitals;
        const StateTest isAsRead = [&](const Monster& monster) {
            return monster.level == vitals.level && monster.maxHp == vitals.maxHp
                   && monster.species == m_state.named.value_or(monster.species);
        };
        MonsterOdds fitting = keepIf(m_living, isAsRead);
        m_state.chanceBeforehand = totalOf(fitting) / totalOf(m_state.states.odds());
        if (fitting.empty()) {
            fitting = catchUp(isAsRead, [&](const Monster& monster) {
                return monster.level <= vitals.level && monster.maxHp <= vitals.maxHp;
            });
        }
        if (fitting.empty()) {
            m_state.fit = Fit::Overrules;
            for (const auto& [state, chance] : m_state.states.odds()) {
                fitting[overruled(state, reading)] += chance;
            }
        }
        fitting = ofSex(fitting, reading.sex);
        adopt(fitting, {});
        // A reading does not say when it took its form, so "it grew up" may still follow.
        m_state.justGrown = keepIf(m_state.states.odds(), [this](const Monster& monster) {
            return monster.species != m_state.firstForm;
        });
    }

    /// Where the line gives no form, it has the one that kills would bring by its level.
    Monster overruled(Monster monster, const seen::Reading& reading) const
    {
        monster.dead = false;
        monster.sex = reading.sex.value_or(monster.sex);
        monster.level = reading.vitals.level;
        monster.hp = monster.maxHp = reading.vitals.maxHp;
        if (m_state.named) {
            monster.species = *m_state.named;
            return monster;
        }
        if (monster.level < m_game[monster.species].baseLevel
            && leadsTo(m_state.firstForm, monster.species, m_game)) {
            monster.species = m_state.firstForm;
        }
        for (int change = 0; change < monster.level; ++change) {
            const auto next =
                successorOf(m_game[monster.species], monster.sex, GainSource::Kill, m_game);
            if (!next || monster.level < m_game[next->form].baseLevel) {
                break;
            }
            monster.species = next->form;
        }
        return monster;
    }

    /// The states that fit after the fewest unseen kills; none if no kills would do.
    MonsterOdds catchUp(const StateTest& fits, const StateTest& isOnTheWay)
    {
        const MonsterOdds starts = keepIf(m_living, isOnTheWay);
        if (starts.empty()) {
            return {};
        }
        // Where weak victims count for nothing, it must have met stronger ones.
        for (const Prey& prey : {usualVictims(), anyVictims()}) {
            if (auto found = fewestKillsUntil(fits, isOnTheWay, starts, prey, m_game)) {
                m_state.fit = Fit::AfterUnseenKills;
                m_state.unseenKills = found->kills;
                return std::move(found->fitting);
            }
        }
        return {};
    }

    /// Scales the odds to sum to 1. With none left, the observation cannot be.
    void adopt(const MonsterOdds& odds, const MonsterOdds& justGrown)
    {
        if (odds.empty()) {
            m_state.fit = Fit::Impossible;
            return;
        }
        const double total = totalOf(odds);
        m_state.justGrown = dividedBy(justGrown, total);
        m_state.states = PossibleStates(dividedBy(odds, total));
    }

    /// A sex that no state has is ignored, since it matters far less than the rest of what was
    /// seen.
    static MonsterOdds ofSex(const MonsterOdds& odds, std::optional<Sex> sex)
    {
        const MonsterOdds kept =
            keepIf(odds, [sex](const Monster& monster) { return monster.sex == sex; });
        return kept.empty() ? odds : kept;
    }

    MonsterOdds afterKills(const MonsterOdds& starts, int count, const Prey& prey) const
    {
        if (count == 0 || starts.empty()) {
            return starts;
        }
        const std::unique_ptr<KillOdds> odds = KillOdds::of(starts, prey, m_game);
        odds->advanceBy(count);
        return odds->byMonster();
    }

    MonsterOdds afterMagic(MonsterOdds odds, int count, const Event& event) const
    {
        for (int done = 0; done < count; ++done) {
            odds = afterEveryRoll(odds, event, m_game);
        }
        return odds;
    }

    Prey victimsOf(const seen::Events& kills) const
    {
        if (m_state.named) {
            return {VictimMix::ofSpecies(m_game[*m_state.named], m_state.place, m_game)};
        }
        return kills.victimLevel ? Prey{VictimMix::ofLevel(*kills.victimLevel)} : usualVictims();
    }

    Prey usualVictims() const
    {
        if (m_unseenVictims) {
            return *m_unseenVictims;
        }
        // It did kill, so where a pet would dare none of those that turn up, it was one of them.
        Prey prey{VictimMix::ofFloor(m_state.place, m_game), true};
        prey.petOnly = prey.highestFor(m_state.states.youngest(), m_game) >= 0;
        return prey.mix.isEmpty() ? anyVictims() : prey;
    }

    /// Every level that it would attack, all as likely.
    static Prey anyVictims()
    {
        Prey prey{.petOnly = true};
        for (int level = 0; level <= highestOrdinaryLevel; ++level) {
            prey.mix.add(level, 1);
        }
        return prey;
    }

    const SpeciesFinder& m_finder;
    const Game& m_game;
    const std::optional<Prey>& m_unseenVictims;
    MonsterOdds m_living; ///< Whatever is seen of it shows that it is alive.
    PetState m_state;
};

} // namespace

PetState firstStateOf(const Monster& start, const std::optional<Birthplace>& bornAt, bool knowsSex,
                      const Game& game)
{
    const Species& species = game[start.species];
    MonsterOdds odds;
    if (bornAt) {
        Monster monster = start;
        for (const auto& [vitals, chance] : newbornOddsOf(species, *bornAt, game.rules)) {
            std::tie(monster.level, monster.maxHp) = vitals;
            odds[unhurt(monster)] += chance;
        }
    } else {
        odds[unhurt(start)] = 1;
    }
    return {.states =
                PossibleStates(knowsSex || !species.hasEitherSex() ? odds : withEitherSex(odds)),
            .place = bornAt.value_or(Birthplace()),
            .firstForm = start.species,
            .formLastSeen = start.species};
}

PetState afterSeeing(const Observation& observation, const PetState& before,
                     const SpeciesFinder& finder, const std::optional<Prey>& unseenVictims)
{
    return Observer(before, finder, unseenVictims).take(observation);
}

} // namespace grownups
