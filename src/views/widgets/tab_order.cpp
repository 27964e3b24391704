#include "views/widgets/tab_order.h"

#include <QLayout>
#include <QScrollArea>
#include <QSplitter>
#include <QTableView>

namespace grownups {

namespace {

void collect(QWidget* widget, QWidgetList& stops);

void collect(const QLayout* layout, QWidgetList& stops)
{
    for (int index = 0; index < layout->count(); ++index) {
        QLayoutItem* item = layout->itemAt(index);
        if (item->widget() != nullptr) {
            collect(item->widget(), stops);
        } else if (item->layout() != nullptr) {
            collect(item->layout(), stops);
        }
    }
}

void collect(QWidget* widget, QWidgetList& stops)
{
    if ((widget->focusPolicy() & Qt::TabFocus) != 0) {
        stops << widget;
        // A table can have buttons in its cells.
        if (const auto* table = qobject_cast<QTableView*>(widget)) {
            stops << table->viewport()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
        }
    } else if (const auto* splitter = qobject_cast<QSplitter*>(widget)) {
        for (int index = 0; index < splitter->count(); ++index) {
            collect(splitter->widget(index), stops);
        }
    } else if (const auto* area = qobject_cast<QScrollArea*>(widget);
               area != nullptr && area->widget() != nullptr) {
        collect(area->widget(), stops);
    } else if (widget->layout() != nullptr) {
        collect(widget->layout(), stops);
    }
}

} // namespace

void orderTabsByLayout(QWidget* window)
{
    QWidgetList stops;
    collect(window, stops);
    for (qsizetype index = 1; index < stops.size(); ++index) {
        QWidget::setTabOrder(stops[index - 1], stops[index]);
    }
}

} // namespace grownups
