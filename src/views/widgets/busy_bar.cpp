#include "views/widgets/busy_bar.h"

#include "views/widgets/translation.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace grownups {

BusyBar::BusyBar(Worker& worker, Cancel cancel, QWidget* parent) : QWidget(parent)
{
    auto* bar = new QProgressBar;
    giveName(bar, [] { return tr("Progress"); });
    bar->setTextVisible(false);
    bar->setMinimumWidth(fontMetrics().height() * 4);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(bar);
    if (cancel == Cancel::Offered) {
        auto* button = makeButton(QStringLiteral("cancel"), [] { return tr("Cancel"); });
        connect(button, &QPushButton::clicked, &worker, &Worker::cutShort);
        row->addWidget(button);
    }
    hide();

    m_timer.setInterval(120);
    connect(&m_timer, &QTimer::timeout, &worker, [this, bar, &worker] {
        bar->setValue(qRound(worker.share() * bar->maximum()));
        show();
    });
    connect(&worker, &Worker::busyChanged, this, [this](bool busy) {
        if (busy) {
            m_timer.start();
        } else {
            m_timer.stop();
            hide();
        }
    });
}

} // namespace grownups
