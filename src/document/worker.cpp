#include "document/worker.h"

#include <QCoreApplication>
#include <QSemaphore>

#include <atomic>

namespace grownups {

namespace {

/// Long enough for most results, and short enough to leave the frame time to paint.
constexpr int patienceMs = 4;

} // namespace

struct Worker::Job {
    std::uint64_t number = 0;
    std::atomic<bool> stopped = false;
    std::atomic<double> share = 0;
    QSemaphore done;
    Delivery delivery;
};

Worker::Worker(QObject* parent) : QObject(parent)
{
    m_thread.setMaxThreadCount(1);
}

Worker::~Worker()
{
    cutShort();
    m_thread.waitForDone();
}

void Worker::cutShort()
{
    if (m_job) {
        m_job->stopped = true;
    }
}

void Worker::abandon()
{
    cutShort();
    if (std::exchange(m_job, nullptr)) {
        Q_EMIT busyChanged(false);
    }
}

double Worker::share() const
{
    return m_job ? m_job->share.load() : 1;
}

void Worker::start(std::function<Delivery(const Progress&)> work)
{
    const bool wasBusy = isBusy();
    cutShort();
    m_thread.clear();
    const std::shared_ptr<Job> job = m_job = std::make_shared<Job>();
    job->number = ++m_jobsStarted;
    m_thread.start([this, job, work = std::move(work)] {
        job->delivery = work([&job](double share) {
            job->share.store(share, std::memory_order_relaxed);
            return !job->stopped.load(std::memory_order_relaxed);
        });
        job->done.release();
        QMetaObject::invokeMethod(
            this, [this, number = job->number] { finish(number); }, Qt::QueuedConnection);
    });
    if (job->done.tryAcquire(1, patienceMs)) {
        finish(job->number);
    } else if (!wasBusy) {
        Q_EMIT busyChanged(true);
    }
}

void Worker::finish(std::uint64_t number)
{
    if (m_job && m_job->number == number) {
        std::exchange(m_job, nullptr)->delivery();
        Q_EMIT busyChanged(isBusy());
    }
}

void finishWork(const QList<const QObject*>& owners)
{
    const auto isBusy = [](const QObject* owner) {
        return std::ranges::any_of(owner->findChildren<Worker*>(), &Worker::isBusy);
    };
    do {
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
    } while (std::ranges::any_of(owners, isBusy));
    QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
}

} // namespace grownups
