#pragma once

#include "core/games/rule.h"

#include <QCoreApplication>
#include <QJsonValue>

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
    /// One for each rule that the user can change.
    static std::vector<RuleLine> editable(const RuleSet& rules);

    /// As people read it.
    static QString value(Rule rule, int value);
    /// As files and programs do.
    static QJsonValue json(Rule rule, int value);
    /// Those that are not the usual ones, such as "Insight 20".
    static QStringList circumstances(const RuleSet& rules);

private:
    static std::vector<RuleLine> growth(const RuleSet& rules);
    static std::vector<RuleLine> body(const BodyRules& rules);
};

} // namespace grownups::text
