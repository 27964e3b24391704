#pragma once

#include "core/games/rule_set.h"

#include <QCoreApplication>

namespace grownups::text {

/// One rule in which games differ, as one game has it.
struct RuleLine {
    QString key;
    QString title;
    QString value;
};

/// Every game gives the same lines in the same order.
class RuleText
{
    Q_DECLARE_TR_FUNCTIONS(RuleText)

public:
    static std::vector<RuleLine> all(const RuleSet& rules);
    static std::vector<RuleLine> gremlins(const GremlinRules& rules);

private:
    static std::vector<RuleLine> growth(const RuleSet& rules);
    static std::vector<RuleLine> body(const BodyRules& rules);
};

} // namespace grownups::text
