#pragma once

#include <functional>

namespace grownups {

/// Long work reports the share that is done, and stops early when the answer is false.
using Progress = std::function<bool(double share)>;

inline bool neverStop(double /*share*/)
{
    return true;
}

} // namespace grownups
