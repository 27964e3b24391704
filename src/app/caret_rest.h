#pragma once

#include <QTimer>

#include <chrono>

namespace grownups {

/// Stops the text cursor blinking while nobody types or clicks, so that an idle window never wakes.
class CaretRest : public QObject
{
public:
    explicit CaretRest(std::chrono::milliseconds after = std::chrono::seconds(8));
    ~CaretRest() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    int m_flashTime;
    QTimer m_timer;
};

} // namespace grownups
