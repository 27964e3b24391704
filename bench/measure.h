#pragma once

#include "app/main_window.h"

#include <functional>

namespace grownups::bench {

/// Milliseconds of wall time.
struct Timing {
    double median = 0;
    double p95 = 0;
};

Timing measure(int rounds, const std::function<void(int)>& work);
/// One line of the report. The figure is judged against the goal; both are in `unit`.
void report(const QString& what, double figure, double goal, const QString& unit = "ms",
            const QString& remark = {});
/// Judges the 95th percentile, and mentions the median.
void report(const QString& what, const Timing& timing, double goal);

/// The real window at 1280×720.
class Stage
{
public:
    Stage(const Catalog& catalog, GameId game, Page page = Page::Growth);

    Document& document() { return m_document; }
    SpeciesId idOf(std::string_view name) const;
    template <class Widget>
    Widget* find(const QString& name) const
    {
        for (Widget* widget : m_window.findChildren<Widget*>(name)) {
            if (widget->isVisible()) {
                return widget;
            }
        }
        qFatal("No visible widget is called %s", qPrintable(name));
    }

    /// Runs the event loop until the layouts are done and the frame is painted.
    static void paintFrame();
    /// Times each mouse move of a drag to and fro, from the input to the painted frame.
    Timing dragSlider(const QString& name, int from, int to);

private:
    Document m_document;
    MainWindow m_window;
};

void benchGrowth(const Catalog& catalog);

void benchForecast(const Catalog& catalog);

void benchTables(const Catalog& catalog);
void benchGremlins(const Catalog& catalog);

void benchFiles(const Catalog& catalog);

} // namespace grownups::bench
