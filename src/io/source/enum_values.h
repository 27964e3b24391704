#pragma once

#include "io/source/c_tokens.h"

#include <QHash>

namespace grownups::io {

/// The enumerators of a C file that have a value which can be worked out.
class EnumValues
{
public:
    explicit EnumValues(CTokens tokens);

    /// Of an expression that may name them.
    std::optional<qint64> valueOf(CTokens expression) const;

private:
    QHash<QStringView, qint64> m_values;
};

} // namespace grownups::io
