#pragma once

#include <QObject>
#include <QTest>

#include <functional>
#include <memory>

namespace grownups::test {

using SuiteFactory = std::function<std::unique_ptr<QObject>()>;

bool addSuite(const SuiteFactory& factory) noexcept;

/// Runs the suite that the first argument names, or else all. Few executables link quickly.
int runSuites(QStringList arguments);

template <class Suite>
bool addSuite() noexcept
{
    return addSuite([] { return std::make_unique<Suite>(); });
}

} // namespace grownups::test
