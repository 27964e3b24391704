#pragma once

#include "core/progress.h"

#include <QFutureWatcher>
#include <QTimer>

#include <memory>

namespace grownups {

/// Does one kind of work off the GUI thread. Only the latest job's result is ever delivered, and
/// nothing ever waits for a job that has been given up.
class Worker : public QObject
{
    Q_OBJECT

public:
    enum class State : std::uint8_t {
        Idle,
        Busy,
        Slow, ///< Busy for long enough that the user should be told.
        Cancelled,
        Failed,
    };

    explicit Worker(QObject* parent = nullptr);
    ~Worker() override;

    /// `compute` runs on another thread, so it must own all that it reads. `deliver` runs on this
    /// one. If the job is quick and the last was too, that is at once, in the same frame as its
    /// cause.
    template <class Compute, class Deliver>
    void run(Compute compute, Deliver deliver)
    {
        start([compute, deliver](const Progress& progress) -> Delivery {
            const auto result = std::make_shared<decltype(compute(progress))>(compute(progress));
            return [result, deliver] { deliver(std::move(*result)); };
        });
    }

    /// Asks the job to stop. One that returns what it has so far is still delivered.
    void cancel();
    /// Stops the job, and drops its result.
    void abandon();

    State state() const { return m_state; }
    bool isBusy() const { return m_state == State::Busy || m_state == State::Slow; }
    double share() const;
    /// What the job threw, in words for the user.
    const QString& failure() const { return m_failure; }

Q_SIGNALS:
    void stateChanged();

private:
    using Delivery = std::function<void()>;
    struct Job;

    void start(std::function<Delivery(const Progress&)> work);
    void dropJob();
    /// Returns whether there was one.
    bool forgetJob();
    void finish();
    void setState(State state);

    std::shared_ptr<Job> m_job;
    QFutureWatcher<Delivery> m_watcher;
    QTimer m_patience;
    State m_state = State::Idle;
    bool m_lastWasQuick = true;
    QString m_failure;
};

/// Runs the event loop, without the user's input, until no worker under this object is busy.
void finishWork(const QObject& owner);

} // namespace grownups
