#include "document/scenario/commands.h"

#include "text/fill.h"

#include <QRandomGenerator>

namespace grownups {

void Commands::switchGame(GameId game)
{
    m_document.edit(tr("Switch game"), [&](ScenarioEditor& editor) { editor.setGame(game); });
}

void Commands::setSeed(std::uint32_t seed)
{
    m_document.edit(tr("Change seed"),
                    [&](ScenarioEditor& editor) { editor.scenario().seed = seed; });
}

void Commands::reroll()
{
    // A step of at least 1, so that the seed is never the same again.
    constexpr auto seeds = static_cast<std::uint32_t>(seedRange.max) + 1;
    setSeed((m_document.scenario().seed + QRandomGenerator::global()->bounded(1U, seeds)) % seeds);
}

void Commands::play(Repeat repeat, std::optional<ChosenRoll> roll)
{
    EventChoice choice = m_document.results().prospect.choice;
    choice.roll = roll;
    const std::array labels{tr("Kill"), tr("Potion"), tr("Wraith corpse"), tr("Royal jelly")};
    m_document.edit(labels.at(indexOf(choice.kind)),
                    [&](ScenarioEditor& editor) { editor.playEvents(choice, repeat); });
}

bool Commands::canPlay(Repeat repeat) const
{
    const Results& results = m_document.results();
    if (results.monster().dead || roomInHistory(results) == 0) {
        return false;
    }
    return repeat != Repeat::ToNextForm
           || canAdvance(results.monster(), results.prospect.resolved.event, results.world());
}

void Commands::selectRow(std::size_t row)
{
    const std::optional<HistoryEntry> entry = m_document.results().timeline.at(row).entry;
    m_document.look([&](ViewState& view) {
        view.selection.entry = entry ? std::optional(entry->id) : std::nullopt;
        view.selection.form.reset();
    });
}

void Commands::selectMonster(MonsterId id)
{
    const std::vector<RosterMonster>& roster = m_document.scenario().roster;
    const auto monster = std::ranges::find(roster, id, &RosterMonster::id);
    if (monster == roster.end()) {
        return;
    }
    Selection selection{.subject = id};
    if (!monster->history.empty()) {
        selection.entry = monster->history.back().id;
    }
    m_document.look([&](ViewState& view) { view.selection = selection; });
}

void Commands::removeRow(std::size_t row)
{
    m_document.edit(tr("Remove event"), [&](ScenarioEditor& editor) { editor.removeEntry(row); });
}

void Commands::clearHistory()
{
    m_document.edit(tr("Clear history"), &ScenarioEditor::clearHistory);
}

void Commands::removeMonster()
{
    m_document.edit(tr("Remove monster"), &ScenarioEditor::removeMonster);
}

void Commands::rollNewborn(SpeciesId species)
{
    m_document.edit(tr("Roll newborn"), [&](ScenarioEditor& editor) {
        editor.addNewborn(species, m_document.scenario().birthplace);
    });
}

void Commands::rollStartingPet(std::string_view name)
{
    if (const auto species = m_document.results().world().bestiary.named(name)) {
        m_document.edit(tr("Roll starting pet"),
                        [&](ScenarioEditor& editor) { editor.addNewborn(*species, {}); });
    }
}

void Commands::copySpecies(SpeciesId id)
{
    const World& world = m_document.results().world();
    const NameIndex names(world, m_document.catalog().renames);
    std::string name = text::fill(tr("%1 copy"), world[id].name).toStdString();
    for (int number = 2; names.find(name); ++number) {
        name = text::fill(tr("%1 copy %2"), world[id].name, number).toStdString();
    }
    m_document.edit(tr("Copy species"),
                    [&](ScenarioEditor& editor) { editor.copySpecies(id, name); });
}

void Commands::revertSpecies(SpeciesId id)
{
    m_document.edit(tr("Revert species"),
                    [&](ScenarioEditor& editor) { editor.revertSpecies(id); });
}

void Commands::deleteSpecies(SpeciesId id)
{
    m_document.edit(tr("Delete species"),
                    [&](ScenarioEditor& editor) { editor.deleteSpecies(id); });
}

void Commands::setGenocided(SpeciesId id, bool genocided)
{
    m_document.edit(tr("Genocide"),
                    [&](ScenarioEditor& editor) { editor.setGenocided(id, genocided); });
}

void Commands::setPinned(SpeciesId id, bool pinned)
{
    m_document.edit(pinned ? tr("Pin species") : tr("Unpin species"),
                    [&](ScenarioEditor& editor) { editor.setPinned(id, pinned); });
}

bool Commands::isPinned(SpeciesId id) const
{
    return std::ranges::any_of(m_document.results().capRows, [&](const CapRow& row) {
        return row.pinned && row.species() == id;
    });
}

} // namespace grownups
