#pragma once

#include <QCoreApplication>

#include <functional>
#include <optional>

namespace grownups::text {

struct FigureValue {
    QString words;
    /// Nothing for a name or a sentence. NaN for a number that is not known now.
    std::optional<double> number;
};

/// Fills in the braces of a slide's words:
///
///     {sides}                          a figure
///     {max_hp + 2 * sides}             arithmetic with + - * /
///     {sides: side|sides}              the first word for 1, and otherwise the second
///     {if sides > 6}…{else}…{end}      a condition with = != < <= > >=
///
/// Any other braces stay as they are.
class LiveWords
{
    Q_DECLARE_TR_FUNCTIONS(LiveWords)

public:
    /// Gives nothing for a name that is no figure.
    using Lookup = std::function<std::optional<FigureValue>(const QString& name)>;

    struct Filled {
        QString words;
        QStringList faults; ///< A sentence for each pair of braces that was not understood.
    };

    static Filled fillIn(const QString& source, const Lookup& lookup);
    /// A whole number as it is, and any other with up to two places.
    static FigureValue valueOf(double number);
};

} // namespace grownups::text
