#pragma once

#include "core/pets/pet_state.h"

namespace grownups {

/// Collects what is seen of a pet in as few entries as say the same. A game names the pet's form
/// with every blow, but only the last mention of a form tells anything that the others do not.
class Sightings
{
public:
    Sightings(const PetState& before, const SpeciesFinder& finder);

    /// The form that it was last known to have.
    SpeciesId form() const { return m_form; }

    void add(const Observation& observation);
    std::vector<Observation> take();

private:
    void mention(const seen::Form& sight);
    void keepLastMention();

    const PetState& m_before;
    const SpeciesFinder& m_finder;
    std::vector<Observation> m_seen;
    SpeciesId m_form;
    bool m_mayHaveGrown; ///< Since its form was last told.
    /// With the place in `m_seen` where it belongs.
    std::optional<std::pair<std::ptrdiff_t, seen::Form>> m_lastMention;
};

} // namespace grownups
