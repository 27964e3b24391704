#pragma once

#include "core/scenario/scenario.h"

#include <memory>

namespace grownups {

/// A scenario as the undo history keeps it. Its histories and species edits can be large, and most
/// steps leave them alone, so it shares those that are unchanged with an earlier snapshot.
class ScenarioSnapshot
{
public:
    ScenarioSnapshot() = default;
    ScenarioSnapshot(Scenario scenario, const ScenarioSnapshot& earlier);

    Scenario scenario() const;

private:
    using History = std::vector<HistoryEntry>;

    Scenario m_rest;
    std::vector<std::shared_ptr<const History>> m_histories; ///< In the roster's order.
    std::shared_ptr<const EditsByGame> m_edits;
};

} // namespace grownups
