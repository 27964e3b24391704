#pragma once

#include "models/fields/field.h"

#include <QCoreApplication>

namespace grownups {

/// The fields of the species in the inspector.
class SpeciesFields
{
    Q_DECLARE_TR_FUNCTIONS(SpeciesFields)

public:
    /// Between them the groups hold every SpeciesField once.
    enum class Group : std::uint8_t { Growth, SpecialForms, Stats, Attacks, Traits, Appearance };

    static Fields of(Group group);
    static Field of(SpeciesField column);
};

} // namespace grownups
