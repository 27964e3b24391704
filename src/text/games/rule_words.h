#pragma once

#include "core/games/rule.h"

#include <QCoreApplication>

namespace grownups::text {

/// What a rule that the user can change is called, and what it does.
struct RuleWords {
    Q_DECLARE_TR_FUNCTIONS(RuleWords)

public:
    static RuleWords of(Rule rule);
    static QString heading(RuleGroup group);

    QString label;
    QString hint;
};

} // namespace grownups::text
