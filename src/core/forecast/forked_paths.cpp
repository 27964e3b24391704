#include "core/forecast/forked_paths.h"

#include "core/growth/caps.h"
#include "core/growth/strategies/growth_strategy.h"

#include <cmath>

namespace grownups {
namespace {

constexpr std::size_t statesBetweenChecks = 256;

/// The form after this one, if every start has this one ahead of it.
NextForm formAfter(SpeciesId form, const MonsterOdds& starts, const Game& game)
{
    const Sex sex = starts.begin()->first.sex;
    const auto after = successorOf(game[form], sex, GainSource::Kill, game);
    const auto comesFirst = [&](const MonsterOdds::value_type& start) {
        SpeciesId now = start.first.species;
        for (int change = 0; change < mostChangesOfForm && now != form && now != after->form;
             ++change) {
            const auto next = successorOf(game[now], sex, GainSource::Kill, game);
            now = next ? next->form : after->form;
        }
        return now == form;
    };
    return after && std::ranges::all_of(starts, comesFirst) ? NextForm(after->form) : std::nullopt;
}

} // namespace

ForkedPaths::ForkedPaths(const MonsterOdds& starts, const Goal& goal, const Prey& prey,
                         const Game& game, HpDetail detail, const Progress& progress)
    : m_starts(starts), m_goal(goal), m_prey(prey), m_game(game), m_graph(prey, game, detail)
{
    if (goal.form && strategyOf(game.rules).roundsPerKill(game.rules) > 1) {
        m_formPastGoal = formAfter(*goal.form, starts, game);
    }
    explore(progress);
    findProspects(End::Arrival, progress);
    findProspects(End::Death, progress);
    for (const std::size_t state : m_order) {
        if (!prospectOf(state, End::Arrival).isPossible
            && !prospectOf(state, End::Death).isPossible) {
            m_ends[state] = End::Standstill;
        }
    }
    findProspects(End::Standstill, progress);
}

bool ForkedPaths::meetsGoal(const Monster& monster) const
{
    return m_goal.isMetBy(monster)
           || (m_formPastGoal && Goal{m_goal.level, m_formPastGoal}.isMetBy(monster));
}

/// A search in depth, which lists each state once all of its moves have been followed.
void ForkedPaths::explore(const Progress& progress)
{
    std::vector<bool> isSeen;
    std::vector<std::pair<std::size_t, std::span<const KillGraph::Move>>> trail;
    const auto enter = [&](std::size_t state) {
        if (isSeen.size() <= state) {
            isSeen.resize(2 * m_graph.size());
            m_ends.resize(isSeen.size());
        }
        if (isSeen[state]) {
            return;
        }
        isSeen[state] = true;
        if (const Monster monster = m_graph.monsterAt(state); monster.dead || meetsGoal(monster)) {
            m_ends[state] = monster.dead ? End::Death : End::Arrival;
            m_order.push_back(state);
        } else {
            trail.emplace_back(state, m_graph.movesFrom(state));
        }
    };
    for (const auto& [start, odds] : m_starts) {
        for (enter(m_graph.stateOf(start)); !trail.empty();) {
            auto& [state, moves] = trail.back();
            if (!moves.empty()) {
                enter(std::exchange(moves, moves.subspan(1)).front().to);
                continue;
            }
            m_order.push_back(state);
            trail.pop_back();
            if (m_order.size() % statesBetweenChecks == 0) {
                checkIn(progress, 0);
            }
        }
    }
    m_ends.resize(m_graph.size());
    m_placeInOrder.resize(m_graph.size());
    for (std::size_t place = 0; place < m_order.size(); ++place) {
        m_placeInOrder[m_order[place]] = place;
    }
}

/// Without cycles the first pass is exact, and the second finds nothing to change. With them, the
/// passes close in on the answer until a double can tell no difference.
void ForkedPaths::findProspects(End end, const Progress& progress)
{
    if (std::ranges::count(m_ends, end) == 0) {
        return;
    }
    std::vector<Prospect>& prospects = m_prospects.at(static_cast<std::size_t>(end));
    prospects.resize(m_graph.size());
    for (bool hasChanged = true; hasChanged;) {
        checkIn(progress, 0);
        hasChanged = false;
        for (const std::size_t state : m_order) {
            Prospect found;
            if (m_ends[state] == end) {
                found = {.isPossible = true, .chance = 1, .lastState = state};
            } else if (!m_ends[state]) {
                found = prospectFromMoves(state, end);
            }
            hasChanged = std::exchange(prospects[state], found) != found || hasChanged;
        }
    }
}

/// A move that stays where it is only delays the others, so their odds are scaled up to fill it.
ForkedPaths::Prospect ForkedPaths::prospectFromMoves(std::size_t state, End end)
{
    Prospect own;
    double leaving = 0;
    bool canReturn = false;
    for (const auto& [to, odds] : m_graph.movesFrom(state)) {
        const Prospect& next = prospectOf(to, end);
        canReturn = canReturn || to == state
                    || (next.isPossible && m_placeInOrder[to] > m_placeInOrder[state]);
        leaving += to == state ? 0 : odds;
        if (to == state || !next.isPossible) {
            continue;
        }
        const bool isBetter = end == End::Standstill ? m_graph.monsterAt(next.lastState).level
                                                           > m_graph.monsterAt(own.lastState).level
                                                     : next.kills.min < own.kills.min;
        if (!own.isPossible || isBetter) {
            own.lastState = next.lastState;
        }
        own.kills = own.isPossible ? own.kills.including(next.kills.min).including(next.kills.max)
                                   : next.kills;
        own.isPossible = true;
        own.chance += odds * next.chance;
        own.weightedKills += odds * next.weightedKills;
    }
    if (own.isPossible) {
        own.chance /= leaving;
        own.weightedKills = (own.weightedKills + own.chance) / leaving;
        own.kills = {own.kills.min + 1, canReturn || own.kills.max == KillPath::endless
                                            ? KillPath::endless
                                            : own.kills.max + 1};
    }
    return own;
}

const ForkedPaths::Prospect& ForkedPaths::prospectOf(std::size_t state, End end) const
{
    static const Prospect none;
    const std::vector<Prospect>& prospects = m_prospects.at(static_cast<std::size_t>(end));
    return prospects.empty() ? none : prospects[state];
}

KillPath ForkedPaths::pathFrom(const Monster& start)
{
    using enum KillPath::Ending;
    const std::size_t state = m_graph.stateOf(start);
    const auto missBy = [&](End end) {
        const Prospect& prospect = prospectOf(state, end);
        return prospect.isPossible ? std::optional(
                   KillPath::Miss{m_graph.monsterAt(prospect.lastState), prospect.chance})
                                   : std::nullopt;
    };
    const std::optional<KillPath::Miss> death = missBy(End::Death);
    std::optional<KillPath::Miss> standstill = missBy(End::Standstill);
    if (standstill) {
        // A monster that can no longer arrive may still grow for a while.
        standstill->last = furthestOn(m_prey, standstill->last, m_game);
    }

    if (const Prospect& arrival = prospectOf(state, End::Arrival); arrival.isPossible) {
        const Monster last = m_graph.monsterAt(arrival.lastState);
        return death || standstill
                   ? KillPath{Uncertain,     last,
                              arrival.kills, std::min(arrival.chance, std::nextafter(1.0, 0.0)),
                              death,         standstill}
                   : KillPath{Arrives, last, arrival.kills, 1};
    }
    if (!standstill) {
        return {Dies, death.value().last, prospectOf(state, End::Death).kills};
    }
    return {.ending = m_prey.highestFor(standstill->last, m_game) < 0 ? NoVictims : Stops,
            .last = standstill->last,
            .death = death,
            .standstill = death ? standstill : std::nullopt};
}

std::pair<std::map<std::size_t, Distribution>, double>
ForkedPaths::killsByEnd(const MonsterOdds& starts, End end, const Progress& progress)
{
    GraphOdds odds(m_graph, starts);
    const auto oddsLeft = [&] {
        double sum = 0;
        for (const auto& [state, chance] : odds.possible()) {
            sum += chance * prospectOf(state, end).chance;
        }
        return sum;
    };
    // A wait for a worthy victim can be of any length, so its far tail has to be dropped.
    const double negligible =
        std::max(negligibleFor(Tails::Likely) * oddsLeft(), negligibleFor(Tails::Whole));
    std::map<std::size_t, Distribution> byEnd;
    for (int kills = 0; kills <= mostKillsListed && !odds.possible().empty(); ++kills) {
        checkIn(progress, static_cast<double>(kills) / mostKillsListed);
        odds.advance([&](std::size_t state, double chance) {
            if (m_ends[state] == end) {
                byEnd[state].add(kills, chance);
            }
            return !m_ends[state] && chance * prospectOf(state, end).chance > negligible;
        });
    }
    return {std::move(byEnd), oddsLeft()};
}

KillsToGoal ForkedPaths::kills(const Progress& progress)
{
    KillsToGoal forecast{
        .goal = m_goal,
        .path = pathOverAll(m_starts, [this](const Monster& start) { return pathFrom(start); })};
    if (!forecast.path.mayArrive() && !forecast.path.dies()) {
        return forecast;
    }
    const End end = forecast.path.dies() ? End::Death : End::Arrival;
    const auto [byEnd, unlisted] = killsByEnd(m_starts, end, progress);
    Distribution& kills = forecast.path.dies() ? forecast.killsLeft : forecast.kills;
    for (const auto& [state, own] : byEnd) {
        kills.add(own);
    }
    kills.add(mostKillsListed + 1, unlisted);
    forecast.oddsUnlisted = unlisted;
    double chance = 0;
    double weightedKills = 0;
    for (const auto& [start, odds] : m_starts) {
        const Prospect& prospect = prospectOf(m_graph.stateOf(start), end);
        chance += odds * prospect.chance;
        weightedKills += odds * prospect.weightedKills;
    }
    forecast.meanKills = chance > 0 ? weightedKills / chance : forecast.path.kills.min;
    return forecast;
}

std::optional<double> ForkedPaths::meanKillsFrom(const Monster& start)
{
    const Prospect& prospect = prospectOf(m_graph.stateOf(start), End::Arrival);
    return pathFrom(start).arrives() ? std::optional(prospect.weightedKills / prospect.chance)
                                     : std::nullopt;
}

Arrivals ForkedPaths::arrivals(const Progress& progress)
{
    auto [byEnd, unlisted] = killsByEnd(m_starts, End::Arrival, progress);
    Arrivals result{.unlisted = unlisted};
    for (auto& [state, kills] : byEnd) {
        result.killsByEnd[m_graph.monsterAt(state)] = std::move(kills);
    }
    for (const auto& [start, odds] : m_starts) {
        result.dead += odds * prospectOf(m_graph.stateOf(start), End::Death).chance;
        result.stalled += odds * prospectOf(m_graph.stateOf(start), End::Standstill).chance;
    }
    return result;
}

KillPath::Ending ForkedPaths::endingAt(const Monster& monster)
{
    using enum KillPath::Ending;
    const std::optional<End> end = m_ends.at(m_graph.stateOf(monster));
    return end ? std::array{Arrives, Dies, Stops}.at(static_cast<std::size_t>(*end)) : Uncertain;
}

} // namespace grownups
