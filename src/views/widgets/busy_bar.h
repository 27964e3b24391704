#pragma once

#include "document/worker.h"

#include <QTimer>
#include <QWidget>

namespace grownups {

/// A worker's progress. It appears only for work that lasts, so that quick work never flickers.
class BusyBar : public QWidget
{
    Q_OBJECT

public:
    enum class Cancel : std::uint8_t { Offered, NotOffered };

    BusyBar(Worker& worker, Cancel cancel, QWidget* parent = nullptr);

private:
    QTimer m_timer;
};

} // namespace grownups
