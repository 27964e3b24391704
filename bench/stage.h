#pragma once

#include "app/main_window.h"
#include "report.h"

namespace grownups::bench {

/// The real window at 1280×720.
class Stage
{
public:
    Stage(const GameCatalog& catalog, GameId game, Page page = Page::Growth);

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

    /// Shows a window at the stage's size.
    static void show(QWidget& window);
    /// Runs the event loop until the layouts are done and the frame is painted.
    static void paintFrame();
    /// Times each mouse move of a drag to and fro, from the input to the painted frame.
    Timing dragSlider(const QString& name, int from, int to);
    void visitEveryTab();

private:
    Document m_document;
    MainWindow m_window;
};

} // namespace grownups::bench
