#include "io/source/enum_values.h"

#include "io/source/c_expression.h"

namespace grownups::io {

EnumValues::EnumValues(CTokens tokens)
{
    for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
        const std::size_t brace = at + (tokens[at + 1].isName() ? 2 : 1);
        if (!tokens[at].is(u"enum") || !tokens[brace].is(u"{")) {
            continue;
        }
        std::optional<qint64> next = 0;
        for (const CTokens enumerator : argumentsOf(tokens.subspan(brace))) {
            if (enumerator.size() > 2) {
                next = valueOf(enumerator.subspan(2));
            }
            if (next && !enumerator.empty()) {
                m_values.insert(enumerator.front().text, (*next)++);
            }
        }
        at = brace + static_cast<std::size_t>(tokens[brace].closedAfter);
    }
}

std::optional<qint64> EnumValues::valueOf(CTokens expression) const
{
    return valueOfExpression(expression, [this](QStringView name) {
        const auto found = m_values.constFind(name);
        return found == m_values.cend() ? std::nullopt : std::optional(*found);
    });
}

} // namespace grownups::io
