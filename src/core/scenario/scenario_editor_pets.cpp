#include "core/scenario/scenario_editor.h"

namespace grownups {

MonsterId ScenarioEditor::follow(const Monster& start, const std::optional<Birthplace>& bornAt,
                                 bool knowsSex, std::string name)
{
    RosterMonster& pet = addMonster(start);
    pet.name = std::move(name);
    pet.bornAt = bornAt;
    pet.following = Following{.knowsSex = knowsSex};
    m_selection.form.reset();
    m_scenario.victims.source = VictimSource::Floor;
    m_scenario.victims.petOnly = true;
    return pet.id;
}

void ScenarioEditor::observe(const Observation& observation)
{
    if (m_shown.pet() == nullptr) {
        return;
    }
    // A run of places stays one row.
    const Observation* selected = m_shown.timeline[m_shown.row].observation();
    if (selected != nullptr && std::holds_alternative<seen::Place>(*selected)
        && std::holds_alternative<seen::Place>(observation)) {
        correct(observation, m_shown.row);
    } else if (roomInHistory(m_shown) > 0) {
        insert({{newId<EntryId>(), observation}});
        m_selection.form.reset();
    }
}

void ScenarioEditor::correct(const Observation& observation, std::size_t row)
{
    if (m_shown.pet() != nullptr && row > 0) {
        adopt().history.edit(row - 1).action = observation;
    }
}

RosterMonster& ScenarioEditor::append(MonsterId id, std::span<const Observation> observations)
{
    const auto found = std::ranges::find(m_scenario.roster, id, &RosterMonster::id);
    RosterMonster& pet =
        m_scenario.roster.edit(static_cast<std::size_t>(found - m_scenario.roster.begin()));
    for (const Observation& observation : observations) {
        pet.history.push_back({newId<EntryId>(), observation});
    }
    m_selection = {.subject = id};
    if (!pet.history.empty()) {
        m_selection.entry = pet.history.back().id;
    }
    return pet;
}

void ScenarioEditor::correctStart(const Monster& start, const std::optional<Birthplace>& bornAt)
{
    if (m_shown.pet() != nullptr) {
        RosterMonster& pet = adopt();
        pet.game = m_scenario.game;
        pet.start = start;
        pet.start.hp = std::min(start.hp, start.maxHp);
        pet.bornAt = bornAt;
    }
}

void ScenarioEditor::setPlace(const Birthplace& place)
{
    if (m_shown.pet() == nullptr) {
        m_scenario.place = place;
    } else if (place != m_shown.pet()->place) {
        observe(seen::Place{place});
    }
}

void ScenarioEditor::addPlayedCopy(std::string name)
{
    if (m_shown.pet() != nullptr && !m_shown.monster().dead) {
        m_scenario.place = m_shown.pet()->place;
        addNamed(m_shown.monster(), std::move(name));
    }
}

} // namespace grownups
