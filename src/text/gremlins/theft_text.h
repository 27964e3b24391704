#pragma once

#include "core/gremlins/lab.h"
#include "core/gremlins/theft.h"
#include "text/tables/table.h"

#include <QCoreApplication>

namespace grownups::text {

/// Words for the theft of intrinsics.
class TheftText
{
    Q_DECLARE_TR_FUNCTIONS(TheftText)

public:
    static QString label(TheftTarget target);
    /// Whether a hit can take effect, and what it then does.
    static QString answer(const TheftInputs& inputs, const Lab& lab);
    /// How the loss is chosen, and so why the order of the list matters.
    static QString method(const GremlinRules& rules);
    /// A row for each intrinsic that the victim has.
    static Table odds(const TheftInputs& inputs, const Lab& lab);
    /// The nine games side by side.
    static Table games(const Catalog& catalog);
};

} // namespace grownups::text
