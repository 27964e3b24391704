#pragma once

#include "document/document.h"
#include "text/lessons/live_words.h"

namespace grownups {

enum class FigureGroup : std::uint8_t {
    Monster,
    Die,
    Forecast,
    Body,
    Colony,
    OneGremlin,
    Theft,
    Pet
};
template <>
inline constexpr auto enumWords<FigureGroup> = std::to_array<std::string_view>(
    {"monster", "die", "forecast", "body", "colony", "one-gremlin", "theft", "pet"});

/// Something that the rules say of a document, under the name that a slide's words call it by.
struct Figure {
    QStringView name; ///< Lessons are stored with it, so it keeps its meaning.
    QString meaning;
    text::FigureValue (*value)(const Document&);
};

using FigureList = std::vector<Figure>;

class SlideFigures
{
    Q_DECLARE_TR_FUNCTIONS(SlideFigures)

public:
    static QString label(FigureGroup group);
    static FigureList in(FigureGroup group);
    /// A figure that waits for a worker reads "…" meanwhile.
    static text::LiveWords::Filled fillIn(const std::string& words, const Document& document);

private:
    // In growth_figures.cpp.
    static FigureList ofMonster();
    static FigureList ofDie();
    static FigureList ofBody();
    // In forecast_figures.cpp.
    static FigureList ofForecast();
    // In gremlin_figures.cpp.
    static FigureList ofColony();
    static FigureList ofOneGremlin();
    static FigureList ofTheft();
    // In pet_figures.cpp.
    static FigureList ofPet();
};

/// The ways in which a figure is written.
namespace figure {

text::FigureValue number(double value);
/// With two places, even if they are 0.
text::FigureValue mean(double value);
/// As a fraction where it is a simple one.
text::FigureValue odds(double value);
text::FigureValue percent(double odds);
text::FigureValue words(const QString& words);
/// A number that is being worked out.
text::FigureValue pending();
/// A number that does not exist in this state.
text::FigureValue unknown();

} // namespace figure

} // namespace grownups
