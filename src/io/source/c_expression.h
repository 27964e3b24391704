#pragma once

#include "io/source/c_tokens.h"

#include <functional>

namespace grownups::io {

using ValueOfName = std::function<std::optional<qint64>(QStringView)>;

/// The value of a constant expression of C, cut to a whole number. Nothing if it is malformed, too
/// deeply nested or too large, or has a name without a value.
std::optional<qint64> valueOfExpression(CTokens tokens, const ValueOfName& valueOfName);

} // namespace grownups::io
