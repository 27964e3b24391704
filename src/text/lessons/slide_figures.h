#pragma once

#include "core/forecast/kills_to_goal.h"
#include "core/scenario/results.h"

#include <QCoreApplication>

namespace grownups::text {

/// The words in braces that stand, in a slide's texts, for figures from the rules.
class SlideFigures
{
    Q_DECLARE_TR_FUNCTIONS(SlideFigures)

public:
    struct Name {
        QString word;
        QString meaning;
        bool ofGremlins = false;
    };

    static std::vector<Name> names();
    /// Replaces each by its value of the moment. Other braces stay as they are.
    /// The forecast is asked for only if a figure needs it, which reads "…" while it is null.
    static QString fillIn(const std::string& words, const GameCatalog& catalog,
                          const Scenario& scenario, const ViewState& view, const Results& results,
                          const std::function<const KillsToGoal*()>& forecast);
    /// The words in braces that stand for nothing.
    static QStringList unknownIn(const QString& words);
};

} // namespace grownups::text
