#pragma once

#include "core/growth/caps.h"

#include <QCoreApplication>

namespace grownups::text {

/// Words for where kills, wraith corpses and potions end.
class CapText
{
    Q_DECLARE_TR_FUNCTIONS(CapText)

public:
    static QString label(Route route);
    /// For a narrow column: "9", "3†" for a death, "∞" for a loop.
    static QString figure(const Cap& cap);
    /// "72 HP"
    static QString hp(const Cap& cap);
    static QString endlessHp();
    /// For a cap that the victims keep it from.
    static QString onPrey(int level);
    /// What a table of caps must say of this kind of growth, if anything.
    static QString tableRemark(const GrowthRules& rules);
    /// "Cap: level 9, as a large dog with 72 HP. Its limit is 9, one and a half times…"
    static QString explanation(const Cap& cap, Route route, const Game& game);
    /// What kills lead to next: "Becomes a large dog at level 6".
    static QString outlook(const Monster& monster, const std::optional<Monster>& nextForm,
                           const Cap& cap, const Game& game);
    /// "8 more HP for level 6"
    static QString nextStep(const Monster& monster, const Game& game);
    /// "It needs 8 more HP for level 6."
    static QString nextStepSentence(const Monster& monster, const Game& game);
};

} // namespace grownups::text
