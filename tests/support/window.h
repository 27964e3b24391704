#pragma once

#include "app/main_window.h"
#include "support/games.h"
#include "views/charts/plot.h"
#include "views/lessons/presenting/presenter.h"
#include "views/pages/page.h"

#include <QAbstractItemModelTester>
#include <QTest>

class QAbstractItemView;

namespace grownups::test {

/// The real window, used only through its mouse and keys.
class Window
{
public:
    explicit Window(GameId gameId = nethack500, QSize size = {1280, 720});

    Document document;
    MainWindow window;

    const Results& results() const { return document.results(); }
    const Monster& monster() const { return results().monster(); }
    QString species() const { return nameOf(results().game(), monster().species); }
    SpeciesId id(const QString& name) const { return idOf(results().game(), name); }
    /// Lets the window catch up, with its jobs too unless `waitsForWork` is off.
    void settle() const;
    bool waitsForWork = true;
    int undoSteps() { return document.undoStack().index(); }

    /// The visible widget of this name, in the open popup if there is one. Throws if there is none.
    template <class Widget>
    Widget* find(const QString& name = {})
    {
        settle();
        for (Widget* widget : top()->findChildren<Widget*>(name.isEmpty() ? QString() : name)) {
            if (widget->isVisible()) {
                return widget;
            }
        }
        throw std::runtime_error("No visible widget is called " + name.toStdString());
    }

    bool shows(const QString& name);
    QString label(const QString& name);
    const Plot& plot(const QString& chart);
    /// Moves the pointer, with no button down.
    static void point(QWidget* widget, const QPoint& place);
    void click(const QString& name);
    void clickRow(const QString& view, int row, int column = 0);
    /// Replaces what a text box or number box holds, and presses Enter.
    void type(const QString& name, const QString& words);
    void choose(const QString& comboBox, const QString& item);
    void chooseTab(const QString& tabBar, const QString& title);
    void pickSpecies(const QString& field, const QString& name);
    /// Shows the best match, and empties the search again.
    void search(const QString& words);
    void showSpeciesTab();
    /// Presses on the slider's handle, moves through these values, and lets go.
    void drag(const QString& slider, const QList<int>& values);
    void press(const QKeySequence& keys);
    /// Chooses an item of the menu bar's menus, by its text.
    void trigger(const QString& item);
    /// The rows of a model as its view shows them, cells joined by "|".
    QStringList rows(const QString& view);

    /// Shows each tab of each page in turn, and ends on the first page.
    void visitEveryTab(const std::function<void()>& look);
    /// The presentation that is on, or null.
    Presenter* presenter();

private:
    QWidget* top();
};

} // namespace grownups::test
