#include "io/source/c_expression.h"

#include "io/limits.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace grownups::io {

namespace {

/// Tables have weights such as WT_HUMAN * 0.75, so every value is kept as a double.
struct CNumber {
    double value = 0;
    bool isWhole = true;

    qint64 bits() const { return static_cast<qint64>(value); }
};

CNumber wholeNumber(qint64 value)
{
    return {static_cast<double>(value)};
}

CNumber truthValue(bool isTrue)
{
    return wholeNumber(isTrue ? 1 : 0);
}

double quotientOf(CNumber a, CNumber b)
{
    const double quotient = b.value == 0 ? qQNaN() : a.value / b.value;
    return a.isWhole && b.isWhole ? std::trunc(quotient) : quotient;
}

struct BinaryOperator {
    QStringView mark;
    int precedence;
    CNumber (*apply)(CNumber, CNumber);
};

// clang-format off
constexpr auto binaryOperators = std::to_array<BinaryOperator>({
    {u"||", 1, [](CNumber a, CNumber b) { return truthValue(a.value != 0 || b.value != 0); }},
    {u"&&", 2, [](CNumber a, CNumber b) { return truthValue(a.value != 0 && b.value != 0); }},
    {u"|", 3, [](CNumber a, CNumber b) { return wholeNumber(a.bits() | b.bits()); }},
    {u"^", 4, [](CNumber a, CNumber b) { return wholeNumber(a.bits() ^ b.bits()); }},
    {u"&", 5, [](CNumber a, CNumber b) { return wholeNumber(a.bits() & b.bits()); }},
    {u"==", 6, [](CNumber a, CNumber b) { return truthValue(a.value == b.value); }},
    {u"!=", 6, [](CNumber a, CNumber b) { return truthValue(a.value != b.value); }},
    {u"<", 7, [](CNumber a, CNumber b) { return truthValue(a.value < b.value); }},
    {u">", 7, [](CNumber a, CNumber b) { return truthValue(a.value > b.value); }},
    {u"<=", 7, [](CNumber a, CNumber b) { return truthValue(a.value <= b.value); }},
    {u">=", 7, [](CNumber a, CNumber b) { return truthValue(a.value >= b.value); }},
    {u"<<", 8, [](CNumber a, CNumber b) { return CNumber{a.value * std::exp2(b.value)}; }},
    {u">>", 8, [](CNumber a, CNumber b) { return CNumber{std::floor(a.value * std::exp2(-b.value))}; }},
    {u"+", 9, [](CNumber a, CNumber b) { return CNumber{a.value + b.value, a.isWhole && b.isWhole}; }},
    {u"-", 9, [](CNumber a, CNumber b) { return CNumber{a.value - b.value, a.isWhole && b.isWhole}; }},
    {u"*", 10, [](CNumber a, CNumber b) { return CNumber{a.value * b.value, a.isWhole && b.isWhole}; }},
    {u"/", 10, [](CNumber a, CNumber b) { return CNumber{quotientOf(a, b), a.isWhole && b.isWhole}; }},
    {u"%", 10, [](CNumber a, CNumber b) { return CNumber{std::fmod(a.value, b.value)}; }},
});
// clang-format on

/// Reads by precedence. After a fault it only unwinds, with zeros.
class ExpressionReader
{
public:
    ExpressionReader(CTokens tokens, const ValueOfName& valueOfName)
        : m_rest(tokens), m_valueOfName(valueOfName)
    {
    }

    std::optional<qint64> whole()
    {
        const CNumber result = conditional(0);
        return m_failed || !m_rest.empty() ? std::nullopt : std::optional(result.bits());
    }

private:
    CNumber fail()
    {
        m_failed = true;
        m_rest = {};
        return {};
    }

    CNumber checked(CNumber number)
    {
        constexpr double largest = 1e18;
        return std::abs(number.value) <= largest ? number : fail();
    }

    bool takes(QStringView mark)
    {
        const bool isNext = !m_rest.empty() && m_rest.front().is(mark);
        m_rest = m_rest.subspan(isNext ? 1 : 0);
        return isNext;
    }

    CNumber conditional(int depth)
    {
        const CNumber condition = binary(1, depth);
        if (!takes(u"?")) {
            return condition;
        }
        const CNumber ifTrue = conditional(depth + 1);
        const CNumber ifFalse = takes(u":") ? conditional(depth + 1) : fail();
        return condition.value != 0 ? ifTrue : ifFalse;
    }

    CNumber binary(int lowestPrecedence, int depth)
    {
        CNumber left = operand(depth);
        while (!m_rest.empty()) {
            const auto* next =
                std::ranges::find(binaryOperators, m_rest.front().text, &BinaryOperator::mark);
            if (next == binaryOperators.end() || next->precedence < lowestPrecedence) {
                break;
            }
            takes(next->mark);
            left = checked(next->apply(left, binary(next->precedence + 1, depth)));
        }
        return left;
    }

    /// After an opening bracket: a cast such as "(unsigned short)" is names, and then a value.
    bool takesCast()
    {
        const auto end = std::ranges::find_if_not(m_rest, [this](const CToken& token) {
            return token.isName() && !m_valueOfName(token.text);
        });
        const auto length = static_cast<std::size_t>(end - m_rest.begin());
        const bool isCast = length > 0 && length + 1 < m_rest.size() && end->is(u")")
                            && (end[1].kind != CToken::Kind::Mark || end[1].is(u"("));
        m_rest = m_rest.subspan(isCast ? length + 1 : 0);
        return isCast;
    }

    CNumber operand(int depth)
    {
        if (m_rest.empty() || depth > deepestNesting) {
            return fail();
        }
        const CToken& token = m_rest.front();
        m_rest = m_rest.subspan(1);
        if (token.kind != CToken::Kind::Mark) {
            return checked(valueOf(token));
        }
        if (token.is(u"(") && takesCast()) {
            return wholeNumber(operand(depth + 1).bits());
        }
        if (token.is(u"(")) {
            const CNumber inner = conditional(depth + 1);
            return takes(u")") ? inner : fail();
        }
        const CNumber value = operand(depth + 1);
        switch (token.text.size() == 1 ? token.text.front().unicode() : 0) {
        case u'+': return value;
        case u'-': return {-value.value, value.isWhole};
        case u'!': return truthValue(value.value == 0);
        case u'~': return wholeNumber(~value.bits());
        default: return fail();
        }
    }

    CNumber valueOf(const CToken& token)
    {
        if (token.isName()) {
            const std::optional<qint64> value = m_valueOfName(token.text);
            return value ? wholeNumber(*value) : fail();
        }
        if (token.kind == CToken::Kind::Character) {
            const QString letters = contentsOfQuoted(token);
            return letters.size() == 1 ? wholeNumber(letters.front().unicode()) : fail();
        }
        QStringView digits = token.text;
        while (!digits.isEmpty() && QStringView(u"uUlL").contains(digits.back())) {
            digits.chop(1);
        }
        bool isRead = false;
        const CNumber number = digits.contains(u'.') ? CNumber{digits.toDouble(&isRead), false}
                                                     : wholeNumber(digits.toLongLong(&isRead, 0));
        return isRead ? number : fail();
    }

    CTokens m_rest;
    const ValueOfName& m_valueOfName;
    bool m_failed = false;
};

} // namespace

std::optional<qint64> valueOfExpression(CTokens tokens, const ValueOfName& valueOfName)
{
    return ExpressionReader(tokens, valueOfName).whole();
}

} // namespace grownups::io
