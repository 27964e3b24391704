#pragma once

#include "core/games/rule.h"

#include <QCoreApplication>

#include <functional>

namespace grownups::io {

/// Reads rules as files and the command line spell them.
class RuleValues
{
    Q_DECLARE_TR_FUNCTIONS(RuleValues)

public:
    /// Nothing for what the rule cannot be.
    static std::optional<int> read(Rule rule, const QString& typed);

    // Parts of a sentence, which say what would be right.
    static QString wrongValue(Rule rule);
    static QString wrongKey(const QString& key, const std::function<bool(Rule)>& isAllowed);
};

} // namespace grownups::io
