#include "document/scenario/user_actions.h"

#include "document/forecast/forecast_values.h"
#include "io/limits.h"
#include "text/fill.h"
#include "text/growth/event_words.h"

#include <QRandomGenerator>

namespace grownups {

void UserActions::switchGame(GameId gameId)
{
    m_document.edit(tr("Switch game"), [&](ScenarioEditor& editor) { editor.setGame(gameId); });
}

void UserActions::addVariant(GameId variant)
{
    m_document.edit(tr("Open variant"),
                    [&](ScenarioEditor& editor) { editor.addVariant(variant); });
}

void UserActions::setSeed(std::uint32_t seed)
{
    m_document.edit(tr("Change luck"),
                    [&](ScenarioEditor& editor) { editor.scenario().seed = seed; });
}

void UserActions::reroll()
{
    // A step of at least 1, so that the seed is never the same again.
    constexpr auto seeds = static_cast<std::uint32_t>(seedRange.max) + 1;
    setSeed((m_document.scenario().seed + QRandomGenerator::global()->bounded(1U, seeds)) % seeds);
}

void UserActions::play(Repeat repeat, std::optional<ChosenRoll> roll)
{
    const EventKind kind = m_document.view().nextEventKind;
    m_document.edit(text::EventWords::of(kind).name,
                    [&](ScenarioEditor& editor) { editor.playNext(kind, repeat, roll); });
}

bool UserActions::canPlay(Repeat repeat) const
{
    const Results& results = m_document.results();
    const std::optional<Event> event = m_document.nextEvent();
    if (!event || results.monster().dead || roomInHistory(results) == 0) {
        return false;
    }
    return repeat != Repeat::ToNextForm
           || canAdvance(results.monster(), *event, m_document.forecastQuery().prey,
                         results.game());
}

void UserActions::selectRow(std::size_t row)
{
    const std::optional<HistoryEntry> entry = m_document.results().timeline[row].entry;
    m_document.updateView([&](ViewState& view) {
        view.selection.entry = entry ? std::optional(entry->id) : std::nullopt;
        view.selection.form.reset();
    });
}

void UserActions::selectMonster(MonsterId id)
{
    const SharedList<RosterMonster>& roster = m_document.scenario().roster;
    const auto monster = std::ranges::find(roster, id, &RosterMonster::id);
    if (monster == roster.end()) {
        return;
    }
    Selection selection{.subject = id};
    if (!monster->history.empty()) {
        selection.entry = monster->history.back().id;
    }
    m_document.updateView([&](ViewState& view) { view.selection = selection; });
}

void UserActions::removeRow(std::size_t row)
{
    m_document.edit(tr("Remove event"), [&](ScenarioEditor& editor) { editor.removeEntry(row); });
}

void UserActions::clearHistory()
{
    m_document.edit(tr("Clear history"), &ScenarioEditor::clearHistory);
}

void UserActions::removeMonster()
{
    m_document.edit(tr("Remove monster"), &ScenarioEditor::removeMonster);
}

void UserActions::goToTurn(int turn)
{
    m_document.updateView([&](ViewState& view) {
        view.colonyTurn = std::clamp(turn, 0, m_document.scenario().gremlins.colony.turns);
    });
}

void UserActions::addRuns(int runs)
{
    auto& sample = m_document.forecasts().sample;
    const int asked = m_document.scenario().forecast.runs;
    // After a cancel, it goes on from what is shown.
    const int wanted =
        runsRange.clamp((sample.isCurrent() ? sample.current()->runs : asked) + runs);
    if (wanted == asked) {
        sample.retry();
    }
    m_document.edit(tr("Simulate runs"),
                    [wanted](ScenarioEditor& editor) { editor.scenario().forecast.runs = wanted; });
}

void UserActions::rollEncounter(int times)
{
    m_document.edit(tr("Gremlin event"), [times](ScenarioEditor& editor) {
        int& tries = editor.scenario().gremlins.one.tries;
        tries = (tries + times - 1) % triesRange.max + 1;
    });
}

void UserActions::rollNewborn(SpeciesId species)
{
    m_document.edit(tr("Roll newborn"), [&](ScenarioEditor& editor) {
        editor.addNewborn(species, m_document.place());
    });
}

void UserActions::rollStartingPet(std::string_view name)
{
    if (const auto species = m_document.results().game().bestiary.named(name)) {
        m_document.edit(tr("Roll starting pet"),
                        [&](ScenarioEditor& editor) { editor.addNewborn(*species, {}); });
    }
}

void UserActions::copySpecies(SpeciesId id)
{
    const Game& game = m_document.results().game();
    if (m_document.scenario().gameEdits().invented.size() >= io::mostSpecies) {
        return;
    }
    const NameIndex names(game, m_document.catalog().renames);
    // A name has to leave room for what is added to it.
    const QString model = text::toText(game[id].name).left(io::longestName - 20);
    std::string name = text::fill(tr("%1 copy"), model).toStdString();
    for (int number = 2; names.find(name); ++number) {
        name = text::fill(tr("%1 copy %2"), model, number).toStdString();
    }
    m_document.edit(tr("Copy species"),
                    [&](ScenarioEditor& editor) { editor.copySpecies(id, name); });
    m_document.updateView([](ViewState& view) { view.inspectorTab = InspectorTab::Species; });
}

void UserActions::inspect(SpeciesId id)
{
    m_document.updateView([id](ViewState& view) { view.selection.form = id; });
}

void UserActions::openForEditing(SpeciesId id)
{
    m_document.preview(id);
    m_document.updateView([](ViewState& view) {
        view.inspectorTab = InspectorTab::Species;
        if (view.page == PageId::Tables && view.tablesTab == TablesTab::Check) {
            view.mendsSpecies = true;
        } else {
            view.page = PageId::Growth;
            view.showsWholeMap = false;
        }
    });
}

void UserActions::showAllFamilies(bool shown)
{
    m_document.updateView([shown](ViewState& view) {
        view.showsWholeMap = shown;
        view.mapZoom = 1;
        if (shown) {
            view.search.clear();
            if (view.mapScope == MapScope::LikelyPets) {
                view.mapScope = MapScope::Growing;
            }
        }
    });
}

void UserActions::setBaseLevel(SpeciesId id, int level)
{
    m_document.edit(tr("Change base level"), [&](ScenarioEditor& editor) {
        editor.setSpeciesField(id, SpeciesField::BaseLevel,
                               rangeOf(SpeciesField::BaseLevel).clamp(level));
    });
}

void UserActions::moveMonsterTo(int level)
{
    m_document.edit(tr("Move monster"), [&](ScenarioEditor& editor) {
        const Results& shown = editor.shown();
        const Monster& monster = shown.monster();
        editor.moveAlong(lineOf(familyOf(monster.species, shown.overview->families), shown.game(),
                                ChosenForm::of(monster)),
                         levelRange.clamp(level));
    });
}

void UserActions::revertWhatIfs()
{
    m_document.edit(tr("Revert what-ifs"), &ScenarioEditor::revertWhatIfs);
}

void UserActions::revertSpecies(SpeciesId id)
{
    m_document.edit(tr("Revert species"),
                    [&](ScenarioEditor& editor) { editor.revertSpecies(id); });
}

void UserActions::deleteSpecies(SpeciesId id)
{
    m_document.edit(tr("Delete species"),
                    [&](ScenarioEditor& editor) { editor.deleteSpecies(id); });
}

void UserActions::setGenocided(SpeciesId id, bool genocided)
{
    m_document.edit(tr("Genocide"),
                    [&](ScenarioEditor& editor) { editor.setGenocided(id, genocided); });
}

void UserActions::setPinned(SpeciesId id, bool pinned)
{
    m_document.edit(pinned ? tr("Pin species") : tr("Unpin species"),
                    [&](ScenarioEditor& editor) { editor.setPinned(id, pinned); });
    if (pinned) {
        m_document.updateView([](ViewState& view) { view.capsView = CapsView::Pinned; });
    }
}

bool UserActions::isPinned(SpeciesId id) const
{
    return std::ranges::count(m_document.pinnedSpecies(), id) > 0;
}

} // namespace grownups
