#include "document/worker.h"

#include "io/input_error.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QSemaphore>
#include <QtConcurrentRun>

#include <atomic>

namespace grownups {

namespace {

/// Long enough for most results, and short enough to leave the frame time to paint.
constexpr int quickMs = 4;
constexpr int slowMs = 150;

/// With more threads than cores, a long job never keeps a short one waiting.
QThreadPool* threads()
{
    constexpr int fewest = 16;
    QThreadPool* pool = QThreadPool::globalInstance();
    pool->setMaxThreadCount(std::max(fewest, pool->maxThreadCount()));
    return pool;
}

} // namespace

struct Worker::Job {
    std::atomic<bool> stopped = false;
    std::atomic<double> share = 0;
    std::atomic<bool> wasQuick = false; ///< Set once it has a result.
    QSemaphore ended;                   ///< A future cannot be waited for with a time limit.
};

Worker::Worker(QObject* parent) : QObject(parent)
{
    m_patience.setSingleShot(true);
    m_patience.setInterval(slowMs);
    m_patience.callOnTimeout(this, [this] { setState(State::Slow); });
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &Worker::finish);
}

Worker::~Worker()
{
    dropJob();
}

void Worker::cancel()
{
    if (m_job) {
        m_job->stopped = true;
    }
}

void Worker::abandon()
{
    dropJob();
    setState(State::Idle);
}

double Worker::share() const
{
    return m_job ? m_job->share.load() : 1;
}

void Worker::start(std::function<Delivery(const Progress&)> work)
{
    dropJob();
    m_job = std::make_shared<Job>();
    m_watcher.setFuture(QtConcurrent::run(threads(), [job = m_job, work = std::move(work)] {
        const QSemaphoreReleaser atEnd(job->ended);
        const QDeadlineTimer quick(quickMs, Qt::PreciseTimer);
        Delivery delivery = work([&job](double share) {
            job->share.store(share, std::memory_order_relaxed);
            return !job->stopped.load(std::memory_order_relaxed);
        });
        job->wasQuick = !quick.hasExpired();
        return delivery;
    }));
    // After a slow job the next is likely to be slow too, and waiting would only hold up the frame.
    if (m_lastWasQuick && m_job->ended.tryAcquire(1, quickMs)) {
        finish();
    } else if (!isBusy()) {
        setState(State::Busy);
    }
}

void Worker::dropJob()
{
    cancel();
    if (forgetJob()) {
        m_watcher.cancel();
    }
}

bool Worker::forgetJob()
{
    const std::shared_ptr<Job> job = std::exchange(m_job, nullptr);
    if (job) {
        m_lastWasQuick = job->wasQuick;
    }
    return job != nullptr;
}

void Worker::finish()
{
    if (!forgetJob()) {
        return;
    }
    Delivery delivery;
    State ending = State::Failed;
    try {
        try {
            delivery = m_watcher.future().takeResult();
            ending = State::Idle;
        } catch (const QUnhandledException& wrapper) {
            std::rethrow_exception(wrapper.exception());
        }
    } catch (const WorkCancelled&) {
        ending = State::Cancelled;
    } catch (const io::InputError& error) {
        m_failure = error.message();
    } catch (const std::bad_alloc&) {
        m_failure = tr("There is not enough memory to work this out.");
    } catch (const std::exception& error) {
        m_failure = tr("A fault in Grownups kept it from working this out (%1).")
                        .arg(QString::fromUtf8(error.what()));
    }

    // The state comes first, since a delivery may start the next job.
    m_patience.stop();
    m_state = ending;
    if (delivery) {
        delivery();
    }
    Q_EMIT stateChanged();
}

void Worker::setState(State state)
{
    if (state == State::Busy) {
        m_patience.start();
    } else {
        m_patience.stop();
    }
    if (std::exchange(m_state, state) != state) {
        Q_EMIT stateChanged();
    }
}

void finishWork(const QObject& owner)
{
    QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
    while (std::ranges::any_of(owner.findChildren<Worker*>(), &Worker::isBusy)) {
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents
                                        | QEventLoop::WaitForMoreEvents);
    }
    QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
}

} // namespace grownups
