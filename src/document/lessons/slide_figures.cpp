#include "document/lessons/slide_figures.h"

#include "text/figures.h"
#include "text/fill.h"
#include "text/translations.h"

#include <cmath>

namespace grownups {

using namespace Qt::StringLiterals;

QString SlideFigures::label(FigureGroup group)
{
    switch (group) {
    case FigureGroup::Monster: return tr("The monster");
    case FigureGroup::Die: return tr("The die");
    case FigureGroup::Forecast: return tr("The forecast");
    case FigureGroup::Body: return tr("Its body");
    case FigureGroup::Colony: return tr("The colony");
    case FigureGroup::OneGremlin: return tr("One gremlin");
    case FigureGroup::Theft: return tr("Theft");
    case FigureGroup::Pet: return tr("A followed pet");
    }
    return {};
}

FigureList SlideFigures::in(FigureGroup group)
{
    constexpr std::array lists{ofMonster, ofDie,        ofForecast, ofBody,
                               ofColony,  ofOneGremlin, ofTheft,    ofPet};
    return entryFor(group, lists)();
}

text::LiveWords::Filled SlideFigures::fillIn(const std::string& words, const Document& document)
{
    static const auto values = [] {
        std::map<QStringView, decltype(Figure::value)> byName;
        for (const FigureGroup group : allOf<FigureGroup>()) {
            for (const Figure& each : in(group)) {
                byName.emplace(each.name, each.value);
            }
        }
        return byName;
    }();
    return text::LiveWords::fillIn(text::toText(words), [&document](const QString& name) {
        const auto found = values.find(name);
        return found == values.end() ? std::nullopt : std::optional(found->second(document));
    });
}

namespace figure {

text::FigureValue number(double value)
{
    return text::LiveWords::valueOf(value);
}

text::FigureValue mean(double value)
{
    return std::isinf(value) ? number(value)
                             : text::FigureValue{text::Figures::decimal(value, 2), value};
}

text::FigureValue odds(double value)
{
    return value == 0 ? number(0) : text::FigureValue{text::Figures::odds(value), value};
}

text::FigureValue percent(double odds)
{
    return {text::Figures::percent(odds), odds};
}

text::FigureValue words(const QString& words)
{
    return {words, std::nullopt};
}

text::FigureValue pending()
{
    return number(std::nan(""));
}

text::FigureValue unknown()
{
    return {u"?"_s, std::nan("")};
}

} // namespace figure

} // namespace grownups
