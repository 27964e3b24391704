#pragma once

#include "core/gremlins/gremlin_setup.h"
#include "core/gremlins/theft.h"
#include "text/tables/table.h"

#include <QCoreApplication>

#include <span>

namespace grownups::text {

/// Words for the theft of intrinsics.
class TheftText
{
    Q_DECLARE_TR_FUNCTIONS(TheftText)

public:
    static QString label(TheftTarget target);
    /// Whether a hit can take effect, and what it then does.
    static QString answer(const TheftInputs& inputs, const GremlinSetup& setup);
    /// How the loss is chosen, and so why the order of the list matters.
    static QString method(const GremlinRules& rules);
    /// A row for each intrinsic that the victim has.
    static Table odds(std::span<const TheftOdds> odds, int hits, const GremlinRules& rules);
};

} // namespace grownups::text
