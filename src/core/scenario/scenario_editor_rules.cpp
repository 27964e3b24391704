#include "core/scenario/scenario_editor.h"

namespace grownups {

void ScenarioEditor::setRule(Rule rule, int value)
{
    editRule(m_scenario.gameEdits().rules, m_catalog.info(m_scenario.game).rules, rule, value);
}

/// It takes the place of an earlier version, unless the user has what-ifs in that.
void ScenarioEditor::addVariant(GameId variant)
{
    std::erase_if(m_scenario.variants, [&](GameId each) {
        const GameEdits& edits = m_scenario.edits.of(each);
        return each == variant
               || (m_catalog.info(each).title == m_catalog.info(variant).title
                   && std::ranges::all_of(
                       edits.rules, [](const auto& edit) { return isCircumstance(edit.first); })
                   && edits.changed.empty());
    });
    m_scenario.variants.push_back(variant);
    setGame(variant);
}

void ScenarioEditor::moveEditsInto(GameId variant)
{
    const Game& from = m_catalog[m_scenario.game];
    const GameEdits edits = m_scenario.gameEdits();
    revertWhatIfs();
    addVariant(variant);
    // The same variant may have been saved before, and monsters may be of species invented in it.
    revertWhatIfs();
    carryEdits(edits, from, m_scenario.gameEdits(), m_catalog[variant]);
}

void ScenarioEditor::removeVariant(GameId variant)
{
    std::erase(m_scenario.variants, variant);
    if (m_scenario.game == variant) {
        setGame(variant.builtIn());
    }
}

} // namespace grownups
