#pragma once

#include "app/main_window.h"
#include "report.h"

#include <QSlider>

namespace grownups::bench {

/// The real window at 1280×720, as it is after some use: each of its tabs has been opened.
class Stage
{
public:
    Stage(const GameCatalog& catalog, GameId game, PageId page = PageId::Growth);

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

    /// Shows a window, by default at the stage's size.
    static void show(QWidget& window, QSize size = {1280, 720});
    /// Runs the event loop until the layouts are done and the frame is painted.
    static void paintFrame();
    /// Waits for every result that is on show, and paints the frame that has them all.
    void finishFrame();
    /// Times each input, from its event to the finished frame.
    Timing measureFrames(int rounds, const std::function<void(int)>& input);
    /// Times each mouse move of a drag to and fro.
    Timing dragSlider(const QString& name, int from, int to, int steps = 300);
    Timing dragSlider(QSlider* slider, int from, int to, int steps);
    void visitEveryTab();
    MainWindow& window() { return m_window; }

private:
    Document m_document;
    MainWindow m_window;
};

} // namespace grownups::bench
