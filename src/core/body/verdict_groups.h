#pragma once

#include "core/body/verdicts.h"

#include <span>

namespace grownups {

/// The headings that the questions of size and shape stand under.
enum class BodyTopic : std::uint8_t { Changing, Moving, Armor, Carrying, Fighting, Statue };

/// The questions under one heading.
struct VerdictGroup {
    BodyTopic topic{};
    std::vector<BodyQuestion> questions;
};

/// Every question once: first those that these forms answer differently, then the rest by topic.
std::vector<VerdictGroup> verdictGroupsOf(std::span<const Species> forms, const BodyRules& rules,
                                          const BodySetting& setting);

} // namespace grownups
