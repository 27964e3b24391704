#pragma once

#include "models/fields/field.h"

#include <QCoreApplication>

namespace grownups {

/// The rules of the current game. Each is shown only where it applies.
class RuleFields
{
    Q_DECLARE_TR_FUNCTIONS(RuleFields)

public:
    static Fields of(RuleGroup group);
    /// Whether any of them applies.
    static bool isOffered(RuleGroup group, const Document& document);

private:
    static Field valueField(Rule rule);
    /// For a limit that can be lifted altogether.
    static Field limitSwitch(Rule rule);
};

} // namespace grownups
