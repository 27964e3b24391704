#include "core/scenario/scenario_editor.h"

namespace grownups {

void ScenarioEditor::setSpeciesField(SpeciesId id, SpeciesField field, const FieldValue& value)
{
    editSpecies(m_scenario.gameEdits(), m_catalog[m_scenario.game], id, field, value);
    // The edit may turn the monster into another form; the inspector must not slip from under it.
    if (id == m_shown.inspected && m_shown.row > 0) {
        m_selection.form = id;
    }
}

void ScenarioEditor::revertSpeciesField(SpeciesId id, SpeciesField field)
{
    if (!isInvented(id)) {
        setSpeciesField(id, field, fieldOf(m_catalog[m_scenario.game][id], field));
    }
}

void ScenarioEditor::revertSpecies(SpeciesId id)
{
    m_scenario.gameEdits().changed.erase(id);
}

void ScenarioEditor::setGenocided(SpeciesId id, bool genocided)
{
    if (genocided) {
        m_scenario.gameEdits().genocided.insert(id);
    } else {
        m_scenario.gameEdits().genocided.erase(id);
    }
}

void ScenarioEditor::setPinned(SpeciesId id, bool pinned)
{
    const auto isThisOne = [&](const SpeciesRef& pin) {
        const auto species = finder().find(pin);
        return species && species->id == id;
    };
    if (!pinned) {
        std::erase_if(m_scenario.pinned, isThisOne);
    } else if (std::ranges::none_of(m_scenario.pinned, isThisOne)) {
        m_scenario.pinned.push_back({m_scenario.game, id});
    }
}

void ScenarioEditor::copySpecies(SpeciesId id, std::string name)
{
    m_selection = {.subject = previewOf(
                       inventSpecies(m_scenario.gameEdits(), m_shown.game()[id], std::move(name)))};
}

void ScenarioEditor::deleteSpecies(SpeciesId id)
{
    if (!isInvented(id)) {
        return;
    }
    const SpeciesRef ref{m_scenario.game, id};
    const auto forget = [&](Victim& victim) {
        if (victim.species == ref) {
            victim = {typicalMonster(m_shown.game()[id], m_shown.game().rules).level, {}};
        }
    };
    forget(m_scenario.victim);
    for (RosterMonster& monster : m_scenario.roster) {
        for (HistoryEntry& entry : monster.history) {
            auto* choice = std::get_if<EventChoice>(&entry.action);
            if (auto* kill =
                    choice != nullptr ? std::get_if<event::Kill>(&choice->event) : nullptr) {
                forget(kill->victim);
            }
        }
    }
    ForecastInputs& forecast = m_scenario.forecast;
    for (WeightedVictim& listed : forecast.list) {
        forget(listed.victim);
    }
    for (std::optional<SpeciesRef>* chosen :
         {&forecast.target.form, &m_scenario.body.engulfer, &m_scenario.gremlins.species}) {
        if (*chosen == ref) {
            chosen->reset();
        }
    }
    std::erase_if(forecast.pinned, [&](const PinnedPlan& plan) {
        return SpeciesRef{plan.game, plan.start.species} == ref;
    });
    std::erase(m_scenario.pinned, ref);
    std::erase_if(m_scenario.roster,
                  [&](const RosterMonster& monster) { return monster.species() == ref; });
    removeSpecies(m_scenario.gameEdits(), m_catalog[m_scenario.game], id);

    m_selection.form.reset();
    const auto* preview = std::get_if<Preview>(&m_selection.subject);
    if (m_shown.timeline.front().monster.species == id
        || (preview != nullptr && preview->species == ref)) {
        m_selection = {.subject = defaultPreview(m_catalog, m_scenario.game)};
    }
}

} // namespace grownups
