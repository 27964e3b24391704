#pragma once

#include "core/gremlins/farm.h"
#include "views/charts/plot.h"
#include "views/pages/exhibit.h"

namespace grownups {

/// The farm's answer and its charts: one farm's line within the band of many.
class FarmPlots
{
    Q_DECLARE_TR_FUNCTIONS(FarmPlots)

public:
    static QWidget* makeAnswer(Document& document);
    static ExhibitView population(Document& document, Venue venue);
    static ExhibitView corpses(Document& document, Venue venue);
    static ExhibitView experience(Document& document, Venue venue);

private:
    static ExhibitView chart(const QString& key, Document& document, Venue venue,
                             const std::function<Plot(const FarmOutlook&)>& draw);
    static Plot plotOf(const QString& title, const FarmOutlook& outlook, int FarmCount::*own,
                       Bands FarmOutlook::Point::*others);
};

} // namespace grownups
