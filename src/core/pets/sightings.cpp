#include "core/pets/sightings.h"

#include <utility>

namespace grownups {

namespace {

/// Whether `next` only repeats `last`, which then counts it too.
bool absorb(Observation& last, const Observation& next)
{
    auto* events = std::get_if<seen::Events>(&last);
    const auto* more = std::get_if<seen::Events>(&next);
    if (events == nullptr || more == nullptr) {
        return last == next;
    }
    const bool isSame = events->kind == more->kind && events->victim == more->victim
                        && events->count + more->count <= events->countRange().max;
    events->count += isSame ? more->count : 0;
    return isSame;
}

} // namespace

Sightings::Sightings(const PetState& before, const SpeciesFinder& finder)
    : m_before(before),
      m_finder(finder),
      m_form(before.states.youngest().species),
      m_mayHaveGrown(std::ranges::any_of(before.states.odds(), [this](const auto& state) {
          return state.first.species != m_form;
      }))
{
}

void Sightings::add(const Observation& observation)
{
    const auto* sight = std::get_if<seen::Form>(&observation);
    const auto* reading = std::get_if<seen::Reading>(&observation);
    if (sight != nullptr && !sight->isNew) {
        mention(*sight);
        return;
    }
    if (sight != nullptr || reading != nullptr) {
        m_lastMention.reset();
        m_mayHaveGrown = false;
        const std::optional<SpeciesRef> told = sight != nullptr ? sight->form : reading->form;
        m_form = told ? told->id : m_form;
    } else if (std::holds_alternative<seen::Events>(observation)) {
        m_mayHaveGrown = true;
    }
    m_seen.push_back(observation);
}

void Sightings::mention(const seen::Form& sight)
{
    if (sight.form.id != m_form) {
        keepLastMention();
        m_seen.emplace_back(sight);
        m_form = sight.form.id;
    } else if (m_mayHaveGrown) {
        m_lastMention.emplace(std::ssize(m_seen), sight);
    }
    m_mayHaveGrown = false;
}

void Sightings::keepLastMention()
{
    if (const auto last = std::exchange(m_lastMention, std::nullopt)) {
        m_seen.insert(m_seen.begin() + last->first, last->second);
    }
}

std::vector<Observation> Sightings::take()
{
    // In a short paste, a form that was certain anyway would be a large part of the entries.
    constexpr std::size_t shortPaste = 30;
    keepLastMention();
    std::vector<Observation> fewest;
    PetState state = m_before;
    for (const Observation& observation : m_seen) {
        if (m_seen.size() <= shortPaste) {
            state = afterSeeing(observation, state, m_finder);
            const auto* sight = std::get_if<seen::Form>(&observation);
            if (sight != nullptr && !sight->isNew && state.wasCertain()) {
                continue;
            }
        }
        if (fewest.empty() || !absorb(fewest.back(), observation)) {
            fewest.push_back(observation);
        }
    }
    return fewest;
}

} // namespace grownups
