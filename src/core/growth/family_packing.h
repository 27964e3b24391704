#pragma once

#include "core/growth/family_layout.h"

#include <span>

namespace grownups {

/// Where each family's corner goes: in columns, like with like, to fill a landscape window.
std::vector<Point> packFamilies(std::span<const FamilyLayout> families);

inline constexpr double familyGap = 26;

} // namespace grownups
