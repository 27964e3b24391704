#include "support/window.h"

#include "app/lessons/lesson_actions.h"
#include "document/worker.h"
#include "support/every_tab.h"
#include "views/charts/plot_view.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QSlider>
#include <QSpinBox>
#include <QStyle>
#include <QTabBar>

namespace grownups::test {

Window::Window(GameId game, QSize size) : document(catalog(), game), window(document)
{
    window.resize(size);
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window)) {
        throw std::runtime_error("The window never became active");
    }
}

void Window::settle() const
{
    if (waitsForWork) {
        finishWork(document);
    } else {
        QCoreApplication::processEvents();
    }
}

QWidget* Window::top()
{
    return QApplication::activePopupWidget() != nullptr ? QApplication::activePopupWidget()
                                                        : &window;
}

bool Window::shows(const QString& name)
{
    settle();
    return std::ranges::any_of(top()->findChildren<QWidget*>(name), &QWidget::isVisible);
}

QString Window::label(const QString& name)
{
    return find<QLabel>(name)->text();
}

void Window::click(const QString& name)
{
    auto* button = find<QAbstractButton>(name);
    QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
}

void Window::clickRow(const QString& view, int row, int column)
{
    auto* list = find<QAbstractItemView>(view);
    const QModelIndex index = list->model()->index(row, column);
    list->scrollTo(index);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                      list->visualRect(index).topLeft() + QPoint(10, 8));
}

void Window::type(const QString& name, const QString& words)
{
    QWidget* box = top()->findChild<QAbstractSpinBox*>(name) != nullptr
                       ? static_cast<QWidget*>(find<QAbstractSpinBox>(name))
                       : find<QLineEdit>(name);
    box->setFocus();
    QTest::keySequence(box, QKeySequence::SelectAll);
    QTest::keyClick(box, Qt::Key_Backspace);
    QTest::keyClicks(box, words);
    QTest::keyClick(box, Qt::Key_Return);
}

void Window::choose(const QString& comboBox, const QString& item)
{
    auto* box = find<QComboBox>(comboBox);
    const int row = box->findText(item, Qt::MatchStartsWith);
    if (row < 0) {
        throw std::runtime_error("No item begins with " + item.toStdString());
    }
    QTest::mouseClick(box, Qt::LeftButton);
    QTest::keyClick(box->view(), Qt::Key_Home);
    // The keys pass over headings.
    for (int step = 0; step < row && box->view()->currentIndex().row() < row; ++step) {
        QTest::keyClick(box->view(), Qt::Key_Down);
    }
    QTest::keyClick(box->view(), Qt::Key_Return);
}

void Window::chooseTab(const QString& tabBar, const QString& title)
{
    auto* tabs = find<QTabBar>(tabBar);
    for (int index = 0; index < tabs->count(); ++index) {
        if (tabs->tabText(index) == title) {
            QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
            settle();
            return;
        }
    }
    throw std::runtime_error("No tab is called " + title.toStdString());
}

void Window::showSpeciesTab()
{
    auto* tabs = find<QTabBar>("inspectorTabs");
    chooseTab("inspectorTabs", tabs->tabText(static_cast<int>(InspectorTab::Species)));
}

void Window::pickSpecies(const QString& field, const QString& name)
{
    QTest::mouseClick(find<QWidget>(field), Qt::LeftButton);
    type("search", name);
}

void Window::search(const QString& words)
{
    type("search", words);
    if (auto* box = find<QLineEdit>("search"); !box->text().isEmpty()) {
        QTest::keyClick(box, Qt::Key_Escape);
    }
    settle();
}

void Window::drag(const QString& slider, const QList<int>& values)
{
    auto* widget = find<QSlider>(slider);
    const int knob = widget->style()->pixelMetric(QStyle::PM_SliderLength, nullptr, widget);
    const auto placeOf = [&](int value) {
        return QPoint(knob / 2 - 1
                          + QStyle::sliderPositionFromValue(widget->minimum(), widget->maximum(),
                                                            value, widget->width() - knob),
                      widget->height() / 2);
    };
    QTest::mousePress(widget, Qt::LeftButton, {}, placeOf(widget->value()));
    for (const int value : values) {
        QTest::mouseMove(widget, placeOf(value));
    }
    QTest::mouseRelease(widget, Qt::LeftButton, {}, placeOf(values.back()));
}

void Window::press(const QKeySequence& keys)
{
    // With no window manager, nothing gives the focus back when a popup closes.
    settle();
    if (QApplication::activePopupWidget() == nullptr
        && QApplication::focusWindow() != window.windowHandle()) {
        window.activateWindow();
        (void)QTest::qWaitFor([this] { return QApplication::activeWindow() == &window; });
    }
    QTest::keySequence(top()->focusWidget() != nullptr ? top()->focusWidget() : top(), keys);
}

QStringList Window::rows(const QString& view)
{
    const QAbstractItemModel* model = find<QAbstractItemView>(view)->model();
    QStringList rows;
    for (int row = 0; row < model->rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < model->columnCount(); ++column) {
            cells << model->index(row, column).data().toString();
        }
        rows << cells.join('|');
    }
    return rows;
}

void Window::trigger(const QString& item)
{
    settle();
    for (QMenu* menu : window.menuBar()->findChildren<QMenu*>()) {
        Q_EMIT menu->aboutToShow();
        for (QAction* action : menu->actions()) {
            if (action->text() == item && action->isEnabled()) {
                action->trigger();
                return;
            }
        }
    }
    throw std::runtime_error("No menu offers " + item.toStdString());
}

const Plot& Window::plot(const QString& chart)
{
    return dynamic_cast<PlotView&>(*find<QWidget>(chart)->findChild<QChartView*>()).plot();
}

void Window::point(QWidget* widget, const QPoint& place)
{
    QMouseEvent move(QEvent::MouseMove, place, widget->mapToGlobal(place), Qt::NoButton, {}, {});
    QApplication::sendEvent(widget, &move);
}

void Window::visitEveryTab(const std::function<void()>& look)
{
    forEveryTab(document, [&] {
        finishWork(document);
        look();
    });
}

Presenter* Window::presenter()
{
    return window.lessons().presenter();
}

} // namespace grownups::test
