#include "core/scenario/scenario_editor.h"

namespace grownups {

void ScenarioEditor::polymorph(std::optional<SpeciesId> form)
{
    if (m_shown.pet() != nullptr) {
        if (form) {
            observe(seen::Polymorph{*refTo(form)});
        }
    } else if (!m_shown.monster().dead && roomInHistory(m_shown) > 0) {
        insert({{newId<EntryId>(),
                 Polymorph{m_scenario.polymorph.source, m_scenario.place, refTo(form)}}});
        m_selection.form.reset();
    }
}

void ScenarioEditor::loseLevel()
{
    if (m_shown.pet() != nullptr) {
        observe(seen::LevelLoss());
    } else if (!m_shown.monster().dead && roomInHistory(m_shown) > 0) {
        insert({{newId<EntryId>(), LevelLoss()}});
    }
}

void ScenarioEditor::setFoe(std::optional<SpeciesId> species)
{
    FightInputs& fights = m_scenario.fights;
    if (fights.foe != refTo(species)) {
        fights.foe = refTo(species);
        fights.foeSetup = {.isPeaceful =
                               species && m_shown.game()[*species].is(Trait::AlwaysPeaceful)};
        fights.watched = 0;
    }
}

void ScenarioEditor::setKept(std::span<const SpeciesId> forms, bool isKept)
{
    const std::set<SpeciesId> before = finder().findAll(*m_scenario.polymorph.kept);
    std::vector<SpeciesRef> kept = *m_scenario.polymorph.kept;
    if (isKept) {
        for (const SpeciesId form : forms) {
            if (!before.contains(form)) {
                kept.push_back(*refTo(form));
            }
        }
    } else {
        std::erase_if(kept, [&](SpeciesRef ref) {
            const auto found = finder().find(ref);
            return found && std::ranges::count(forms, found->id) > 0;
        });
    }
    m_scenario.polymorph.kept = std::move(kept);
}

} // namespace grownups
