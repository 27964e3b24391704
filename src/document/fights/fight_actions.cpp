#include "document/fights/fight_actions.h"

#include "document/document.h"

namespace grownups {

void FightActions::chooseFoe(SpeciesId foe)
{
    m_document.edit(tr("Choose foe"), [foe](ScenarioEditor& editor) { editor.setFoe(foe); });
}

void FightActions::watchAnother()
{
    m_document.edit(tr("Watch a duel"), [](ScenarioEditor& editor) {
        int& number = editor.scenario().fights.watched;
        number = number % duelNumberRange.max + 1;
    });
}

void FightActions::switchTo(GameId game)
{
    m_document.edit(tr("Switch game"), [game](ScenarioEditor& editor) {
        editor.setGame(game);
        editor.scenario().gremlins.ownGame.reset();
    });
}

bool FightActions::canPolymorphOrDrain() const
{
    const Results& results = m_document.results();
    return results.game().hasFights() && !results.monster().dead && roomInHistory(results) > 0;
}

void FightActions::polymorph(std::optional<SpeciesId> form)
{
    m_document.edit(tr("Polymorph"), [form](ScenarioEditor& editor) { editor.polymorph(form); });
}

void FightActions::loseLevel()
{
    m_document.edit(tr("Lose a level"), &ScenarioEditor::loseLevel);
}

void FightActions::setKept(std::span<const SpeciesId> forms, bool isKept)
{
    m_document.edit(tr("Mark forms to keep"),
                    [&](ScenarioEditor& editor) { editor.setKept(forms, isKept); });
}

void FightActions::showPolymorphOdds()
{
    m_document.updateView([](ViewState& view) {
        view.page = PageId::Fights;
        view.fightsTab = FightsTab::Polymorph;
    });
}

void FightActions::showFormsOnMap()
{
    m_document.updateView([](ViewState& view) {
        view.page = PageId::Growth;
        view.growthView = GrowthView::Map;
        view.mapScope = MapScope::Polymorph;
        view.search.clear();
    });
}

} // namespace grownups
