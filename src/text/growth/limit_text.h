#pragma once

#include "core/growth/limits.h"

#include <QCoreApplication>

namespace grownups::text {

/// Words for where kills, wraith corpses and potions end.
class LimitText
{
    Q_DECLARE_TR_FUNCTIONS(LimitText)

public:
    static QString label(Route route);
    /// For a narrow column: "9", "3†" for a death, "∞" for a loop.
    static QString figure(const Limit& limit);
    /// "Cap: level 9, as a large dog with 72 HP. Its limit is 9 = 3 × base 6 / 2."
    static QString explanation(const Limit& limit, Route route, const World& world);
    /// What kills lead to next: "Becomes a large dog at level 6".
    static QString outlook(const Monster& monster, const std::optional<Monster>& nextForm,
                           const Limit& cap, const World& world);
    /// "8 more HP for level 6"
    static QString nextStep(const Monster& monster, const World& world);
};

} // namespace grownups::text
