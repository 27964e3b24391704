#pragma once

#include "document/worker.h"

#include <QWidget>

#include <optional>

namespace grownups {

enum class Cancelling : std::uint8_t { Allowed, NotAllowed };

/// Keeps the window painting, but closed to input, until the worker is done. Throws InputError if
/// its job failed, and WorkCancelled if the user gave up.
void waitFor(Worker& worker, QWidget* window, Cancelling cancelling);

/// Runs a job off the GUI thread for a command that cannot go on without its result. `compute` must
/// own all that it reads, since it may outlast this call.
template <class Compute>
auto awaitJob(QWidget* window, Cancelling cancelling, Compute compute)
{
    using Result = decltype(compute(neverStop));
    std::optional<Result> result;
    Worker worker;
    worker.run(std::move(compute), [&result](Result made) { result = std::move(made); });
    waitFor(worker, window, cancelling);
    return std::move(result).value();
}

} // namespace grownups
