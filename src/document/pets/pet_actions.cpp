#include "document/pets/pet_actions.h"

#include "io/limits.h"
#include "text/fill.h"
#include "text/growth/event_words.h"

namespace grownups {

MonsterId NewPet::followIn(ScenarioEditor& editor) const
{
    editor.setGame(game);
    return editor.follow(start, bornAt, knowsSex, name);
}

void PetActions::follow(const NewPet& pet)
{
    m_document.edit(tr("Follow pet"), [&](ScenarioEditor& editor) { pet.followIn(editor); });
    m_document.updateView([](ViewState& view) {
        view.inspectorTab = InspectorTab::Monster;
        view.showsWholeMap = false;
        view.page = view.page == PageId::Forecast || view.page == PageId::Fights ? view.page
                                                                                 : PageId::Growth;
    });
}

bool PetActions::canObserve() const
{
    return m_document.results().pet() != nullptr && roomInHistory(m_document.results()) > 0;
}

void PetActions::observe(const QString& label, const Observation& observation)
{
    m_document.edit(label, [&](ScenarioEditor& editor) { editor.observe(observation); });
}

void PetActions::seeKills(std::optional<SpeciesId> victim, int count)
{
    seen::Events kills{.count = count};
    if (victim) {
        kills.victim = SpeciesRef{m_document.scenario().game, *victim};
    }
    observe(text::EventWords::of(kills.kind).name, kills);
}

void PetActions::seeKillsAsSet(std::optional<SpeciesId> victim)
{
    seeKills(victim, m_document.view().killsAtOnce);
    m_document.updateView([](ViewState& view) { view.killsAtOnce = 1; });
}

void PetActions::seeEvent(EventKind kind)
{
    observe(text::EventWords::of(kind).name, seen::Events{.kind = kind});
}

void PetActions::seeForm(SpeciesId form)
{
    observe(tr("Note its form"), seen::Form{{m_document.scenario().game, form}});
}

void PetActions::seeSameForm()
{
    if (const PetState* pet = m_document.results().pet()) {
        seeForm(pet->formLastSeen);
    }
}

std::optional<SpeciesId> PetActions::nextForm() const
{
    const Results& results = m_document.results();
    if (results.pet() == nullptr) {
        return std::nullopt;
    }
    // Where its sex or a potion decides, the form with the best odds is meant.
    const std::vector<GrowthEdge> edges = edgesFrom(results.game()[results.pet()->formLastSeen]);
    const auto likeliest = std::ranges::max_element(edges, {}, [&](const GrowthEdge& edge) {
        return results.pet()->states.chanceOfForm(edge.to);
    });
    return likeliest == edges.end() ? std::nullopt : std::optional(likeliest->to);
}

void PetActions::seeItGrowUp()
{
    const std::optional<SpeciesId> form = nextForm();
    if (!form) {
        return;
    }
    // If its last event cannot have done it, but an earlier one can, the user has noticed late.
    const PetState& pet = *m_document.results().pet();
    const bool isNew = pet.states.chanceOfForm(*form) == 0
                       || std::ranges::any_of(pet.justGrown, [&](const auto& state) {
                              return state.first.species == *form;
                          });
    observe(tr("Note its form"), seen::Form{{m_document.scenario().game, *form}, {}, isNew});
}

void PetActions::seeReading(const Vitals& vitals)
{
    observe(tr("Note a reading"), seen::Reading{vitals});
}

bool PetActions::canGoDown() const
{
    return canObserve() && m_document.place().depth < depthRange.max;
}

void PetActions::goDown()
{
    Birthplace place = m_document.place();
    place.depth = depthRange.clamp(place.depth + 1);
    m_document.edit(tr("Change depth"), [&](ScenarioEditor& editor) { editor.setPlace(place); });
}

void PetActions::tryFromHere()
{
    // A name has to leave room for what is added to it.
    const QString own = text::toText(m_document.results().name).left(io::longestName - 30);
    const QString name = own.isEmpty() ? tr("What-if") : text::fill(tr("%1 (what if)"), own);
    m_document.edit(tr("Try something from here"),
                    [&](ScenarioEditor& editor) { editor.addPlayedCopy(name.toStdString()); });
}

} // namespace grownups
