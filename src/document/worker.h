#pragma once

#include "core/progress.h"

#include <QObject>
#include <QThreadPool>

#include <memory>

namespace grownups {

/// Does one kind of work off the GUI thread. Only the latest job's result is ever delivered.
class Worker : public QObject
{
    Q_OBJECT

public:
    explicit Worker(QObject* parent = nullptr);
    ~Worker() override;

    /// `compute` runs on another thread, so it must own all that it reads. `deliver` runs on this
    /// one: at once if the result is quick, so that it is in the same frame as its cause.
    template <class Compute, class Deliver>
    void run(Compute compute, Deliver deliver)
    {
        start([compute, deliver](const Progress& progress) -> Delivery {
            return [result = compute(progress), deliver] { deliver(result); };
        });
    }

    /// Asks the job to stop, and to deliver what it has so far.
    void cutShort();
    /// Stops the job, and drops its result.
    void abandon();
    bool isBusy() const { return m_job != nullptr; }
    double share() const;

Q_SIGNALS:
    void busyChanged(bool busy);

private:
    using Delivery = std::function<void()>;
    struct Job;

    void start(std::function<Delivery(const Progress&)> work);
    void finish(std::uint64_t number);

    std::shared_ptr<Job> m_job;
    std::uint64_t m_jobsStarted = 0;
    QThreadPool m_thread;
};

/// Runs the event loop until no worker of these objects is busy.
void finishWork(const QList<const QObject*>& owners);

} // namespace grownups
