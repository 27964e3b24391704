#include "document/derived.h"

namespace grownups {

DerivedValue::DerivedValue(Cost cost, QObject* parent) : QObject(parent), m_cost(cost)
{
    connect(&m_worker, &Worker::stateChanged, this, &DerivedValue::changed);
}

void DerivedValue::startWatching()
{
    ++m_watchers;
    catchUp();
}

void DerivedValue::refresh()
{
    if (isWatched()) {
        catchUp();
    } else if (m_worker.isBusy() && takeInputs()) {
        // Nobody wants the new value yet, and nobody will want the old one.
        forget();
        m_worker.abandon();
    }
}

void DerivedValue::dependOn(DerivedValue& upstream, std::function<bool()> isNeeded)
{
    m_needsUpstream = std::move(isNeeded);
    m_upstream = &upstream;
    connect(&upstream, &DerivedValue::changed, this, [this] {
        invalidate();
        refresh();
        if (!m_upstream->hasValue()) {
            Q_EMIT changed();
        }
    });
}

bool DerivedValue::isCurrent()
{
    catchUp();
    return hasValue();
}

QString DerivedValue::status()
{
    if (isCurrent()) {
        return {};
    }
    switch (worker().state()) {
    case Worker::State::Slow: return tr("Working it out…");
    case Worker::State::Cancelled: return tr("Cancelled before it was worked out.");
    case Worker::State::Failed: return worker().failure();
    case Worker::State::Idle:
    case Worker::State::Busy: break;
    }
    return {};
}

void DerivedValue::retry()
{
    DerivedValue& value = pending();
    value.forget();
    value.invalidate();
    value.catchUp();
}

void DerivedValue::catchUp()
{
    if (std::exchange(m_outdated, false) && takeInputs()) {
        compute();
    }
}

DerivedValue& DerivedValue::pending()
{
    const bool needsUpstream = m_upstream != nullptr && (!m_needsUpstream || m_needsUpstream());
    return needsUpstream && !m_upstream->isCurrent() ? m_upstream->pending() : *this;
}

} // namespace grownups
