#include "core/scenario/scenario_editor.h"

namespace grownups {

void ScenarioEditor::setRule(Rule rule, int value)
{
    editRule(m_scenario.gameEdits().rules, m_catalog.info(m_scenario.game).rules, rule, value);
}

void ScenarioEditor::addVariant(GameId variant)
{
    const auto same = std::ranges::find(m_scenario.variants, m_catalog.info(variant).title,
                                        [this](GameId each) { return m_catalog.info(each).title; });
    if (same == m_scenario.variants.end()) {
        m_scenario.variants.push_back(variant);
    } else {
        *same = variant;
    }
    setGame(variant);
}

/// A variant has neither genocides nor circumstances, so those stay what-ifs.
void ScenarioEditor::moveEditsInto(GameId variant)
{
    const GameEdits edits = m_scenario.gameEdits();
    revertWhatIfs();
    addVariant(variant);
    GameEdits& carried = m_scenario.gameEdits() = {.rules = edits.rules};
    std::erase_if(carried.rules, [](const auto& edit) { return !isCircumstance(edit.first); });
    for (const SpeciesId id : *edits.genocided) {
        // A variant numbers its species as the edited game lists them.
        carried.genocided.edit().insert(
            SpeciesId{static_cast<std::uint32_t>(m_shown.game().bestiary.indexOf(id))});
    }
}

void ScenarioEditor::removeVariant(GameId variant)
{
    std::erase(m_scenario.variants, variant);
    if (m_scenario.game == variant) {
        setGame(variant.builtIn());
    }
}

} // namespace grownups
