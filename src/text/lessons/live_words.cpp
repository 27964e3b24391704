#include "text/lessons/live_words.h"

#include "text/figures.h"
#include "text/fill.h"

#include <QRegularExpression>

#include <cmath>

namespace grownups::text {

using namespace Qt::StringLiterals;

namespace {

/// Numbers that differ by less are the same number, worked out in two ways.
constexpr double tolerance = 1e-9;

bool holds(double left, QStringView comparison, double right)
{
    if (left == right || std::abs(left - right) < tolerance) {
        return comparison != u"!=" && comparison.endsWith(u'=');
    }
    return comparison == u"!=" || comparison.startsWith(left < right ? u'<' : u'>');
}

class Filler
{
public:
    explicit Filler(const LiveWords::Lookup& lookup) : m_lookup(lookup) {}

    LiveWords::Filled run(const QString& source)
    {
        static const QRegularExpression braces(uR"(\{([^{}]*)\})"_s);
        qsizetype done = 0;
        for (const QRegularExpressionMatch& match : braces.globalMatch(source)) {
            write(source.mid(done, match.capturedStart() - done));
            done = match.capturedEnd();
            m_fault.clear();
            if (!follow(match.captured(1).trimmed())) {
                write(match.captured());
                m_filled.faults << (m_fault.isEmpty() ? fill(LiveWords::tr("%1 is not understood."),
                                                             match.captured())
                                                      : m_fault);
            }
        }
        write(source.mid(done));
        if (!m_open.empty()) {
            m_filled.faults << LiveWords::tr("A condition has no {end}.");
        }
        return m_filled;
    }

private:
    /// Whether the words of a condition are being written, passed over, or not yet known.
    enum class Branch : std::uint8_t { Taken, Skipped, Unknown };

    void write(const QString& words)
    {
        if (std::ranges::all_of(m_open, [](Branch branch) { return branch == Branch::Taken; })) {
            m_filled.words += words;
        }
    }

    bool follow(const QString& inside)
    {
        static const QRegularExpression condition(uR"(^if\s([^<>=!]+)([<>!]=|[<>=])(.+)$)"_s);
        static const QRegularExpression plural(uR"(^([^:]+):\s*([^|]*)\|([^|]*)$)"_s);
        if (inside == u"else" || inside == u"end") {
            return endBranch(inside == u"else");
        }
        if (const QRegularExpressionMatch parts = condition.match(inside); parts.hasMatch()) {
            return beginBranch(parts.captured(1), parts.captured(2), parts.captured(3));
        }
        if (const QRegularExpressionMatch parts = plural.match(inside); parts.hasMatch()) {
            const std::optional<double> count = calculate(parts.captured(1));
            if (count) {
                write(parts.captured(holds(*count, u"=", 1) ? 2 : 3));
            }
            return count.has_value();
        }
        std::optional<FigureValue> value = m_lookup(inside);
        if (const auto number = value ? std::nullopt : calculate(inside, Needs::AFigure)) {
            value = LiveWords::valueOf(*number);
        }
        if (value) {
            write(value->words);
        }
        return value.has_value();
    }

    bool beginBranch(const QString& left, const QString& comparison, const QString& right)
    {
        const std::optional<double> one = calculate(left);
        const std::optional<double> other = calculate(right);
        if (!one || !other) {
            return false;
        }
        if (std::isnan(*one) || std::isnan(*other)) {
            write(u"…"_s);
            m_open.push_back(Branch::Unknown);
        } else {
            m_open.push_back(holds(*one, comparison, *other) ? Branch::Taken : Branch::Skipped);
        }
        return true;
    }

    bool endBranch(bool hasOther)
    {
        if (m_open.empty()) {
            return false;
        }
        if (!hasOther) {
            m_open.pop_back();
        } else if (m_open.back() != Branch::Unknown) {
            m_open.back() = m_open.back() == Branch::Taken ? Branch::Skipped : Branch::Taken;
        }
        return true;
    }

    /// Braces with nothing but numbers in them, such as a set's, are the author's own.
    enum class Needs : std::uint8_t { Nothing, AFigure };

    /// A sum of products. Nothing if it is not one.
    std::optional<double> calculate(const QString& expression, Needs needs = Needs::Nothing)
    {
        static const QRegularExpression step(
            uR"(\G([-+*/])\s*(?:(\d+(?:\.\d+)?)|(\w+))\s*(?=[-+*/]|$))"_s);
        const QString steps = u'+' + expression.trimmed();
        double sum = 0;
        double product = 0;
        qsizetype done = 0;
        for (const QRegularExpressionMatch& match : step.globalMatch(steps)) {
            const bool isFigure = match.hasCaptured(3);
            const std::optional<double> operand =
                isFigure ? numberCalled(match.captured(3)) : match.captured(2).toDouble();
            if (!operand) {
                return std::nullopt;
            }
            needs = isFigure ? Needs::Nothing : needs;
            if (const QStringView sign = match.capturedView(1); sign == u"*" || sign == u"/") {
                product = sign == u"*" ? product * *operand : product / *operand;
            } else {
                sum += std::exchange(product, sign == u"-" ? -*operand : *operand);
            }
            done = match.capturedEnd();
        }
        return done == steps.size() && needs == Needs::Nothing ? std::optional(sum + product)
                                                               : std::nullopt;
    }

    std::optional<double> numberCalled(const QString& name)
    {
        const std::optional<FigureValue> value = m_lookup(name);
        if (!value || !value->number) {
            m_fault = fill(value ? LiveWords::tr("%1 is words, not a number.")
                                 : LiveWords::tr("No figure is called %1."),
                           u'{' + name + u'}');
            return std::nullopt;
        }
        return value->number;
    }

    const LiveWords::Lookup& m_lookup;
    LiveWords::Filled m_filled;
    std::vector<Branch> m_open;
    QString m_fault; ///< Of the braces in hand.
};

} // namespace

LiveWords::Filled LiveWords::fillIn(const QString& source, const Lookup& lookup)
{
    return Filler(lookup).run(source);
}

FigureValue LiveWords::valueOf(double number)
{
    if (!std::isfinite(number)) {
        return {std::isnan(number) ? u"…"_s : u"∞"_s, number};
    }
    int places = 0;
    for (double shifted = number; places < 2 && !holds(shifted, u"=", std::round(shifted));
         shifted *= 10) {
        ++places;
    }
    return {Figures::decimal(number, places), number};
}

} // namespace grownups::text
