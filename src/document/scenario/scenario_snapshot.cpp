#include "document/scenario/scenario_snapshot.h"

namespace grownups {

namespace {

/// Empties `part`.
template <class Part>
std::shared_ptr<const Part> share(Part& part, const std::shared_ptr<const Part>& earlier)
{
    Part taken = std::exchange(part, Part());
    return earlier && *earlier == taken ? earlier : std::make_shared<const Part>(std::move(taken));
}

} // namespace

ScenarioSnapshot::ScenarioSnapshot(Scenario scenario, const ScenarioSnapshot& earlier)
    : m_rest(std::move(scenario))
{
    for (RosterMonster& monster : m_rest.roster) {
        const auto& roster = earlier.m_rest.roster;
        const auto place = static_cast<std::size_t>(
            std::ranges::find(roster, monster.id, &RosterMonster::id) - roster.begin());
        m_histories.push_back(share<History>(
            monster.history, place < roster.size() ? earlier.m_histories[place] : nullptr));
    }
    m_edits = share(m_rest.edits, earlier.m_edits);
}

Scenario ScenarioSnapshot::scenario() const
{
    Scenario whole = m_rest;
    for (std::size_t place = 0; place < m_histories.size(); ++place) {
        whole.roster[place].history = *m_histories[place];
    }
    whole.edits = m_edits ? *m_edits : EditsByGame();
    return whole;
}

} // namespace grownups
