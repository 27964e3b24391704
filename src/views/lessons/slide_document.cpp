#include "views/lessons/slide_document.h"

#include "document/forecast/forecast_values.h"
#include "text/lessons/slide_figures.h"

namespace grownups {

std::unique_ptr<Document> documentFor(const Slide& slide, const GameCatalog& catalog,
                                      const Document* previous)
{
    auto document = std::make_unique<Document>(catalog);
    if (previous != nullptr) {
        document->prepare(previous->sharedResults());
    }
    document->replace({slide.scenario, slide.view});
    return document;
}

QString withFigures(const std::string& words, const Document& document)
{
    return text::SlideFigures::fillIn(
        words, document.catalog(), document.scenario(), document.view(), document.results(),
        [&document] { return document.forecasts().killsToGoal.current().get(); });
}

} // namespace grownups
