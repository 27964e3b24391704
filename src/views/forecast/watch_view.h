#pragma once

#include "core/forecast/sampling.h"
#include "document/document.h"
#include "document/worker.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace grownups {

class ChartCard;

/// Sampled runs, drawn over the exact odds.
class WatchView : public QWidget
{
    Q_OBJECT

public:
    explicit WatchView(Document& document, QWidget* parent = nullptr);

private:
    QPushButton* makeButton(int runs);
    void setRuns(int runs);
    void refresh();
    void display(const Results& results, const Sample& sample, int wanted);

    Document& m_document;
    ChartCard* m_shares;
    ChartCard* m_mean;
    QLabel* m_status;
    int m_shownRuns = 0;
    Worker m_worker{this};
};

} // namespace grownups
