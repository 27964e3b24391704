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
    m_scenario.gameEdits().changed.remove(id);
}

void ScenarioEditor::revertWhatIfs()
{
    m_scenario.gameEdits() = m_scenario.gameEdits().withoutWhatIfs();
}

void ScenarioEditor::setGenocided(SpeciesId id, bool genocided)
{
    if (genocided) {
        m_scenario.gameEdits().genocided.edit().insert(id);
    } else {
        m_scenario.gameEdits().genocided.edit().erase(id);
    }
}

void ScenarioEditor::setPinned(SpeciesId id, bool pinned)
{
    const auto isThisOne = [&](const SpeciesRef& pin) {
        const auto species = finder().find(pin);
        return species && species->id == id;
    };
    if (!pinned) {
        std::erase_if(m_scenario.pinned.edit(), isThisOne);
    } else if (std::ranges::none_of(*m_scenario.pinned, isThisOne)) {
        m_scenario.pinned.edit().push_back({m_scenario.game, id});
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
    forgetSpecies(
        m_scenario, [ref](SpeciesRef each) { return each == ref; },
        typicalMonster(m_shown.game()[id], m_shown.game().rules).level);
    removeSpecies(m_scenario.gameEdits(), m_catalog[m_scenario.game], id);

    m_selection.form.reset();
    const auto* preview = std::get_if<Preview>(&m_selection.subject);
    if (m_shown.timeline.front().monster.species == id
        || (preview != nullptr && preview->species == ref)) {
        m_selection = {.subject = defaultPreview(m_catalog, m_scenario.game)};
    }
}

} // namespace grownups
