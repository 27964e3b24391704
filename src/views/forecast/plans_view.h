#pragma once

#include "core/forecast/comparison.h"
#include "document/document.h"
#include "document/worker.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace grownups {

class ChartCard;
class TableView;

/// A plan to write, beside those that are pinned.
class PlansView : public QWidget
{
    Q_OBJECT

public:
    explicit PlansView(Document& document, QWidget* parent = nullptr);

private:
    void refresh();
    void display(const std::vector<ComparedPlan>& plans);
    void fillUnpinMenu();

    Document& m_document;
    ChartCard* m_chart;
    TableView* m_table;
    QLabel* m_caveat;
    QPushButton* m_pin;
    QPushButton* m_unpin;
    Worker m_worker{this};
};

} // namespace grownups
