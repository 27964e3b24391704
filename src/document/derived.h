#pragma once

#include "document/worker.h"

#include <optional>

namespace grownups {

/// A value that follows from a document. It is worked out again only when its inputs differ and
/// someone watches it or asks for it. `Derived`, below, adds the types of the inputs and the
/// output.
class DerivedValue : public QObject
{
    Q_OBJECT

public:
    enum class Cost : std::uint8_t { WithinAFrame, MayBeSlow };

    DerivedValue(Cost cost, QObject* parent);

    void startWatching();
    void stopWatching() { --m_watchers; }
    bool isWatched() const { return m_watchers > 0; }

    /// Notes that the inputs may have changed.
    void invalidate() { m_outdated = true; }
    /// Catches up if anyone is watching, and otherwise gives up a job whose inputs are outdated.
    void refresh();
    /// For a value whose inputs include another's result: always, or only while `isNeeded` says so.
    void dependOn(DerivedValue& upstream, std::function<bool()> isNeeded = {});

    /// Whether there is a value for the present inputs.
    bool isCurrent();
    /// The worker that it is waiting for: its own, or that of the value that it depends on.
    Worker& worker() { return pending().m_worker; }
    /// What to show in place of the value. Empty if it is current, or is about to be.
    QString status();
    /// Starts again after a job was cancelled or cut short.
    void retry();

Q_SIGNALS:
    /// The value or the status has changed.
    void changed();

protected:
    /// Reads the inputs, and returns whether they differ from the last.
    virtual bool takeInputs() = 0;
    virtual void compute() = 0;
    virtual bool hasValue() const = 0;
    virtual void forget() = 0;

    void catchUp();

    Cost m_cost;
    Worker m_worker{this};

private:
    DerivedValue& pending();

    DerivedValue* m_upstream = nullptr;
    std::function<bool()> m_needsUpstream;
    int m_watchers = 0;
    bool m_outdated = true;
};

template <class Inputs, class Output>
class Derived final : public DerivedValue
{
public:
    /// Gives nothing while a value that it depends on is not ready.
    using Select = std::function<std::optional<Inputs>()>;
    /// It may run on another thread, so it must read nothing but its inputs and the catalog.
    using Compute = std::function<Output(const Inputs&, const Progress&)>;

    Derived(Cost cost, Select select, Compute compute, QObject* parent)
        : DerivedValue(cost, parent), m_select(std::move(select)), m_compute(std::move(compute))
    {
    }

    /// Spares a value that may be slow the trip to its worker, for inputs that are sure to be
    /// quick.
    void computeAtOnceIf(std::function<bool(const Inputs&)> isQuick)
    {
        m_isQuick = std::move(isQuick);
    }

    /// Null while it is being worked out, and if that was cancelled or failed. It is never stale.
    std::shared_ptr<const Output> current()
    {
        catchUp();
        return m_output;
    }

    /// The value as it stands, which may be stale. It is only for an input that saves work.
    const std::shared_ptr<const Output>& latest() const { return m_output; }

private:
    bool takeInputs() override
    {
        std::optional<Inputs> inputs = m_select();
        if (inputs == m_inputs) {
            return false;
        }
        m_inputs = std::move(inputs);
        m_output.reset();
        return true;
    }

    void compute() override
    {
        const auto deliver = [this](Output output) {
            m_output = std::make_shared<const Output>(std::move(output));
        };
        if (!m_inputs) {
            m_worker.abandon();
        } else if (m_cost == Cost::WithinAFrame || (m_isQuick && m_isQuick(*m_inputs))) {
            m_worker.abandon();
            deliver(m_compute(*m_inputs, neverStop));
            Q_EMIT changed();
        } else {
            m_worker.run([inputs = *m_inputs, work = m_compute](
                             const Progress& progress) { return work(inputs, progress); },
                         deliver);
        }
    }

    bool hasValue() const override { return m_output != nullptr; }

    void forget() override
    {
        m_inputs.reset();
        m_output.reset();
    }

    Select m_select;
    Compute m_compute;
    std::function<bool(const Inputs&)> m_isQuick;
    std::optional<Inputs> m_inputs;
    std::shared_ptr<const Output> m_output;
};

} // namespace grownups
